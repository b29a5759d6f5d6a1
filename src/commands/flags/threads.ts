import type { EstimateOf, JobName, OptionsOf, ResultOf } from '../../jobs/catalog.js';
import type { Arguments, Flag } from '../arguments.js';

export const THREADS_FLAG: Flag = {
  value: 'N',
  help: [
    'the most threads to use (default: every core)',
    'máximo de threads (padrão: todos os núcleos)',
  ],
};

export function runLongJob<Name extends JobName>(
  name: Name,
  options: OptionsOf<Name>,
  args: Arguments,
  showEstimate: (estimate: NonNullable<EstimateOf<Name>>) => string,
): Promise<ResultOf<Name>> {
  return args.host.runJob(name, options, args.amount('threads'), showEstimate);
}

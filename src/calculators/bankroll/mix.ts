import type { MixOptions } from '../../bankroll/stakes.js';
import { parseAmount } from '../../base/amounts.js';
import type { ArgumentsOf } from '../arguments.js';
import type { Help } from '../calculator.js';
import type { OptionTable } from '../option.js';
import { readStakes, STAKES_OPTIONS } from './stakes-options.js';

export const HELP: Help = {
  usage: [
    '(--big-blind ... --win-rate ... --sd ... or --buy-in ... --roi ... --field ...) --volume ...',
    '(--big-blind ... --win-rate ... --sd ... ou --buy-in ... --roi ... --field ...) --volume ...',
  ],
  about: [
    'One bankroll for several stakes played at once: pooled by how much you play of each, and by the largest single requirement. Each list has one value for each stake, or one for all, with spaces between them. The withdrawal is one for the whole mix.',
    'Uma banca para vários limites jogados ao mesmo tempo: combinada pelo volume de cada um, e pela maior exigência isolada. Cada lista tem um valor para cada limite, ou um para todos, separados por espaço. O saque é um só para o conjunto.',
  ],
  examples: [
    'bankroll mix --big-blind NL10 NL25 --win-rate 6 3 --sd 90 --volume 30k 10k',
    'bankroll mix --buy-in 5+0.50 20+2 --roi 25% 10% --field 180 1000 --volume 200 20 --bankroll 3000',
  ],
};

export const OPTIONS = {
  ...STAKES_OPTIONS,
  withdrawal: { ...STAKES_OPTIONS.withdrawal, many: false },
} satisfies OptionTable;

export function read(args: ArgumentsOf<typeof OPTIONS>): MixOptions {
  const { stakes, ...terms } = readStakes(args);
  return {
    ...terms,
    stakes: stakes.map((stake) => ({ ...stake, withdrawal: undefined })),
    withdrawal: args.read('withdrawal', parseAmount),
  };
}

export { bankrollMix as run } from '../../bankroll/stakes.js';
export { mixReport as report } from './stakes-report.js';

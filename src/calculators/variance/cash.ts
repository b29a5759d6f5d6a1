import type { CashVariance, CashVarianceOptions } from '../../bankroll/variance/cash.js';
import { parseAmount } from '../../base/amounts.js';
import type { ArgumentsOf } from '../arguments.js';
import { CASH_FLOW_OPTIONS, CASH_OPTIONS, cashUnits } from '../bankroll/options.js';
import type { Help } from '../calculator.js';
import type { Host, Threaded } from '../host.js';
import type { OptionTable } from '../option.js';
import { readVariance, VARIANCE_OPTIONS } from './options.js';

export const HELP: Help = {
  usage: ['--win-rate BB --sd BB --hands N [options]', '--win-rate BB --sd BB --hands N [opções]'],
  about: [
    'What luck can do to a stretch of cash play: the spread of profits, the chance of a loss, and how deep and long the downswings get. With --bankroll, also the risk of ruin and the effect of moving down.',
    'O que a sorte pode fazer com um período de cash: a faixa de lucros, a chance de prejuízo, e o tamanho e a duração dos downswings. Com --bankroll, também o risco de ruína e o efeito de descer de limite.',
  ],
  examples: [
    'variance cash --win-rate 2.5 --sd 100 --hands 100k',
    'variance cash --win-rate 5 --preset holdem-6max --big-blind NL25 --hands 50k --bankroll 600',
  ],
};

export const OPTIONS = {
  hands: {
    value: 'N',
    parse: parseAmount,
    required: true,
    help: ['the hands in the period', 'as mãos do período'],
  },
  ...CASH_OPTIONS,
  ...CASH_FLOW_OPTIONS,
  ...VARIANCE_OPTIONS,
} satisfies OptionTable;

export function read(args: ArgumentsOf<typeof OPTIONS>): Threaded<CashVarianceOptions> {
  const values = args.values(OPTIONS);
  return { ...values, ...readVariance(args, cashUnits(values)) };
}

export { readView } from '../bankroll/cash.js';

export const run = (
  { threads, ...options }: Threaded<CashVarianceOptions>,
  host: Host<number>,
): Promise<CashVariance> => host.runJob('cashVariance', options, { ...host, threads });

export { showDownswing as showEstimate, cashVarianceReport as report } from './report.js';

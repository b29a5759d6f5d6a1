import { LIVE_UNITS, type CashBankrollOptions } from '../../bankroll/cash.js';
import { parseAmount } from '../../base/amounts.js';
import type { Arguments, ArgumentsOf } from '../arguments.js';
import type { Help } from '../calculator.js';
import { oneOf, parsedFlag, type OptionTable } from '../option.js';
import {
  CASH_FLOW_OPTIONS,
  CASH_OPTIONS,
  cashUnits,
  COUNTED_BANKROLL,
  noteCurrencies,
  PLAN_OPTIONS,
  readPlan,
} from './options.js';

export const HELP: Help = {
  usage: ['--win-rate BB --sd BB [options]', '--win-rate BB --sd BB [opções]'],
  about: [
    'The bankroll that a cash game needs, and the risk of losing the one that you have. If you do not know your standard deviation, use --preset; if you keep a record, see: ficha results',
    'A banca que um cash game exige, e o risco de perder a que você tem. Se não souber seu desvio padrão, use --preset; se você anota seus resultados, veja: ficha results',
  ],
  examples: [
    'bankroll cash --win-rate 5 --sd 80 --risk 1%',
    'bankroll cash --win-rate 6 --sd 90 --big-blind 0.02/0.05 --bankroll 150',
    'bankroll cash --win-rate 4 --preset holdem-6max --sample 200k --cautious',
    'bankroll cash --win-rate 4 --sd 90 --big-blind 0.5 --rake 6 --rakeback 30% --withdrawal 400 --volume 30k',
    'bankroll cash --per hour --win-rate 18 --sd 200 --big-blind 1/2 --bankroll "40 buy-ins"',
  ],
};

export const OPTIONS = {
  ...CASH_OPTIONS,
  ...CASH_FLOW_OPTIONS,
  ...PLAN_OPTIONS,
  ...COUNTED_BANKROLL,
  per: parsedFlag('UNIT', oneOf(LIVE_UNITS), [
    'hour or session, for live play: rates are money per one, and --sample and --volume count them',
    'hour ou session, para jogo ao vivo: as taxas são dinheiro por hora ou sessão, e --sample e --volume as contam',
  ]),
  sample: parsedFlag('HANDS', parseAmount, [
    'the hands behind the win rate, to see how sure it is',
    'as mãos por trás da taxa de ganho, para ver quão certa ela é',
  ]),
} satisfies OptionTable;

export function read(args: ArgumentsOf<typeof OPTIONS>): CashBankrollOptions {
  const values = args.values(OPTIONS);
  noteCurrencies(args);
  return { ...values, ...readPlan(args, cashUnits(values)) };
}

/** Whether sums are money. With no big blind they are big blinds. */
export const readView = (args: Arguments<'bigBlind'>): boolean => args.has('bigBlind');

export { cashBankroll as run } from '../../bankroll/cash.js';
export { cashBankrollReport as report } from './report.js';

// What a ladder and a mix of stakes both take.
import { parseBigBlind, parseBuyIn } from '../../bankroll/notation.js';
import { inputError } from '../../bankroll/problems.js';
import type { StakesOptions } from '../../bankroll/stakes.js';
import { inputError as optionError } from '../../base/problems.js';
import type { ArgumentsOf } from '../arguments.js';
import { textFlag, type OptionTable } from '../option.js';
import {
  CASH_FLOW_OPTIONS,
  CASH_OPTIONS,
  ENTRY_OPTIONS,
  noteCurrencies,
  PLAN_OPTIONS,
  readEntry,
  readPlan,
  TOURNAMENT_SWING_OPTIONS,
} from './options.js';
import { perStake, stakeReaders, valuesOf } from './per-stake.js';

export const STAKES_OPTIONS = {
  ...perStake({
    ...CASH_OPTIONS,
    bigBlind: textFlag('MONEY', [
      'the cash stakes: 0.05, 0.02/0.05 or NL5',
      'os limites de cash: 0,05, 0,02/0,05 ou NL5',
    ]),
    sd: textFlag('N', [
      'standard deviation, in bb/100 or buy-ins',
      'desvio padrão, em bb/100 ou buy-ins',
    ]),
    ...ENTRY_OPTIONS,
    ...CASH_FLOW_OPTIONS,
  }),
  ...PLAN_OPTIONS,
} satisfies OptionTable;

export function readStakes(args: ArgumentsOf<typeof STAKES_OPTIONS>): StakesOptions {
  const cash = args.has('bigBlind');
  if (!cash && !args.has('buyIn')) throw inputError('stakes-missing', {});
  const field = cash ? 'bigBlind' : 'buyIn';
  const [foreign] = args.among(cash ? Object.keys(ENTRY_OPTIONS) : ['winRate', 'buyInBb', 'rake']);
  if (foreign) throw optionError('options-conflict', { field, other: foreign[0] });

  const names = valuesOf(args, field, cash ? parseBigBlind : parseBuyIn);
  if (names.includes('')) throw optionError('option-missing', { field });
  const stakes = stakeReaders(args, names.length).map((read) => ({
    ...(cash
      ? args.values(CASH_OPTIONS, {}, read)
      : { ...readEntry(args, read), ...args.values(TOURNAMENT_SWING_OPTIONS, {}, read) }),
    ...args.values(CASH_FLOW_OPTIONS, {}, read),
  }));
  noteCurrencies(args);
  return { stakes, ...readPlan(args) };
}

// Several stakes on one command line: each flag has a value for each stake, or one for all.
import { parseBigBlind, parseBuyIn } from '../../bankroll/notation.js';
import { inputError } from '../../bankroll/problems.js';
import type { StakesOptions } from '../../bankroll/stakes.js';
import type { TournamentPreset } from '../../bankroll/tournament.js';
import { parseRate } from '../../base/amounts.js';
import { inputError as optionError } from '../../base/problems.js';
import type { Arguments, Flags } from '../arguments.js';
import {
  CASH_FLAGS,
  ENTRY_FLAGS,
  perStake,
  PLAN_FLAGS,
  readCashStake,
  readEntry,
  readPlan,
  readCashFlow,
  CASH_FLOW_FLAGS,
  stakeReaders,
  valuesOf,
} from './money.js';

export const STAKES_FLAGS: Flags = {
  ...perStake({
    ...CASH_FLAGS,
    bigBlind: {
      value: 'MONEY',
      help: [
        'the cash stakes: 0.05, 0.02/0.05 or NL5',
        'os limites de cash: 0,05, 0,02/0,05 ou NL5',
      ],
    },
    sd: {
      value: 'N',
      help: ['standard deviation, in bb/100 or buy-ins', 'desvio padrão, em bb/100 ou buy-ins'],
    },
    ...ENTRY_FLAGS,
    ...CASH_FLOW_FLAGS,
  }),
  ...PLAN_FLAGS,
};

export function readStakes(args: Arguments): StakesOptions {
  const cash = args.has('bigBlind');
  if (!cash && !args.has('buyIn')) throw inputError('stakes-missing', {});
  const field = cash ? 'bigBlind' : 'buyIn';
  const foreign = cash ? Object.keys(ENTRY_FLAGS) : ['winRate', 'buyInBb', 'rake'];
  const other = foreign.find((option) => args.has(option));
  if (other) throw optionError('options-conflict', { field, other });

  const names = valuesOf(args, field, cash ? parseBigBlind : parseBuyIn);
  if (names.includes('')) throw optionError('option-missing', { field });
  const stakes = stakeReaders(args, names.length).map((reader) =>
    cash
      ? readCashStake(reader)
      : {
          ...readEntry(reader),
          sd: reader.read('sd', parseRate),
          preset: reader.read('preset', String) as TournamentPreset,
          ...readCashFlow(reader),
        },
  );
  return { stakes, ...readPlan(args) };
}

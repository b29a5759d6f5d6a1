// The options that the two variance commands share.
import type { VarianceOptions } from '../../bankroll/variance/types.js';
import { parseAmount, parseFraction } from '../../base/amounts.js';
import type { ArgumentsOf } from '../arguments.js';
import {
  COUNTED_BANKROLL,
  noteCurrencies,
  readMoney,
  RISK_OPTIONS,
  type SumUnits,
} from '../bankroll/options.js';
import { THREADS, type Threaded } from '../host.js';
import { parsedFlag, textFlag, type OptionTable } from '../option.js';

export const VARIANCE_OPTIONS = {
  ...RISK_OPTIONS,
  ...COUNTED_BANKROLL,
  moveDownAt: textFlag('MONEY', [
    'where you would move down (default: half the bankroll)',
    'com quanto você desceria de limite (padrão: metade da banca)',
  ]),
  lowerStake: parsedFlag('P', parseFraction, [
    'the lower stake as a share of this one (default 50%)',
    'o limite de baixo como parte do atual (padrão 50%)',
  ]),
  runs: parsedFlag('N', parseAmount, [
    'periods to simulate (default 10,000)',
    'períodos a simular (padrão 10.000)',
  ]),
  seed: parsedFlag('N', parseAmount, [
    "the simulation's seed (default 1)",
    'semente da simulação (padrão 1)',
  ]),
  futures: parsedFlag('N', parseAmount, [
    'simulated periods to list in the JSON, for a chart (default 0)',
    'períodos simulados a listar no JSON, para um gráfico (padrão 0)',
  ]),
  threads: THREADS,
} satisfies OptionTable;

export function readVariance(
  args: ArgumentsOf<typeof VARIANCE_OPTIONS>,
  units: SumUnits,
): Threaded<VarianceOptions> {
  noteCurrencies(args);
  return {
    ...args.values(VARIANCE_OPTIONS),
    bankroll: readMoney(args, 'bankroll', units),
    moveDownAt: readMoney(args, 'moveDownAt', units),
  };
}

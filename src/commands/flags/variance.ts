// The flags that the two variance commands share.
import type { VarianceOptions } from '../../bankroll/variance/types.js';
import type { Locale } from '../../i18n/locale.js';
import type { Arguments, Flags } from '../arguments.js';
import { THREADS_FLAG } from './threads.js';
import { readMoney, RISK_FLAGS } from './money.js';

export const VARIANCE_FLAGS: Flags = {
  ...RISK_FLAGS,
  moveDownAt: {
    value: 'MONEY',
    help: [
      'where you would move down (default: half the bankroll)',
      'com quanto você desceria de limite (padrão: metade da banca)',
    ],
  },
  lowerStake: {
    value: 'P',
    help: [
      'the lower stake as a share of this one (default 50%)',
      'o limite de baixo como parte do atual (padrão 50%)',
    ],
  },
  runs: {
    value: 'N',
    help: ['periods to simulate (default 10,000)', 'períodos a simular (padrão 10.000)'],
  },
  seed: {
    value: 'N',
    help: ["the simulation's seed (default 1)", 'semente da simulação (padrão 1)'],
  },
  threads: THREADS_FLAG,
};

export function readVariance(args: Arguments, bigBlind?: number): VarianceOptions {
  return {
    bankroll: readMoney(args, 'bankroll', bigBlind),
    risk: args.fraction('risk'),
    moveDownAt: readMoney(args, 'moveDownAt', bigBlind),
    lowerStake: args.fraction('lowerStake'),
    runs: args.amount('runs'),
    seed: args.amount('seed'),
  };
}

export const showDownswing =
  ({ say, number }: Locale) =>
  (depth: number): string =>
    `${number(depth)} ${say('in the worst downswing', 'na pior downswing')}`;

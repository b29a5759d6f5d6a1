import { preflop, type PreflopOptions } from '../../dist/index.js';
import { native, type Case, type Timing } from '../case.js';

const table = { blinds: [0.5, 1], ante: 0.125 };
const FINAL_TABLE = [30, 20, 14, 10, 8, 6, 5, 4, 3];
const seats = (count: number): number[] => new Array<number>(count).fill(20);

/** The solvers' models of the play after the flop differ, so there are no values to compare. */
function solved(options: PreflopOptions): Timing {
  preflop({ ...table, stacks: seats(3) });
  const start = performance.now();
  if (!preflop(options).converged) throw new Error('The solver did not converge.');
  return { ms: performance.now() - start, values: [] };
}

function withIcm(name: string, count: number, targetMs: number): Case {
  return {
    name: `preflop: ${name}, ICM, to 0.002 bb`,
    targetMs,
    measure: () => solved({ ...table, stacks: seats(count), prizes: FINAL_TABLE.slice(0, count) }),
  };
}

export const cases: Case[] = [
  {
    name: "preflop: six seats, chips, GTOpen's tree, to 0.001 bb",
    measure: () =>
      solved({
        ...table,
        stacks: seats(6),
        limps: 'none',
        callers: 9,
        commit: 0.85,
        tolerance: 0.001,
      }),
    peers: [
      {
        name: 'GTOpen',
        target: 2,
        measure: () => native('FICHA_BENCH_GTOPEN', ['20', '0.125', '0.001']),
      },
    ],
  },
  withIcm('six seats', 6, 5000),
  withIcm('nine seats', 9, 30_000),
];

import { pushFold, pushFoldChart, type PushFoldOptions } from '../../dist/index.js';
import { time, type Case, type Timing } from '../case.js';
import { plainSolve } from '../plain-pushfold.js';

const blinds = [0.5, 1];
const prizes = [50, 30, 20];
const NINE = [12, 8, 15, 5, 20, 10, 7, 18, 9];
const SIX = NINE.slice(0, 6);
const FOUR = [15, 4, 9, 12];
/** What the plain solver stops at: 0.0001 bb, or 0.01% of the pool. Ficha goes well past both. */
const [IN_CHIPS, UNDER_ICM] = [1e-4, 0.01];

function solved(options: PushFoldOptions): number[] {
  const { converged, players } = pushFold(options);
  if (!converged) throw new Error('The solver did not converge.');
  return players.map(({ value }) => value);
}

/** For work too long to repeat. A small spot first gets the tables ready. */
function once(solve: (options: PushFoldOptions) => number[], options: PushFoldOptions): Timing {
  solve({ stacks: [10, 10, 10], blinds, prizes });
  const start = performance.now();
  const values = solve(options);
  return { ms: performance.now() - start, values };
}

function withTarget(name: string, targetMs: number, options: PushFoldOptions): Case {
  const plain = (spot: PushFoldOptions): number[] =>
    plainSolve(spot, spot.prizes ? UNDER_ICM : IN_CHIPS);
  return {
    name: `push/fold: ${name}`,
    targetMs,
    measure: () => time(() => solved(options)),
    peers: [{ name: 'plain solver', tolerance: 0.02, measure: () => once(plain, options) }],
  };
}

function long(name: string, options: PushFoldOptions, targetMs?: number): Case {
  return { name: `push/fold: ${name}`, targetMs, measure: () => once(solved, options) };
}

export const cases: Case[] = [
  withTarget('heads-up, to 0.0001 bb', 50, { stacks: [10, 10], blinds }),
  withTarget('six seats, ICM', 1000, { stacks: SIX, blinds, ante: 0.125, prizes }),
  withTarget('nine seats, ICM', 3000, { stacks: NINE, blinds, ante: 0.125, prizes }),
  withTarget('four seats, FGS 1', 5000, { stacks: FOUR, blinds, prizes, fgs: 1 }),
  long('four seats, FGS 2', { stacks: FOUR, blinds, prizes, fgs: 2 }),
  long('six seats, FGS 1', { stacks: SIX, blinds, prizes, fgs: 1 }),
  long('six seats, FGS 2', { stacks: SIX, blinds, prizes, fgs: 2 }, 4000),
  long(
    'nine seats, 1,000 players left',
    {
      stacks: NINE,
      blinds,
      prizes: Array.from({ length: 150 }, (_, at) => 160 + Math.round(16_000 / (at + 1))),
      playersLeft: 1000,
      averageStack: 20,
    },
    1000,
  ),
  {
    name: 'push/fold: heads-up chart, 191 depths',
    measure: () => time(() => [pushFoldChart().exploitability]),
  },
];

import { callOrFold, type CallOptions } from '../../dist/index.js';
import { time, type Case } from '../case.js';

const PLAYERS = 1000;
const PAID = 150;
const TARGET_MS = 500;

const SPOT: CallOptions = {
  stacks: [41_000, 18_500, 9200, 63_000, 27_400, 12_800, 35_100, 52_300, 22_600],
  prizes: Array.from({ length: PAID }, (_, at) => 160 + Math.round(16_000 / (at + 1))),
  blinds: [1000, 2000],
  bbAnte: 2000,
  hero: 9,
  villain: 8,
  hand: 'AQo',
  range: '40%',
};
const ASSUMED = { playersLeft: PLAYERS, averageStack: 30_000 };
/** No two alike, which is the most work for ICM. */
const LISTED = {
  others: Array.from({ length: PLAYERS - SPOT.stacks.length }, (_, at) => 2000 + 57 * at),
};

function call(name: string, change: Partial<CallOptions>): Case {
  return {
    name: `call, 1,000 players left: ${name}`,
    targetMs: TARGET_MS,
    measure: () =>
      time(() => {
        const { fold, call } = callOrFold({ ...SPOT, ...change });
        return [fold, call ?? fold];
      }),
  };
}

/** Ficha keeps its last grid, so each call takes a new seed. */
function grid(villain: number[], targetMs: number): Case {
  let seed = 0;
  const table = { ...SPOT, prizes: [50, 30, 20], hand: undefined, range: '20%', villain };
  return {
    name: `call: the grid against ${villain.length} ranges of 20%`,
    targetMs,
    measure: () => time(() => [callOrFold({ ...table, seed: ++seed }).callingShare ?? 0]),
  };
}

export const cases: Case[] = [
  grid([7, 8], 300),
  grid([3, 5, 6, 7, 8], 1000),
  call('average stack', ASSUMED),
  call('every stack listed', LISTED),
  call('satellite', { ...LISTED, prizes: new Array<number>(900).fill(1) }),
  call('two opponents, bounties', { ...ASSUMED, villain: [3, 8], bounties: 100, progressive: 0.5 }),
];

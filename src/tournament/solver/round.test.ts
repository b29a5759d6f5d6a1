import fc from 'fast-check';
import { expect, test } from 'vitest';
import { postLevel, startOf } from './deal.js';
import { has } from './round.js';

function roundAfter(stacks, line, ante = 0) {
  const level = { blinds: [0.5, 1], ante, bbAnte: 0, anteFirst: false };
  const start = startOf({ posting: postLevel(stacks, level), level });
  return line
    .split(' ')
    .filter(Boolean)
    .reduce((round, action) => round.after(action), start);
}

test.each([
  ['the big blind has its option after limps', [20, 20, 20], 'C C', 2],
  ['a raise comes back to the limper', [20, 20, 20], 'C F R4', 0],
  ['a walk ends the hand', [20, 20, 20], 'F F', -1],
  ['a big blind all in by posting takes no turn', [20, 20, 1], 'C C', -1],
  ['a seat all in for less takes no more turns', [3, 20, 20], 'A R8 A', 1],
  ['a small blind that covers the big blind has nothing to decide', [20, 20, 0.4], 'F', -1],
])('%s', (_name, stacks, line, seat) => expect(roundAfter(stacks, line).seat).toBe(seat));

test('sizes leave out the ante, and all in is as much as can be called', () => {
  expect(roundAfter([50, 20, 12], 'R2.5', 0.1).stakes).toEqual([2.6, 0.6, 1.1]);
  expect(roundAfter([50, 20, 12], 'A', 0.1).stakes[0]).toBe(20);
});

test('an all-in short of a full raise does not open the betting again', () => {
  expect(has(roundAfter([30, 4, 30], 'R3 A C').acted, 0)).toBe(true);
  expect(has(roundAfter([30, 5, 30], 'R3 A C').acted, 0)).toBe(false);
});

test('any betting ends with every seat left all in or level with the rest', () => {
  const stacks = fc.array(
    fc.integer({ min: 1, max: 300 }).map((tenths) => tenths / 10),
    { minLength: 2, maxLength: 9 },
  );
  const holds = (table, picks) => {
    let round = roundAfter(table, '', 0.1);
    for (let turn = 0; round.seat >= 0; turn++) {
      const raise = `R${2 * round.bet}`;
      const choices = round.facesBet ? ['F', 'C', 'C'] : ['X'];
      if (round.canRaise) choices.push(round.stakeAfter(raise) < round.most ? raise : 'A');
      round = round.after(choices[picks[turn % picks.length] % choices.length]);
    }
    const live = [...table.keys()].filter((seat) => has(round.live, seat));
    expect(live.length).toBeGreaterThan(0);
    for (const seat of live) {
      const others = Math.max(
        0,
        ...live
          .filter((other) => other !== seat)
          .map((other) => Math.min(round.stakes[other], table[seat])),
      );
      expect(round.stakes[seat]).toBeGreaterThanOrEqual(others - 1e-9);
      expect(round.stakes[seat]).toBeLessThanOrEqual(table[seat]);
    }
  };
  fc.assert(fc.property(stacks, fc.array(fc.nat(11), { minLength: 1 }), holds));
});

import { expect, test } from 'vitest';
import { MAX_SEATS } from '../table/table.js';
import { postLevel, problemOf } from './future.js';
import { CAPACITY, withMatchups } from './matchups.js';
import { solve } from './solver.js';
import { MAX_POSTED_ALL_IN } from './tree.js';
import { Workspace } from './workspace.js';

test('vectors do not overlap, and the last may end with the memory', () => {
  const workspace = new Workspace(new Float32Array(48));
  const [first, second] = [workspace.take(13).fill(1), workspace.take(32).fill(2)];
  expect([...first, ...second]).toEqual([...Array(13).fill(1), ...Array(32).fill(2)]);
});

test('asking for more than is left fails, and takes nothing', () => {
  const workspace = new Workspace(new Float32Array(48));
  workspace.take(16);
  expect(() => workspace.take(33)).toThrow(
    new RangeError('The solver needs 33 more numbers, and has 32 left.'),
  );
  expect(workspace.take(32)).toHaveLength(32);
});

test.each([false, true])('work that runs out of memory gives it back (rough: %s)', (rough) => {
  const used = () => withMatchups(rough, (matchups) => matchups.used);
  const before = used();
  const fillUp = (matchups) => [matchups.take(CAPACITY - before), matchups.take(1)];
  expect(() => withMatchups(rough, fillUp)).toThrow('needs 1 more numbers, and has 0 left');
  expect(used()).toBe(before);
});

test('the largest tree, that of a full table where all can act, takes under half the memory', () => {
  const level = { blinds: [50, 100], ante: 10, bbAnte: 0, anteFirst: false };
  const usedWith = (postedAllIn) => {
    const stacks = Array.from({ length: MAX_SEATS }, (_, seat) => (seat < postedAllIn ? 5 : 1000));
    const problem = problemOf({
      posting: postLevel(stacks, level),
      payouts: { others: [] },
      level,
    });
    let used = NaN;
    const onMeasure = () => (used = withMatchups(false, (matchups) => matchups.used));
    solve(problem, { tolerance: 0, iterations: 7, polish: 0, onMeasure });
    return used;
  };
  const [largest, ...others] = [...Array(MAX_POSTED_ALL_IN + 1).keys()].map(usedWith);
  expect(largest).toBeLessThan(CAPACITY / 2);
  expect(Math.max(...others)).toBeLessThan(largest);
});

import { expect, test } from 'vitest';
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

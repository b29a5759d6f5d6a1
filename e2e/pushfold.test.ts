import { expect, test } from 'vitest';
import * as library from '../dist/index.js';
import { pushFold } from '../dist/node.js';
import { ficha } from './command.js';

const LONG = { stacks: [15, 4, 9, 12, 7], blinds: [0.5, 1], prizes: [50, 30, 20], fgs: 1 };

test('the command prints the result of the library, with locks read by position', () => {
  const { stdout } = ficha('pushfold --stacks 8bb 9bb 10bb --locks btn=22+, A2+ bb/btn/sb= --json');
  const locks = [
    { seat: 1, range: '22+,A2+' },
    { seat: 3, facing: [1, 2], range: '' },
  ];
  expect(JSON.parse(stdout)).toEqual(
    library.pushFold({ stacks: [8, 9, 10], blinds: [0.5, 1], locks }),
  );
});

test.each([
  ['9bb 9bb', 2, 2],
  ['9bb 9bb 9bb', 1, 6],
  ['9bb 9bb 9bb 9bb 9bb', 1, 4],
  ['9bb 9bb 9bb 9bb 9bb --hero bb', 1, 4],
  ['9bb 9bb 9bb 9bb 9bb --hero bb --villain btn sb', 1, 1],
])('the stacks %s get %i grids and %i ranges', (line, grids, ranges) => {
  const { stdout } = ficha(`pushfold --stacks ${line}`);
  expect(stdout.match(/^ +A +K +Q/gm)).toHaveLength(grids);
  expect(stdout.match(/% of hands$/gm)).toHaveLength(ranges);
});

test.each([
  ['--stacks 1000 1000', '--blinds'],
  ['--stacks 9bb 9bb --locks 22+', '1=22+'],
  ['--stacks 9bb 9bb --hero sb --villain bb', 'no decision for seat 1 against 2'],
  ['--stacks 9bb 9bb --hero 3', 'from 1 to 2'],
  ['--stacks 9bb 9bb --fgs 1', '--prizes'],
])('pushfold %s is refused, with a way out', (line, hint) => {
  const { status, stderr } = ficha(`pushfold ${line}`);
  expect(status).toBe(2);
  expect(stderr).toContain(hint);
});

test('a worker sends interim results, and ends with the same answer', async () => {
  const reports = [];
  const result = await pushFold({ ...LONG, onProgress: (progress) => reports.push(progress) });
  expect(result).toEqual(library.pushFold(LONG));
  const done = reports.map((report) => report.done);
  expect(done).toEqual(done.toSorted((a, b) => a - b));
  expect(done.at(-1)).toBe(1);
  expect(reports[0].estimate.decisions).toHaveLength(result.decisions.length);
});

test.each([LONG, { ...LONG, fgs: 0 }])('a signal stops the solver: %j', async (options) => {
  const controller = new AbortController();
  const onProgress = () => controller.abort(new Error('enough'));
  await expect(pushFold({ ...options, onProgress, signal: controller.signal })).rejects.toThrow(
    'enough',
  );
});

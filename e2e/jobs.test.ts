import { MessageChannel } from 'node:worker_threads';
import { expect, test } from 'vitest';
import * as library from '../dist/index.js';
import { runJob } from '../dist/jobs/run.js';
import { serveJobs } from '../dist/jobs/serve.js';
import { equity } from '../dist/node.js';

const SIMULATED = { players: ['AA', '15%', 'random', 'random'], trials: 6e6, byHand: true };
const EXACT = { players: ['88+,AQ+', '99+,AQs+', '15%'], method: 'exact' };

const onOneThread = new Map(
  [SIMULATED, EXACT].map((options) => [options, library.equity(options)]),
);

test.each([SIMULATED, EXACT])('any number of threads gives the same bits: %j', async (options) => {
  const reports = [];
  const result = await equity({ ...options, threads: 3, onProgress: (at) => reports.push(at) });
  expect(result).toEqual(onOneThread.get(options));

  const done = reports.map((report) => report.done);
  expect(done.length).toBeGreaterThan(5);
  expect(done).toEqual(done.toSorted((a, b) => a - b));
  expect(done.at(-1)).toBe(1);
  if (options !== SIMULATED) return;
  expect(reports[done.length >> 1].estimate[0]).toBeCloseTo(result.players[0].equity, 1);
});

test('a signal cancels a job', async () => {
  const controller = new AbortController();
  let reports = 0;
  const onProgress = () => {
    reports++;
    controller.abort(new Error('enough'));
  };
  const job = equity({ ...SIMULATED, trials: 5e7, signal: controller.signal, onProgress });
  await expect(job).rejects.toThrow('enough');
  expect(reports).toBe(1);
  await expect(equity({ ...SIMULATED, signal: controller.signal })).rejects.toThrow('enough');
});

test('bad input rejects with the error of the library', async () => {
  const error = await equity({ players: ['AA', 'AA', 'AA'] }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(library.FichaError);
  expect(error.code).toBe('no-legal-deal');
});

test('jobs need nothing of a worker but messages', async () => {
  const createWorker = () => {
    const { port1, port2 } = new MessageChannel();
    serveJobs(port2);
    return Object.assign(port1, { terminate: () => port1.close() });
  };
  const result = await runJob('equity', EXACT, {}, { createWorker, cores: 2 });
  expect(result).toEqual(onOneThread.get(EXACT));
});

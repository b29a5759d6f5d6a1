import { expect, test, vi } from 'vitest';
import { CalculatorWorker } from './client.js';
import { serveCalculators } from './serve.js';

vi.mock('../../src/calculators/registry.js', async (original) => {
  const { TASKS } = await original();
  const wait = (ms) => new Promise((done) => setTimeout(done, ms));
  const deaf = async () => ({ run: (ms) => wait(ms).then(() => 'late') });
  return { TASKS: { ...TASKS, deaf } };
});

/** A worker on this thread. `started` counts how often one had to be made. */
function connect(lifetime) {
  const started = vi.fn(() => {
    const worker = new EventTarget();
    const post = (data) => worker.dispatchEvent(new MessageEvent('message', { data }));
    const take = serveCalculators({ cores: 1 }, post);
    return Object.assign(worker, { postMessage: take, terminate() {} });
  });
  return { worker: new CalculatorWorker(lifetime, started), started };
}

const potOdds = (pot) => ({ name: 'pot-odds', options: { pot, call: 50 }, files: [] });

test('options give their result, and bad ones an error that names its field', async () => {
  const { worker } = connect('replaceable');
  expect((await worker.run(potOdds(150))).requiredEquity).toBe(0.25);
  await expect(worker.run(potOdds(-1))).rejects.toMatchObject({
    code: 'out-of-range',
    details: { field: 'pot' },
  });
});

test.each([
  ['replaceable', 2],
  ['lasting', 1],
])('a %s worker that does not heed a cancel is started %d times', async (lifetime, times) => {
  const { worker, started } = connect(lifetime);
  const cancel = new AbortController();
  const slow = worker.run({ name: 'deaf', options: 1000, files: [] }, { signal: cancel.signal });
  const next = worker.run(potOdds(150));
  await vi.waitFor(() => expect(started).toHaveBeenCalled());
  cancel.abort();
  await expect(slow).rejects.toThrow('Cancelled');
  expect((await next).requiredEquity).toBe(0.25);
  expect(started).toHaveBeenCalledTimes(times);
});

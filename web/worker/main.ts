// Every worker starts from this script, and takes its role from its name. Workers with scripts of
// their own would each be built with a copy of the code and the libraries that they share.
import { serveJobs } from '../../src/jobs/serve.js';
import type { Order } from '../calculator/protocol.js';
import { serveCalculators } from '../calculator/serve.js';

const MOST_CORES = 8;

function calculate(): void {
  const take = serveCalculators(
    {
      createWorker: () => new Worker(self.location.href, { type: 'module', name: 'job' }),
      cores: Math.min(navigator.hardwareConcurrency, MOST_CORES),
    },
    (json) => self.postMessage(json),
  );
  self.addEventListener(
    'message',
    ({ data }: MessageEvent<Order>) => void take(data).catch(reportError),
  );
}

/** Messages that come while the service loads are held for it. */
async function expose(loading: Promise<object>): Promise<void> {
  const early: MessageEvent[] = [];
  self.onmessage = (event) => early.push(event);
  const [comlink, { carryErrors }, service] = await Promise.all([
    import('comlink'),
    import('../store/errors.js'),
    loading,
  ]);
  carryErrors();
  comlink.expose(service);
  self.onmessage = null;
  for (const event of early) self.dispatchEvent(event);
}

const ROLES = {
  calculator: calculate,
  job: () => serveJobs(self),
  hands: () =>
    expose(import('../store/hands/service.js').then(({ HandsService }) => new HandsService())),
  sessions: () => expose(import('../store/sessions/service.js').then(({ service }) => service)),
};

export type Role = keyof typeof ROLES;

Promise.resolve(ROLES[self.name as Role]()).catch(reportError);

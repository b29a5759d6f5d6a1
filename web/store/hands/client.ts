// The pages' side of the hands' worker.
import { proxy, wrap, type Remote } from 'comlink';
import { startWorker } from '../../worker/start.js';
import { carryErrors } from '../errors.js';
import { setProgress } from './progress.js';
import type { HandsService } from './service.js';

/** Opening comes first, and tidying would hold up the same database. */
const TIDY_AFTER_MS = 10_000;

let service: Remote<HandsService> | undefined;

export function hands(): Remote<HandsService> {
  if (service) return service;
  carryErrors();
  service = wrap<HandsService>(startWorker('hands'));
  void service.watch(proxy(setProgress));
  setTimeout(() => void service?.tidy().catch(() => {}), TIDY_AFTER_MS);
  return service;
}

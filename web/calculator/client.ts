// The one way from the pages to a worker. Questions are answered one at a time, in order.
import { FichaError } from '../../src/base/error.js';
import type { Progress } from '../../src/base/job.js';
import type { EstimateOf, ResultOf, TaskName } from '../../src/calculators/registry.js';
import { startWorker } from '../worker/start.js';
import { parseReply, type Question } from './protocol.js';

interface Watch<Name extends TaskName> {
  /** After an abort, the question rejects and reports nothing more. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress<EstimateOf<Name> | undefined>) => void;
}

/** A cancelled question gets this long to end by itself, since a new worker must warm up again. */
const PATIENCE_MS = 120;

export class CalculatorWorker {
  private worker?: Worker;
  private queue: Promise<unknown> = Promise.resolve();

  /** A `lasting` worker is never ended to cancel a question, so what it holds stays with it. */
  constructor(
    private readonly lifetime: 'lasting' | 'replaceable',
    private readonly start = () => startWorker('calculator'),
  ) {}

  /** Starts the worker ahead of its first question. */
  warmUp(): Worker {
    return (this.worker ??= this.start());
  }

  /** Bad input rejects with a `FichaError`. */
  run<Name extends TaskName>(
    question: Question<Name>,
    watch: Watch<Name> = {},
  ): Promise<ResultOf<Name>> {
    const result = this.queue.then(() => this.ask(question, watch));
    this.queue = result.catch(() => undefined);
    return result;
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private async ask<Name extends TaskName>(
    question: Question<Name>,
    { signal, onProgress }: Watch<Name>,
  ): Promise<ResultOf<Name>> {
    signal?.throwIfAborted();
    const worker = this.warmUp();
    const ended = new AbortController();
    const untilEnded = { signal: ended.signal };
    try {
      return await new Promise((resolve, reject) => {
        const giveUp = (error: Error): void => {
          if (ended.signal.aborted) return;
          this.stop();
          reject(error);
        };
        const receive = ({ data }: MessageEvent<string>): void => {
          const reply = parseReply<Name>(data);
          if ('progress' in reply) {
            if (!signal?.aborted) onProgress?.(reply.progress);
          } else if (signal?.aborted || 'cancelled' in reply) reject(new Error('Cancelled'));
          else if ('result' in reply) resolve(reply.result);
          else reject(new FichaError(reply.problem.code, reply.problem.details));
        };
        const cancel = (): void => {
          worker.postMessage('cancel');
          if (this.lifetime === 'replaceable')
            setTimeout(giveUp, PATIENCE_MS, new Error('Cancelled'));
        };
        worker.addEventListener('message', receive, untilEnded);
        worker.addEventListener('error', ({ message }) => giveUp(new Error(message)), untilEnded);
        signal?.addEventListener('abort', cancel, untilEnded);
        worker.postMessage(question);
      });
    } finally {
      ended.abort();
    }
  }
}

/** For calculators that keep nothing between questions. */
export const sharedWorker = new CalculatorWorker('replaceable');

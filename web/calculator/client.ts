// The one way from the pages to the worker. Questions are answered one at a time, in order.
import type { Outcome, Progress, Question, Reply } from './protocol.js';

interface Request {
  question: Question;
  onOutcome: (outcome: Outcome) => void;
  onProgress?: (progress: Progress) => void;
  cancelled?: boolean;
}

/** A cancelled question gets this long to end by itself, since a new worker must warm up again. */
const PATIENCE_MS = 120;

const waiting: Request[] = [];
let running: Request | undefined;
let worker: Worker | undefined = startWorker();

function startWorker(): Worker {
  const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('message', (event: MessageEvent<string>) => {
    if (started !== worker) return;
    const data = JSON.parse(event.data) as Reply;
    if (!('progress' in data)) finish(data);
    else if (!running?.cancelled) running?.onProgress?.(data.progress);
  });
  started.addEventListener('error', ({ message = '' }) => {
    if (started !== worker) return;
    stopWorker();
    const sorry =
      running?.question.language === 'pt-BR'
        ? 'O cálculo falhou. Recarregue a página: o que você digitou fica guardado.'
        : 'The calculation failed. Reload the page: what you typed is kept.';
    finish({ problem: { message: `${sorry} ${message}` } });
  });
  return started;
}

function stopWorker(): void {
  worker?.terminate();
  worker = undefined;
}

function finish(outcome?: Outcome): void {
  const done = running;
  running = undefined;
  if (outcome && !done?.cancelled) done?.onOutcome(outcome);
  startNext();
}

function startNext(): void {
  if (running) return;
  do running = waiting.shift();
  while (running?.cancelled);
  if (running) (worker ??= startWorker()).postMessage(running.question);
}

/** Returns what cancels the question. After that, neither callback is called. */
export function ask(
  question: Question,
  onOutcome: Request['onOutcome'],
  onProgress?: Request['onProgress'],
): () => void {
  const request: Request = { question, onOutcome, onProgress };
  waiting.push(request);
  startNext();
  return () => {
    request.cancelled = true;
    setTimeout(() => {
      if (running !== request) return;
      stopWorker();
      finish();
    }, PATIENCE_MS);
  };
}

/** One answer, for a control or a page that needs no cancelling. */
export function askOnce<Result>(
  question: Pick<Question, 'command' | 'language'> & Partial<Question>,
): Promise<Outcome<Result>> {
  return new Promise((resolve) => {
    const whole = { words: [], options: {}, files: [], labels: {}, ...question };
    ask(whole, (outcome) => resolve(outcome as Outcome<Result>));
  });
}

// Hands for a program, one at a time. Reading waits for the program, so no file is held whole.
import { checkOptions } from '../../base/checks.js';
import { inputError as optionError } from '../../base/problems.js';
import { inputError, type Skipped } from '../../import/hands/problems.js';
import { checkEncoding, checkSizes, HistoryReader } from '../../import/hands/read.js';
import type { Listener } from '../../import/hands/records.js';
import type { Source } from '../../import/hands/source.js';
import { HandSet } from './hand-set.js';
import { Heroes } from './heroes.js';
import { detached } from './listed.js';
import { playedHand, type PlayedHand } from './played-hand.js';

export interface ReadHandsOptions {
  /** As in `review`. */
  hero?: string | readonly string[];
  encoding?: string;
  /** Hears of each hand or file that cannot be read. */
  onSkipped?: (skipped: Skipped) => void;
}

/** Each hand that balances, once, in the order of the files. */
export async function* handsOf(
  open: () => Source[] | Promise<Source[]>,
  options: ReadHandsOptions,
): AsyncGenerator<PlayedHand, void, undefined> {
  checkOptions(options, ['hero', 'encoding', 'onSkipped']);
  const { onSkipped = () => {} } = options;
  if (typeof onSkipped !== 'function')
    throw optionError('wrong-type', {
      field: 'onSkipped',
      expected: 'function',
      token: String(onSkipped),
    });
  const encoding = checkEncoding(options.encoding);
  const heroes = new Heroes(options.hero);
  const sources = await open();
  checkSizes(sources);

  const seen = new HandSet();
  const ready: PlayedHand[] = [];
  let first: Skipped | null = null;
  let summaries = 0;
  const listener: Listener = {
    hand(hand, file, line) {
      if (seen.add(hand)) ready.push(playedHand(hand, heroes.of(hand, file), file, line));
    },
    summary: () => void summaries++,
    skip(skipped) {
      first ??= skipped;
      onSkipped(skipped);
    },
  };
  const { readable, writable } = new TransformStream<PlayedHand[], PlayedHand[]>();
  const [writer, batches] = [writable.getWriter(), readable.getReader()];
  const handOn = (): Promise<void> => writer.write(detached(ready.splice(0)));
  async function readAll(): Promise<void> {
    const reader = new HistoryReader(listener, encoding, handOn);
    for (const source of sources) await reader.read(source);
    if (seen.size + summaries === 0) throw inputError('no-hands-found', { first });
    await handOn();
    await writer.close();
  }
  // A failure reaches the program through the stream, and a program that stops fails the next write.
  readAll().catch((error: unknown) => writer.abort(error));
  try {
    for (let next; !(next = await batches.read()).done;) yield* next.value;
  } finally {
    await batches.cancel().catch(() => {});
  }
}

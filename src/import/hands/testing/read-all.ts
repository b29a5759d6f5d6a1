import type { Warning } from '../../../base/error.js';
import type { Hand, Summary } from '../hand.js';
import type { Skipped } from '../problems.js';
import { HistoryReader } from '../read.js';
import { bytesSource } from '../source.js';

interface Read {
  hands: (Hand & { line: number })[];
  summaries: Summary[];
  skipped: Skipped[];
  warnings: Warning[];
}

/** Every record of one file, repeats included. */
export async function readAll(file: string | Uint8Array, encoding?: string): Promise<Read> {
  const read: Read = { hands: [], summaries: [], skipped: [], warnings: [] };
  const reader = new HistoryReader(
    {
      hand: (hand, _, line) => read.hands.push({ ...hand, line }),
      summary: (summary) => read.summaries.push(summary),
      skip: (skipped) => read.skipped.push(skipped),
    },
    encoding,
    () => {},
  );
  await reader.read(
    bytesSource('file', typeof file === 'string' ? new TextEncoder().encode(file) : file),
  );
  return { ...read, warnings: reader.warnings };
}

import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FichaError } from '../../base/error.js';
import { readResults } from './read.js';
import { writeSheet, type Written } from './testing/sheets.js';

const SHEETS = 600;
const ENCODINGS: ((text: string) => Uint8Array | string)[] = [
  (text) => text,
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(text.replaceAll('€', '\x80'), 'latin1'),
];

async function outcomeOf(
  file: Uint8Array | string,
  { dateOrder, truth, currency, doubts }: Written,
): Promise<string> {
  try {
    const { plays, warnings } = await readResults({ file, dateOrder });
    const read = plays.map(({ time, net, bigBlind }) => ({
      time,
      cents: Math.round(100 * net) + 0,
      bigBlind,
    }));
    if (isDeepStrictEqual(read, truth) && plays.every((play) => play.currency === currency))
      return 'right';
    return warnings.some(({ code }) => doubts.has(code)) ? 'warned' : 'misread';
  } catch (error) {
    if (error instanceof FichaError) return 'refused';
    throw error;
  }
}

test('a random sheet is read rightly, or its doubt is named, or it is refused', async () => {
  const sources = fc.sample(fc.infiniteStream(fc.noBias(fc.nat(2 ** 30 - 1))), {
    seed: 2026,
    numRuns: SHEETS,
  });
  const outcomes: Record<string, string[]> = { right: [], warned: [], refused: [], misread: [] };
  for (const [at, source] of sources.entries()) {
    const sheet = writeSheet(() => source.next().value / 2 ** 30);
    const file = ENCODINGS[at % ENCODINGS.length](sheet.text);
    outcomes[await outcomeOf(file, sheet)].push(sheet.text);
  }
  expect(outcomes.misread).toEqual([]);
  expect(outcomes.right.length / SHEETS).toBeGreaterThan(0.85);
});

import { appendFileSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { review } from '../../dist/import.js';
import { review as reviewPaths } from '../../dist/node.js';
import { madeUpHands } from '../../src/review/hands/testing/histories.js';
import { time, type Case, type Timing } from '../case.js';

const HANDS_A_SECOND = 80_000;
const REAL_HANDS = '../shared/hand-histories/ggpoker-bulk.zip';
const BATCH = 1000;

const targetFor = (hands: number): number => Math.round((1000 * hands) / HANDS_A_SECOND);

function inMemory(bytes: Uint8Array): Promise<Timing> {
  return time(async () => {
    const { hands, cash } = await review({ files: [bytes] });
    return [hands, cash[0].net];
  });
}

/** One file on disk, read once. The process's peak memory is that of the review. */
async function onDisk(count: number): Promise<Timing> {
  const folder = mkdtempSync(join(tmpdir(), 'ficha-'));
  try {
    for (let first = 0; first < count; first += BATCH)
      appendFileSync(join(folder, 'hands.txt'), madeUpHands(BATCH, first).text);
    const start = performance.now();
    const { hands, cash } = await reviewPaths({ paths: [folder] });
    return { ms: performance.now() - start, values: [hands, cash[0].net] };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const real: Case = {
  name: 'Review, 11,683 real GGPoker hands in a zip',
  targetMs: targetFor(11_683),
  measure: () => inMemory(readFileSync(REAL_HANDS)),
};

export const cases: Case[] = [
  ...(existsSync(REAL_HANDS) ? [real] : []),
  {
    name: 'Review, 10,000 generated hands in memory',
    targetMs: targetFor(10_000),
    measure: () => inMemory(new TextEncoder().encode(madeUpHands(10_000).text)),
  },
  ...[100_000, 1_000_000].map((count) => ({
    name: `Review, ${count.toLocaleString('en')} generated hands in one file`,
    targetMs: targetFor(count),
    measure: () => onDisk(count),
  })),
];

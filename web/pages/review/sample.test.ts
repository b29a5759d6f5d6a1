import { expect, test } from 'vitest';
import { review } from '../../../src/import.js';
import { sampleFiles } from './sample.js';

test('every hand of the example is read, and its figures are those of a real player', async () => {
  const { cash, skipped, warnings } = await review({ files: (await sampleFiles()).slice(0, 1) });
  expect([skipped, warnings]).toEqual([[], []]);
  const [{ hands, winRate, sd, allIns, verdict }] = cash;
  expect([hands, verdict]).toEqual([3000, 'too-early']);
  expect(winRate).toBeGreaterThan(0);
  expect(winRate).toBeLessThan(10);
  expect(Math.abs(Number(sd) - 90)).toBeLessThan(30);
  expect(allIns).toBeGreaterThan(5);
});

import { expect, test } from 'vitest';
import { review } from '../../../src/import.js';
import { sampleFiles } from './sample.js';

test('every hand of the example is read, and its figures are those of a real player', async () => {
  const { cash, tournaments, duplicates, skipped, warnings } = await review({
    files: await sampleFiles(),
  });
  expect([skipped, warnings, duplicates, tournaments.length]).toEqual([[], [], 0, 1]);
  const [{ hands, winRate, sd, allIns, verdict }] = cash;
  expect([hands, verdict]).toEqual([3000, 'too-early']);
  expect(winRate).toBeGreaterThan(0);
  expect(winRate).toBeLessThan(10);
  expect(Math.abs(Number(sd) - 90)).toBeLessThan(30);
  expect(allIns).toBeGreaterThan(5);
});

test('the kept review is that of the example (vitest -u writes it again)', async () => {
  const json = JSON.stringify(await review({ files: await sampleFiles() }), (_, value) =>
    typeof value === 'number' ? Number(value.toPrecision(8)) : value,
  );
  await expect(json).toMatchFileSnapshot('generated/sample-review.json');
});

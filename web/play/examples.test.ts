// The pages keep their examples' results as data. `vitest -u` writes them again.
import { expect, test } from 'vitest';
import { review } from '../../src/import.js';
import { sampleFiles } from '../pages/review/sample.js';

/** The last digits of a float may differ between machines. */
const asKept = (result) =>
  JSON.stringify(result, (_, value) =>
    typeof value === 'number' ? Number(value.toPrecision(8)) : value,
  );

test('the sample hands are all read, and their figures are those of a real player', async () => {
  const result = await review({ files: await sampleFiles() });
  const { cash, tournaments, duplicates, skipped, warnings } = result;
  expect([skipped, warnings, duplicates, tournaments.length]).toEqual([[], [], 0, 1]);
  expect(cash[0]).toMatchObject({ hands: 3000, verdict: 'too-early' });
  expect(Math.abs(cash[0].winRate)).toBeLessThan(10);
  expect(Math.abs(Number(cash[0].sd) - 90)).toBeLessThan(30);
  await expect(asKept(result)).toMatchFileSnapshot('../pages/review/generated/example.json');
});

// Spots that HoldemResources Calculator solved. They are public data that the project does not carry.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { preflop, pushFold } from '../../index.js';

const FOLDER = resolve('../shared/solved-spots');
const present = existsSync(FOLDER);
if (!present)
  process.stderr.write(`\n*** ${FOLDER} is absent: tests of solved spots are skipped ***\n`);
const spots = present ? JSON.parse(gunzipSync(readFileSync(`${FOLDER}/spots.json.gz`))) : [];
const spotNamed = (name) => spots.find((spot) => spot.name === name);

test.skipIf(!present).each([
  ['near_bubble/speed20_2', 0.01],
  ['3tables/speed32_4', 0.01],
  ['after_bubble/speed20_11', 0.001],
])('%s loses under %d bb a decision', async (name, most) => {
  const { score } = await import(`${FOLDER}/score.mjs`);
  const { loss, shift } = score(spotNamed(name), preflop(spotNamed(name).options));
  expect(loss).toBeLessThan(most);
  expect(shift).toBeLessThan(0.05);
});

test.skipIf(!present)(
  'with two short bounties to act, the second seat does not push every hand',
  () => {
    const { decisions } = pushFold({
      ...spotNamed('100-60/speed32_7').options,
      actions: undefined,
    });
    const { share } = decisions.find(({ seat, facing }) => seat === 2 && facing.length === 0);
    // The solved spot has 57%, in a tree with limps and raises beside the push.
    expect(Math.abs(share - 0.57)).toBeLessThan(0.15);
  },
);

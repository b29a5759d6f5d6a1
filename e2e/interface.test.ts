// The interface can only grow. No test writes to e2e/released: `npm run record-release` does.
import { expect, test } from 'vitest';
import { CALCULATORS } from '../src/calculators/registry.js';
import { MENU } from '../src/cli/menu.js';
import { BUILT, pageModes } from './built-interface.js';
import { lossesSince, PARTS, RELEASED } from './release.js';

test.each(PARTS)('the build has lost nothing of the released %s', async (part) => {
  expect(lossesSince(RELEASED, part, await BUILT[part]())).toEqual([]);
});

test('the main help lists every calculator', () => {
  const listed = MENU.flatMap(({ summaries }) => Object.keys(summaries));
  expect(listed).toEqual([...Object.keys(CALCULATORS), 'serve']);
});

test('the pages have a field for every flag of their commands', async () => {
  const modes = await pageModes();
  const missing = [];
  for (const [name, load] of Object.entries(CALCULATORS)) {
    const inputs = modes.flatMap((mode) => (mode.command === name ? mode.inputs : []));
    const options = inputs.length > 0 ? Object.entries((await load()).OPTIONS) : [];
    const flags = options.filter(([, { help }]) => help).map(([key]) => key);
    missing.push(
      ...flags.filter((flag) => !inputs.includes(flag)).map((flag) => `${name} ${flag}`),
    );
  }
  // The paste drawer asks for columns, and Push/fold has a picker of its own for the seat to show.
  // A link's `locks` are those of Push/fold, so Preflop's are `lineLocks`.
  const elsewhere =
    / (threads|column|prizeColumn|pick|allHands|futures)$|^pushfold (hero|villain)$|^preflop locks$/;
  expect(missing.filter((flag) => !elsewhere.test(flag))).toEqual([]);
});

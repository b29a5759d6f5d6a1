// The interface can only grow. No test writes to e2e/released: `npm run record-release` does.
import { expect, test } from 'vitest';
import { MENUS } from '../src/commands/menus/index.js';
import { BUILT, pageModes } from './built-interface.js';
import { lossesSince, PARTS, RELEASED } from './release.js';

test.each(PARTS)('the build has lost nothing of the released %s', async (part) => {
  expect(lossesSince(RELEASED, part, await BUILT[part]())).toEqual([]);
});

test('the pages have a field for every flag of their commands', async () => {
  const modes = await pageModes();
  const missing = [];
  for (const [name, { load }] of MENUS.flatMap(({ commands }) => Object.entries(commands))) {
    const inputs = modes.flatMap((mode) => (mode.command === name ? mode.inputs : []));
    const flags = inputs.length > 0 ? Object.keys((await load()).command.flags) : [];
    missing.push(
      ...flags.filter((flag) => !inputs.includes(flag)).map((flag) => `${name} ${flag}`),
    );
  }
  // The paste drawer asks for columns, and Push/fold has a picker of its own for the seat to show.
  const elsewhere = / (threads|column|prizeColumn|pick)$|^pushfold (hero|villain)$/;
  expect(missing.filter((flag) => !elsewhere.test(flag))).toEqual([]);
});

// The interface can only grow. After adding to it, run `npx vitest run e2e/interface -u` and check
// that the files in e2e/released lost nothing.
import { expect, test, vi } from 'vitest';
import { MENUS } from '../src/commands/menus/index.js';
import { ficha } from './command.js';
import { publicTypes } from './public-types.js';

test('the public types are those on record', async () => {
  await expect(publicTypes()).toMatchFileSnapshot('released/types.txt');
});

test('the commands and their flags are those on record', async () => {
  const names = [...MENUS.flatMap(({ commands }) => Object.keys(commands)), 'serve'];
  const help = ['--help', ...names.map((name) => `${name} --help`)].map(
    (line) => ficha(line).stdout,
  );
  await expect(help.join('\n')).toMatchFileSnapshot('released/help.txt');
});

/** Each mode of each calculator page, with the names of its inputs. */
async function pageModes() {
  vi.stubGlobal('Worker', EventTarget);
  const { PAGES } = await import('../web/app/pages.js');
  const { namesOf } = await import('../web/page/question.js');
  const pages = await Promise.all([...PAGES].map(async ([page, { load }]) => [page, await load()]));
  return pages.flatMap(([page, { calculator }]) =>
    (calculator?.modes ?? []).map(({ id, command, fields }) => ({
      address: `#/${page}${id ? `/${id}` : ''}`,
      command: command === 'count-outs' ? 'outs' : command,
      inputs: [...new Set(fields.flatMap(namesOf))].sort(),
    })),
  );
}

test('the addresses of the pages, and their inputs, are those on record', async () => {
  const lines = (await pageModes()).map(
    ({ address, inputs }) => `${address} ${inputs.join(' ')}\n`,
  );
  await expect(lines.join('')).toMatchFileSnapshot('released/addresses.txt');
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

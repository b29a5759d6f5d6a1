// The interface can only grow. After adding to it, run `npx vitest run e2e/interface -u` and check
// that the files in e2e/released lost nothing.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MENUS } from '../src/commands/menus/index.js';
import { parseSaved } from '../web/saved/format.js';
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

test('saved data of version 1 opens whole', () => {
  const text = readFileSync('e2e/released/saved-1.json', 'utf8');
  const { ranges, structures } = JSON.parse(text);
  expect(parseSaved(text)).toEqual({ ranges, structures });
});

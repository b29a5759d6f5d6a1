import { expect, test } from 'vitest';
import { PieceDecoder } from './decoder.js';

const PLAIN = 'Seat 1: Ana (500 in chips)\n'.repeat(40);
const windows = (text) => Buffer.from(text.replaceAll('€', '\x80'), 'latin1');

async function decoded(bytes, cut, named?) {
  const decoder = new PieceDecoder(named);
  const first = await decoder.decode(bytes.subarray(0, cut));
  return [first + (await decoder.decode(bytes.subarray(cut))), decoder.misdecoded];
}

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['Windows-1252', windows],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('%s is found wherever the pieces part, however late the first accent', async (_, save) => {
  for (const line of ['Téo calls €5\n', 'Ana calls €5\n', 'João folds\n']) {
    const bytes = save(PLAIN + line);
    for (let cut = bytes.length - 16; cut < bytes.length; cut++)
      expect(await decoded(bytes, cut)).toEqual([PLAIN + line, false]);
  }
});

test('an encoding that is named is not second-guessed', async () => {
  expect(await decoded(windows('T\xe9o\n'), 2, 'windows-1251')).toEqual(['Tйo\n', false]);
  expect(await decoded(windows('Téo\n'), 2, 'utf-8')).toEqual(['T\ufffdo\n', true]);
});

test('files in two encodings, joined, are noticed in either order', async () => {
  const [old, recent] = [windows(`${PLAIN}Téo calls €5\n`), Buffer.from(`${PLAIN}Téo calls €5\n`)];
  expect((await decoded(Buffer.concat([old, recent]), old.length))[1]).toBe(true);
  expect((await decoded(Buffer.concat([recent, old]), recent.length))[1]).toBe(true);
});

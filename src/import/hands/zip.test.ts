import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { inputError } from '../../base/problems.js';
import { madeUpHands } from '../../review/hands/testing/histories.js';
import { HistoryReader } from './read.js';
import { bytesSource } from './source.js';
import { readAll } from './testing/read-all.js';

const FIRST = strToU8(madeUpHands(3).text);
const SECOND = strToU8(madeUpHands(2, 3).text);
const DAMAGED = [{ file: 'file/a.txt', line: 1, reason: 'zip-unreadable' }];
const DIRECTORY = 'PK\x01\x02';

const zipped = (files, level = 6) => Buffer.from(zipSync(files, { level }));
/** Two hands with more between them than is ever kept in memory. */
const large = () =>
  strToU8(`${madeUpHands(1).text}${'.'.repeat(9e6)}\n`.repeat(2) + madeUpHands(1, 1).text);

test('a changed byte spoils every hand of its file, and no other file', async () => {
  const zip = zipped({ 'a.txt': FIRST, 'b.txt': SECOND }, 0);
  zip.write('X', zip.indexOf('RushAndCash2'));
  const { hands, skipped } = await readAll(zip);
  expect([hands.length, skipped]).toEqual([2, DAMAGED]);
});

test('a file too large to keep is read whole, or not at all', async () => {
  const zip = zipped({ 'a.txt': large() }, 1);
  expect((await readAll(zip)).hands).toHaveLength(3);
  for (const checksum of [14, zip.indexOf(DIRECTORY) + 16]) zip[checksum] ^= 1;
  expect(await readAll(zip)).toMatchObject({ hands: [], skipped: DAMAGED });
});

test('a large file of something else is left, and the next is read', async () => {
  const other = strToU8('words, words\n'.repeat(1_400_000));
  const { hands, skipped } = await readAll(zipped({ 'a.txt': other, 'b.txt': SECOND }, 1));
  expect([hands.length, skipped.map(({ reason }) => reason)]).toEqual([2, ['not-a-history']]);
});

test('a file with a password is listed', async () => {
  const zip = zipped({ 'a.txt': FIRST, 'b.txt': SECOND });
  for (const flags of [6, zip.indexOf(DIRECTORY) + 8]) zip[flags] |= 1;
  const { hands, skipped } = await readAll(zip);
  expect([hands.length, skipped]).toEqual([2, DAMAGED]);
});

test('a name from an old Windows keeps its accents', async () => {
  const zip = zipped({ 'mar?o.txt': strToU8('notes') });
  const legacy = Buffer.from(zip.toString('latin1').replaceAll('mar?o', 'mar\x87o'), 'latin1');
  expect((await readAll(legacy)).skipped[0].file).toBe('file/março.txt');
});

test('names that point out of a folder are only names', async () => {
  const zip = zipped({ 'C:\\hands\\a.txt': FIRST, '../b.txt': SECOND });
  expect((await readAll(zip)).hands).toHaveLength(5);
});

test('a disk that fails is not blamed on the zip', async () => {
  const whole = bytesSource('a.zip', zipped({ 'a.txt': FIRST }));
  const failure = inputError('file-unreadable', { file: 'a.zip', reason: 'EIO' });
  const read = (from, to) => (to > 4 ? Promise.reject(failure) : whole.read(from, to));
  const reader = new HistoryReader({ skip() {} }, undefined, () => {});
  await expect(reader.read({ ...whole, read })).rejects.toBe(failure);
});

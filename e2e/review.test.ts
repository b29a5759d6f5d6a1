import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { review as reviewHere } from '../dist/import.js';
import { review } from '../dist/node.js';
import { ficha } from './command.js';

const HANDS = 'docs/examples/hands';
const cash = readFileSync(`${HANDS}/cash.txt`);

test('the command prints what the library returns', async () => {
  const result = await review({ paths: [HANDS] });
  expect(result.hands).toBe(8);
  expect(JSON.parse(ficha(`review ${HANDS} --json`).stdout)).toEqual(result);
});

test('spots solved on threads are judged as on one, and an abort stops them', async () => {
  const game = readFileSync(`${HANDS}/sit-and-go.txt`, 'utf8');
  const copies = Array.from({ length: 12 }, (_, at) =>
    game.replaceAll(/ #(?=\d{4})/g, ` #${at + 1}`),
  );
  const folder = mkdtempSync(join(tmpdir(), 'ficha-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'games.txt'), copies.join('\n\n'));
  const [prizes, paths] = [[50, 30, 20], [folder]];
  const costs = ({ pushFold }) => pushFold.decisions.map(({ id, gain, cost }) => [id, gain, cost]);
  const threaded = costs(await review({ paths, prizes, threads: 2 }));
  expect(threaded).toHaveLength(48);
  expect(threaded).toEqual(costs(await reviewHere({ files: copies, prizes })));

  const stop = new AbortController();
  const onProgress = ({ stage, done }) => stage === 'solving' && done > 0 && stop.abort('enough');
  await expect(review({ paths, prizes, onProgress, signal: stop.signal })).rejects.toBe('enough');
  await expect(review({ paths, threads: 0 })).rejects.toMatchObject({ code: 'out-of-range' });
});

test('a folder is walked once, zips and all, and what holds no hands is listed', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'ficha-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'march'));
  writeFileSync(join(folder, 'march', 'week.zip'), zipSync({ 'monday.txt': cash }));
  writeFileSync(join(folder, 'notes.txt'), 'Play fewer hands.');
  writeFileSync(join(folder, '.DS_Store'), 'x');
  symlinkSync(folder, join(folder, 'march', 'up'), 'junction');
  expect(await review({ paths: [folder] })).toMatchObject({
    hands: 4,
    duplicates: 0,
    skipped: [{ file: join(folder, 'notes.txt'), reason: 'not-a-history' }],
  });
});

test('pasted hands come from standard input', () => {
  expect(ficha('review - --lang pt-BR', { input: cash }).stdout).toMatch(
    /^Você ganhou 2,42 USD em 4 mãos/,
  );
});

test('messages name the path or the flag', () => {
  expect(ficha('review nowhere.txt')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('nowhere.txt'),
  });
  expect(ficha('review').stderr).toContain('PATH');
  expect(ficha('review src/import/hands/fixtures/two.phhs').stdout).toContain('--hero');
  expect(
    ficha('review - --encoding utf-8', { input: Buffer.concat([cash, Buffer.of(0xe9, 10)]) })
      .stdout,
  ).toContain('--encoding');
});

// Input as players really bring it, each case with its right answer. In faults/cases.json, `want`
// maps a path in the result to its value. Where it is null, the output must name the `doubt`.
import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { serveApp } from './browser.js';
import { COMMAND, ficha } from './command.js';

const FOLDER = 'e2e/faults';
const CASES = JSON.parse(readFileSync(`${FOLDER}/cases.json`, 'utf8'));

function valueAt(value, [key, ...rest]) {
  if (key === undefined) return value;
  return key === '*' ? value.map((item) => valueAt(item, rest)) : valueAt(value?.[key], rest);
}

const toDigits = (wanted) =>
  typeof wanted === 'number'
    ? expect.closeTo(wanted, Math.max(2, `${wanted}`.split('.')[1]?.length ?? 0))
    : Array.isArray(wanted)
      ? wanted.map(toDigits)
      : wanted;

test.each(CASES)('$command.0 $command.1: $right', ({ command, want, warns, doubt }) => {
  const words = command.map((word) =>
    existsSync(`${FOLDER}/${word}`) ? `${FOLDER}/${word}` : word,
  );
  const { status, stdout, stderr } = ficha([...words, '--json']);
  if (want === null) return expect(stdout + stderr).toContain(doubt);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const result = JSON.parse(stdout);
  const { text = '', notText = '\0', ...paths } = want;
  expect(stdout).toContain(text);
  expect(stdout).not.toContain(notText);
  for (const [path, wanted] of Object.entries(paths)) {
    expect(valueAt(result, path.split('.')), path).toEqual(toDigits(wanted));
  }
  if (warns) expect(result.warnings).not.toEqual([]);
});

const json = (line) => JSON.parse(ficha(`${line} --json`).stdout);

test('the server refuses a range that runs backwards, and goes on', async () => {
  const { url, stop } = await serveApp();
  onTestFinished(stop);
  const statusFor = async (range) => (await fetch(url, { headers: { range } })).status;
  expect([await statusFor('bytes=10-5'), await statusFor('bytes=5-10')]).toEqual([416, 206]);
});

test.runIf(existsSync('/dev/full'))('a full disk is told in one line', () => {
  const full = openSync('/dev/full', 'w');
  const { status, stderr } = spawnSync(process.execPath, [COMMAND, 'outs', '9', '--lang', 'en'], {
    stdio: ['ignore', full, 'pipe'],
    encoding: 'utf8',
  });
  closeSync(full);
  expect([status, stderr]).toEqual([2, 'The answer could not be written: the disk is full.\n']);
});

test('variance gives one figure for the risk of staying at a stake', () => {
  const { riskOfRuin, movingDown } = json(
    'variance cash --win-rate 5 --sd 80 --hands 50000 --big-blind 0.1 --bankroll 200',
  );
  expect(riskOfRuin.value).toBeCloseTo(0.0327, 4);
  expect(movingDown.staying.riskOfRuin).toEqual(riskOfRuin);
});

test('two signs of the Canadian dollar are one currency', () => {
  expect(json('icm --stacks 5 3 --prizes C$50 CA$30').warnings).toEqual([]);
});

test('a call takes more stacks than a table seats, and bubble factors do not', () => {
  const field = `--stacks ${Array(12).fill(1000).join(' ')} --prizes 50 30 20`;
  expect(json(`call ${field} --hero 12 --villain 11`).players).toHaveLength(12);
  expect(ficha(`bubble ${field}`).stderr).toContain('10');
});

test('a win rate in money is refused, and a big blind may be in cents', () => {
  expect(ficha('bankroll cash --win-rate $15 --sd 80').stderr).toContain('is money');
  expect(json('bankroll cash --win-rate 5 --sd 80 --big-blind 10c/25c').bigBlind).toBe(0.25);
});

import { expect, test } from 'vitest';
import { ficha } from './command.js';

const TABLE = '--stacks 2500 1500 5000 3000 --prizes 50 30 20';
const json = (line: string) => JSON.parse(ficha(`${line} --json`).stdout);

test('seats go by number, name or position, and stacks by chips or big blinds', () => {
  const byNumber = json(`call ${TABLE} --posted 0,0,200,400 --hero 4 --villain 3 --win 60%`);
  expect(byNumber.requiredEquity).toBeCloseTo(0.662214074, 8);
  const inBigBlinds = '--stacks 6.25bb 1500 12,5bb 7.5bb --prizes 50 30 20 --blinds 200/400';
  expect(json(`call ${inBigBlinds} --hero BB --villain c --win 0,6`)).toEqual(byNumber);
});

test('stacks in big blinds warn when no blinds are posted', () => {
  const codes = (more: string) =>
    json(`call --stacks 12bb 8bb --hero 2 --villain 1 ${more}`).warnings.map(({ code }) => code);
  expect(codes('--win 50%')).toEqual(['blinds-left-out']);
  expect(codes('--blinds 0.5/1')).toEqual([]);
});

test('envelopes come in tiers, and a range may have spaces', () => {
  const result = json(`call ${TABLE} --mystery 100 3x20 --hero 4 --villain 3 --range QQ+, AK`);
  expect(result).toMatchObject({ bounties: { kind: 'mystery', pool: 160 }, ranges: ['QQ+,AK'] });
});

test.each([
  ['--others 20bb', '20bb'],
  ['--bb-ante 1bb', '1bb'],
  ['--blinds 100/200/25', '--bb-ante'],
  ['--blinds 2500/5000', '--villain'],
])('%s is refused, naming %s', (flags, named) => {
  const { status, stderr } = ficha(`call ${TABLE} --hero 2 --villain 1 ${flags}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining(named)]);
});

test.each(['--prizes 70% 30%', '--seats 2'])('bounties are never added to %s', (prizes) => {
  const { status, stderr } = ficha(`bubble --stacks 5 3 2 ${prizes} --bounties 10`);
  expect([status, stderr]).toEqual([2, expect.stringContaining('--pool')]);
});

test.each([
  ['call --stacks 5 3 2 --seats 3 --hero 1 --villain 2', 'No difference'],
  ['call --stacks 5 3 2 --seats 3 --hero 1 --villain 2 3 --lang pt-BR', 'Tanto faz'],
  ['bubble --stacks 5 3 2 --seats 3', 'No difference'],
])('with every seat locked, "%s" says so', (line, answer) => {
  const { stdout } = ficha(line);
  expect(stdout.startsWith(answer)).toBe(true);
  expect(stdout).not.toMatch(/NaN|Infinity|undefined|null/);
});

test('players behind take a range each, and are warned of when left out', () => {
  const spot = `call ${TABLE} --blinds 200/400 --hero btn --villain co --hand AKs --range 30%`;
  const { behind } = json(`${spot} --behind QQ+, AK fold --trials 100k`);
  expect(behind.seats.map(({ afterCall }) => afterCall.range)).toEqual(['QQ+,AK', '']);
  const { stdout, stderr } = ficha(spot);
  expect(stdout + stderr).toContain('--behind equilibrium');
});

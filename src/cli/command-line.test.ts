import { expect, test } from 'vitest';
import { Arguments } from '../calculators/arguments.js';
import * as call from '../calculators/call/index.js';
import * as equity from '../calculators/equity/index.js';
import * as outs from '../calculators/outs/index.js';
import * as potOdds from '../calculators/pot-odds/index.js';
import { parseCommandLine } from './command-line.js';
import { terminalHost } from './host.js';

async function run({ OPTIONS, read, run }, line) {
  const args = new Arguments(parseCommandLine(line.split(' '), OPTIONS, ''));
  return run(await read(args), terminalHost(String));
}

test.each([
  '--pot 30 mil --call 10 mil',
  '--pot R$ 30 mil --call R$ 10 000',
  '--pot 30.000 € --call 10 k € --equity 30 %',
  '--pot 7,5bb --call 2.5 bb',
])('amounts need no quotes: %s', async (line) => {
  expect((await run(potOdds, line)).requiredEquity).toBe(0.25);
});

test('big blinds are not taken for chips', async () => {
  await expect(run(potOdds, '--pot 1000 --call 3bb')).rejects.toThrow('unit-unexpected');
});

test.each([
  ['QQ+, AK JJ', ['QQ+,AK', 'JJ']],
  ['JJ vs QQ+, AK', ['JJ', 'QQ+,AK']],
  ['AA, KK', ['AA', 'KK']],
  ['AA,KK, x JJ', ['KK+', 'JJ']],
  ['--threads 1 88 99', ['88', '99']],
])('the players of %s', async (line, hands) => {
  const { players } = await run(equity, `${line} --board 2c3c4d`);
  expect(players.map(({ hand }) => hand)).toEqual(hands);
});

test("a comma keeps a flag's range together", async () => {
  const draw = (vs) => run(outs, `AhKh --vs ${vs} --board Qh7h2c`);
  expect(await draw('QQ+, AK')).toEqual(await draw('QQ+,AK'));
  const table = '--stacks 9k 8k 7k --prizes 50/30/20 --hero 3 --villain 1 2 --hand 2c2d';
  expect((await run(call, `${table} --range AA, KK`)).ranges).toEqual(['KK+', 'KK+']);
});

const TABLE = '--stacks 20 mil 15 mil 30 mil 9 mil 40 mil --prizes 50 30 20 --hero bb';

test.each([
  ['1/2k', 1000, 2000],
  ['1 mil/2 mil', 1000, 2000],
  ['500/1k', 500, 1000],
])('blinds of %s', async (blinds, ...posted) => {
  const { players } = await run(call, `${TABLE} --villain sb --blinds ${blinds}`);
  expect(players.slice(3).map((player) => player.posted)).toEqual(posted);
});

test('seats go by position, where the table has it', async () => {
  expect((await run(call, `${TABLE} --villain utg co btn`)).villains).toEqual([1, 2, 3]);
  await expect(run(call, `${TABLE} --villain lj`)).rejects.toThrow('seat-unknown');
  const headsUp = await run(call, '--stacks 5 5 --prizes 1 --hero bb --villain btn');
  expect(headsUp.villains).toEqual([1]);
});

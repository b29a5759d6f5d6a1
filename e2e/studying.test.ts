// Bets, pots and filters, typed as players type them.
import { expect, test } from 'vitest';
import { ficha } from './command.js';

const answer = (line) => JSON.parse(ficha(`${line} --json`).stdout);
const codes = ({ warnings }) => warnings.map(({ code }) => code);

test.each([
  ['2/3', 60],
  ['pot', 90],
  ['1,5x', 135],
  ['50%', 45],
])('a bet of %s is a share of the pot', (bet, amount) => {
  expect(answer(`bet --pot 90 --bet ${bet}`)).toMatchObject({ bet: amount, warnings: [] });
});

test('a bare fraction is an amount, with a warning where it is tiny', () => {
  expect(codes(answer('bet --pot 100 --bet 0.5'))).toEqual(['bet-tiny']);
  expect(codes(answer('bet --pot 0.75 --bet 0.5'))).toEqual([]);
});

test('amounts may all be in big blinds, but not some', () => {
  expect(answer('equity AsAd KhKd --bets 10bb 20bb --pot 1.5bb').pots[0].amount).toBe(21.5);
  for (const line of ['equity AsAd KhKd --bets 10bb 20', 'bet --pot 10bb --bet 5'])
    expect(ficha(line).stderr).toContain('all of them in bb, or none');
});

test('one bet stands for all, and a comma in it is never split in silence', () => {
  expect(answer('equity AsAd KhKd 7c7d --bets 100').pots[0].amount).toBe(300);
  const result = answer('equity AsAd KhKd --bets 1,500');
  expect([result.pots[0].amount, codes(result)]).toEqual([3000, ['one-or-each']]);
});

test("kinds of hit go by players' names too", () => {
  const { streets } = answer('range 20% --board Kh7h2c --keep top pair+ oesd sets flush draw:50%');
  expect(streets[0].keep).toEqual(['top-pair+', 'open-ended', 'set', 'flush-draw:0.5']);
});

test('blockers give the kept range whole, and count what is not kept', () => {
  const { range, blockers } = answer('range AA,QQ --board Kh7h2c --keep overpair --hero AsQs');
  expect(range).toBe('AhAd,AhAc,AdAc');
  expect(blockers).toMatchObject({ range: 'AA', blocked: 3, dropped: { combos: 6, blocked: 3 } });
});

test('a backup says where its sessions and prizes are to be had', () => {
  expect(ficha('results e2e/released/backup-1.zip').stderr).toContain('give its sessions.csv');
  expect(codes(answer('review e2e/released/backup-1.zip'))).toContain('backup-prizes-unused');
});

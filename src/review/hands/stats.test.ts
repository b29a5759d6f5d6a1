import { expect, test } from 'vitest';
import { review } from '../../import.js';
import { statOf } from './stats.js';

const SEATS = ['SB', 'BB', 'UTG', 'HJ', 'CO', 'BTN'];
const BOARD = ['2c7dKs', '3c', '9h'];
const HOLES = ['AhAd', 'QhQd', 'JhJd', 'ThTd', '8h8d', '6h6d'];

/** Six seats with blinds of 1/2. `play` is moves such as "UTG r6", with "/" before each street. */
async function statsOf(hero, play, stacks = {}) {
  const streets = [...BOARD];
  const actions = play.split(', ').map((move) => {
    if (move === '/') return `d db ${streets.shift()}`;
    const [seat, [verb, ...to]] = move.split(' ');
    return `p${SEATS.indexOf(seat) + 1} ${{ f: 'f', c: 'cc', r: `cbr ${to.join('')}` }[verb]}`;
  });
  const text = `variant = "NT"
antes = [0, 0, 0, 0, 0, 0]
blinds_or_straddles = [1, 2, 0, 0, 0, 0]
min_bet = 2
starting_stacks = ${JSON.stringify(SEATS.map((seat) => stacks[seat] ?? 200))}
players = ${JSON.stringify(SEATS)}
actions = ${JSON.stringify([...HOLES.map((cards, at) => `d dh p${at + 1} ${cards}`), ...actions])}`;
  const { stats } = (await review({ files: [text], hero })).cash[0];
  return Object.entries(stats)
    .flatMap(([name, { count, chances }]) => (chances ? `${count ? '+' : '-'}${name}` : []))
    .join(' ');
}

const STEAL = 'UTG f, HJ f, CO f, BTN r5, SB f, BB c, /, BB c, BTN r4, BB f';
const THREE_BET = 'UTG r6, HJ c, CO r24, BTN f, SB f, BB f, UTG f, HJ f';
const DONK = 'UTG r6, HJ f, CO f, BTN c, SB f, BB c, /, BB r9, UTG f, BTN f';
const RAISED_CBET = 'UTG r6, HJ f, CO f, BTN c, SB f, BB c, /, BB c, UTG r9, BTN r30, BB f, UTG f';
const LIMPED = 'UTG c, HJ f, CO f, BTN r9, SB f, BB f, UTG r30, BTN f';
const SHOVE = 'UTG f, HJ f, CO f, BTN r20, SB f, BB c, /, /, /';

test.each([
  ['UTG', STEAL, '-vpip -pfr -raiseFirstIn'],
  ['CO', STEAL, '-vpip -pfr -raiseFirstIn -steal'],
  ['BTN', STEAL, '+vpip +pfr +raiseFirstIn +steal +cbet -wentToShowdown'],
  ['SB', STEAL, '-vpip -pfr +foldToSteal -threeBet'],
  ['BB', STEAL, '+vpip -pfr -foldToSteal -threeBet +foldToCbet -wentToShowdown'],
  ['UTG', THREE_BET, '+vpip +pfr +raiseFirstIn +foldToThreeBet'],
  ['HJ', THREE_BET, '+vpip -pfr -threeBet'],
  ['CO', THREE_BET, '+vpip +pfr +threeBet'],
  ['BB', THREE_BET, '-vpip -pfr'],
  ['UTG', DONK, '+vpip +pfr +raiseFirstIn -wentToShowdown'],
  ['BTN', DONK, '+vpip -pfr -threeBet -wentToShowdown'],
  ['BB', RAISED_CBET, '+vpip -pfr -threeBet -wentToShowdown'],
  ['BTN', RAISED_CBET, '+vpip -pfr -threeBet -foldToCbet -wentToShowdown'],
  ['UTG', LIMPED, '+vpip +pfr -raiseFirstIn +threeBet'],
  ['BTN', LIMPED, '+vpip +pfr +foldToThreeBet'],
  ['SB', LIMPED, '-vpip -pfr -threeBet'],
  ['BB', 'UTG f, HJ f, CO f, BTN f, SB f', ''],
])('%s in "%s"', async (hero, play, expected) => {
  expect(await statsOf(hero, play)).toBe(expected);
});

test('nobody can 3-bet without chips beyond the call, or an opponent who has some', async () => {
  const short = { BTN: 20, SB: 15 };
  expect(await statsOf('SB', SHOVE, short)).toBe('-vpip -pfr +foldToSteal');
  expect(await statsOf('BB', SHOVE, short)).toBe(
    '+vpip -pfr -foldToSteal +wentToShowdown +wonAtShowdown',
  );
  expect(await statsOf('SB', SHOVE, { BTN: 20 })).toContain('-threeBet');
  expect(await statsOf('BTN', SHOVE, short)).toContain('+wentToShowdown -wonAtShowdown');
});

test('a blind that is all in by posting gives no chance, though it is shown down', async () => {
  expect(await statsOf('BB', 'UTG f, HJ f, CO f, BTN c, SB f, /, /, /', { BB: 2 })).toBe('');
});

test("Wilson's interval is wide for few chances, and stays within 0 and 1", () => {
  const [low, high] = statOf(5, 20).interval ?? [];
  expect([low, high]).toEqual([expect.closeTo(0.1119, 4), expect.closeTo(0.4687, 4)]);
  expect(statOf(0, 10).interval).toEqual([0, expect.closeTo(0.2775, 4)]);
  expect(statOf(0, 0)).toMatchObject({ rate: null, interval: null });
});

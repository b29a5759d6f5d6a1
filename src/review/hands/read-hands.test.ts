import { expect, test } from 'vitest';
import { readHands } from '../../import.js';
import { fixtures, madeUpHands } from './testing/histories.js';
import { faultsOf } from './testing/replays.js';

async function all(options) {
  const hands = [];
  for await (const hand of readHands(options)) hands.push(hand);
  return hands;
}

const HAND = `PokerStars Hand #1: Hold'em No Limit ($0.50/$1.00 USD) - 2026/01/02 20:00:00 ET
Table 'A' 6-max Seat #1 is the button
Seat 1: Ana ($100 in chips)
Seat 2: Bia ($100 in chips)
Seat 3: Caio ($10 in chips)
Bia: posts small blind $0.50
Caio: posts big blind $1
*** HOLE CARDS ***
Dealt to Ana [Ah Kh]
Ana: raises $2 to $3
Bia: folds
Caio: calls $2
*** FLOP *** [2c 7d Ks]
Caio: checks
Ana: bets $20
Caio: calls $7 and is all-in
*** TURN *** [2c 7d Ks] [3c]
*** RIVER *** [2c 7d Ks 3c] [9h]
*** SHOW DOWN ***
Caio: shows [Qd Qc]
Ana collected $19.50 from pot
*** SUMMARY ***
Total pot $20.50 | Rake $1
`;

test('a hand has every action, and the return that its file leaves out', async () => {
  const [hand, ...repeats] = await all({ files: [HAND, HAND] });
  expect(repeats).toEqual([]);
  expect(hand).toMatchObject({ hero: 1, board: '2c7dKs3c9h', rake: 1, currency: 'USD' });
  expect(hand.players.map(({ position, net }) => [position, net])).toEqual([
    ['BTN', 9.5],
    ['SB', -0.5],
    ['BB', -10],
  ]);
  expect(hand.actions.map((action) => Object.values(action).join(' '))).toEqual([
    'preflop 2 small-blind 0.5 0.5 false',
    'preflop 3 big-blind 1 1 false',
    'preflop 1 raise 3 3 false',
    'preflop 2 fold 0 0.5 false',
    'preflop 3 call 2 3 false',
    'flop 3 check 0 0 false',
    'flop 1 bet 20 20 false',
    'flop 3 call 7 7 true',
    'flop 1 return 13 7 false',
  ]);
});

test("every fixture's actions end at the stacks that its result implies", async () => {
  const files = Object.entries(fixtures()).map(([name, text]) => new File([text], name));
  const hands = await all({ files });
  expect(hands.length).toBeGreaterThan(20);
  expect(hands.filter((hand) => faultsOf(hand).length > 0)).toEqual([]);
});

test('reading waits for the program, and ends when that stops', async () => {
  const blob = new Blob([madeUpHands(2000).text]);
  let furthest = 0;
  const slice = (from, to) => blob.slice(from, (furthest = to));
  for await (const hand of readHands({ files: [{ size: blob.size, slice }] })) if (hand) break;
  await new Promise((resume) => setTimeout(resume, 20));
  expect(furthest).toBeLessThan(blob.size / 4);
});

test('what cannot be read is told', async () => {
  const skipped = [];
  const broken = HAND.replace('#1:', '#2:').replace('$19.50', '$99');
  await all({ files: [HAND + broken], onSkipped: (skip) => skipped.push(skip) });
  expect(skipped).toEqual([{ file: '#1', line: 24, reason: 'unbalanced' }]);
  await expect(all({ files: ['hello'] })).rejects.toThrow('No hand could be read');
});

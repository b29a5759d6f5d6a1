import { expect, test } from 'vitest';
import { statesOf } from './hand-states.js';
import { playedHands, SHORT_BLIND, SIDE_POTS } from './testing/replayed.js';

const [sidePots, shortBlind] = (await playedHands(SIDE_POTS, SHORT_BLIND)).map(statesOf);

test('an all-in is shown down before the rest of the board is dealt', () => {
  expect(sidePots.map(({ event, board }) => `${event.kind ?? event} ${board.length / 2}`)).toEqual([
    ...['deal 0', 'raise 0', 'call 0', 'call 0', 'fold 0'],
    ...['board 3', 'bet 3', 'call 3', 'return 3', 'showdown 3'],
    ...['board 4', 'board 5', 'result 5'],
  ]);
  expect(sidePots.at(-1).seats.map(({ stack }) => stack)).toEqual([1700, 3000, 3000, 2800]);
});

test('the pot odds count only what the player can win', () => {
  const prices = sidePots.flatMap(({ turn }) => (turn ? [[turn.call, turn.pot]] : []));
  expect(prices).toEqual([
    [100, 250],
    [500, 750],
    [450, 1250],
    [400, 1700],
    [0, 1700],
    [1500, 3200],
  ]);
  expect(sidePots[6].pot).toBe(6200);
});

test("the main pot has the big blind's ante and the folded chips", () => {
  expect(sidePots[6].pots).toEqual([]);
  expect(sidePots[7].pots).toEqual([
    { amount: 1700, seats: [0, 1, 2] },
    { amount: 3000, seats: [1, 2] },
  ]);
});

test('a short big blind does not lower the price of a call', () => {
  expect(shortBlind[0].turn).toMatchObject({ call: 1, pot: 0.8 });
});

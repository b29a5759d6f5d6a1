import fc from 'fast-check';
import { expect, test } from 'vitest';
import { equity, nameHand, rankHand } from '../index.js';
import showdowns from './cases/showdowns.json';

test.each(showdowns)('$why', ({ game, board, hands, winners, categories }) => {
  expect(hands.map((cards) => rankHand({ cards, board, game }).category)).toEqual(categories);
  const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length });
  fc.assert(
    fc.property(
      shuffled([...'cdhs']),
      shuffled([...hands.keys()]),
      shuffled(board.match(/../g)),
      (suits, seats, cards) => {
        const relabel = (text) => text.replace(/[cdhs]/g, (suit) => suits['cdhs'.indexOf(suit)]);
        const result = equity({
          game,
          board: relabel(cards.join('')),
          players: seats.map((seat) => relabel(hands[seat])),
        });
        expect(result.winners.map((seat) => seats[seat - 1]).sort()).toEqual(winners);
        expect(result.players.map(({ category }) => category)).toEqual(
          seats.map((seat) => categories[seat]),
        );
      },
    ),
    { numRuns: 10 },
  );
});

test.each([
  [
    'Kh Kd Kc 7s 7d 7c 2h',
    'Kh Kd Kc 7s 7d',
    'Kings full of sevens',
    'Full house de reis com setes',
  ],
  ['Ah 2c 3d 4s 5h Kd Kc', '5h 4s 3d 2c Ah', 'Five-high straight', 'Sequência até o cinco'],
  ['Ah Kh Qh Jh Th 9h 8h', 'Ah Kh Qh Jh Th', 'Royal flush', 'Royal flush'],
  ['Qh 9h 7h 5h 4h 3h 2h', 'Qh 9h 7h 5h 4h', 'Queen-high flush', 'Flush de dama'],
  [
    'Jh Jd 9h 9d 6h 6d 2c',
    'Jh Jd 9h 9d 6h',
    'Two pair, jacks and nines',
    'Dois pares, valetes e noves',
  ],
  ['6h 6d 6c 6s Ah Ad Ac', '6s 6h 6d 6c Ah', 'Four of a kind, sixes', 'Quadra de seis'],
  ['Ah Jd 9c 5s 2h', 'Ah Jd 9c 5s 2h', 'Ace high', 'Carta alta, ás'],
])('%s is shown and named', (cards, five, english, portuguese) => {
  const hand = rankHand({ cards });
  expect([hand.cards.join(' '), nameHand(hand), nameHand(hand, 'pt-BR')]).toEqual([
    five,
    english,
    portuguese,
  ]);
});

test("short deck's lowest straight, and either order of trips and straight", () => {
  const cards = 'Ah 6c 7d 8s 9h 9d 9c';
  expect(rankHand({ cards, game: 'shortdeck' })).toMatchObject({
    cards: ['9h', '8s', '7d', '6c', 'Ah'],
    tripsBeatStraight: false,
  });
  expect(rankHand({ cards, game: 'shortdeck', tripsBeatStraight: true }).category).toBe(
    'three-of-a-kind',
  );
});

test('hi-lo gives the low, or says that there is none', () => {
  expect(rankHand({ cards: 'As2sKdKh', board: '3s4d8dKcQs', game: 'omaha-hilo' }).low).toEqual([
    '8d',
    '4d',
    '3s',
    '2s',
    'As',
  ]);
  expect(rankHand({ cards: 'As2sKdKh', board: '3s4d9dKcQs', game: 'omaha-hilo' }).low).toBeNull();
});

test.each(['10h', 'th', 'TH', 'T♥', 'T♡', '10♥\ufe0f', 'T ♥'])('%s is the ten of hearts', (ten) => {
  expect(rankHand({ cards: `[Ah,Kh] qhJ♥${ten}` }).cards).toEqual(['Ah', 'Kh', 'Qh', 'Jh', 'Th']);
});

test('dashes, slashes and bars may part the cards of a board', () => {
  expect(rankHand({ cards: 'AhKh', board: 'Qh-Jh-2c / 3d | Th' }).category).toBe('straight-flush');
});

test.each([
  [{ cards: '2c 3c 4c 5d 1h' }, '"1h" is not a card'],
  [{ cards: '2c 3c 4c 5d Ax' }, '"Ax" is not a card'],
  [{ cards: '2c 3c 4c AhK' }, '"AhK" is not a card'],
  [{ cards: '2c 3c 4c 5d 11h' }, '"11h" is not a card'],
  [{ cards: '2c 3c 4c 5d Ao' }, 'English initials'],
  [{ cards: '2c 3c 4c Th 10h' }, 'T♥ is given twice (cards)'],
  [{ cards: 'Ah Kd', board: 'a♥ 2c 3c' }, 'A♥ is given twice (cards and board)'],
  [{ cards: '2c 3c 4c 5d' }, '5 to 7 cards are needed, not 4'],
  [{ cards: '2c3c4c5c6c7c8c9c' }, 'not 8'],
  [{ cards: 'AhKh', board: '2c3c4c', game: 'omaha' }, 'set game to holdem'],
  [{ cards: 'AhKhQhJh', board: 'Th3c4c' }, 'set game to omaha'],
  [{ cards: 'AhKhQhJh', game: 'omaha' }, 'board: 3 to 5 cards'],
  [{ cards: 'Ah Kh Qh Jh 5h', game: 'shortdeck' }, '"5h" is not in a short deck'],
  [{ cards: 'Ah Kh Qh Jh 5h', tripsBeatStraight: true }, 'only when game is shortdeck'],
  [{ card: 'Ah' }, 'There is no option "card"'],
])('%j is refused', (options, message) => expect(() => rankHand(options)).toThrow(message));

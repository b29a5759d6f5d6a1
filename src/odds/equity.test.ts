import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { completeJob } from '../base/job.js';
import { CLASSES, formatClass } from '../cards/combos.js';
import { HAND_ORDER } from '../cards/generated/hand-order.js';
import { equity } from '../index.js';
import weighted from './cases/equity-weighted.json';
import cases from './cases/equity.json';
import { checkEquity, equityJob } from './equity-job.js';

const of = (players, more = {}) => equity({ players: players.split(' '), ...more });
const percents = (result, digits = 2) =>
  result.players.map((player) => Number((100 * player.equity).toFixed(digits)));

test.each([...cases, ...weighted])('$game $players on $board', (known) => {
  const { game, players, board, dead, tripsBeatStraight, equities, wins, ties, total } = known;
  const result = equity({ game, players, board, dead, tripsBeatStraight });
  expect(result.method).toBe('exact');
  expect(result.players.map((player) => player.equity)).toEqual(
    equities.map((value) => expect.closeTo(value, 11)),
  );
  if (total) expect(result.deals).toBe(total);
  if (wins)
    expect(result.players.map((player) => [player.wins, player.ties])).toEqual(
      wins.map((count, at) => [count, ties[at]]),
    );
});

test.each([
  ['AhKh QsQd', {}, [46.21, 53.79]],
  ['Qs9s random', { board: 'Qh7d4c2sJd' }, [86.87, 13.13]],
  ['AhQc AsQd JcTc', { board: 'Kh7d2c9s' }, [35.71, 35.71, 28.57]],
  ['AhAdAcKs 2c2d7h8s', { board: '9c6d2hJs', game: 'omaha' }, [2.5, 97.5]],
  ['JhJs TT+', {}, [34.96, 65.04]],
  ['AK AA,QQ', { board: 'Kh7d2c9s3h' }, [66.67, 33.33]],
  ['AA 22,QQ:0.01', {}, [82.21, 17.79]],
  ['[Ah,Kh] A♠K♠', {}, [50, 50]],
])('%s %j', (players, more, expected) => expect(percents(of(players, more))).toEqual(expected));

test('the preflop figures that players learn', () => {
  const [aces] = of('AA KK').players;
  expect([aces.win, aces.tie, aces.equity].map((value) => (100 * value).toFixed(1))).toEqual([
    '81.7',
    '0.5',
    '81.9',
  ]);
  expect([percents(of('AA AKs'), 0), percents(of('KK AKs'), 0)]).toEqual([
    [88, 12],
    [66, 34],
  ]);
  const against = [...'23456789TJQKA'].map((rank) => percents(of(`AKo ${rank}${rank}`), 0)[0]);
  expect(against).toEqual([47, 47, 46, 45, 45, 45, 45, 45, 43, 43, 43, 30, 7]);
});

describe('the generated tables agree with the engine', () => {
  test('preflop counts', () => {
    const term = fc
      .tuple(fc.nat(CLASSES - 1), fc.constantFrom(1, 0.5, 0.07))
      .map(([at, weight]) => `${formatClass(at)}:${weight}`);
    const range = fc.array(term, { minLength: 4, maxLength: 6 }).map((terms) => terms.join());
    const rounded = (result) =>
      JSON.stringify(result, (_, value) =>
        typeof value === 'number' ? value.toPrecision(9) : value,
      );
    fc.assert(
      fc.property(range, range, (first, second) => {
        const options = { players: [first, second], byHand: true };
        expect(rounded(equity(options))).toBe(
          rounded(completeJob(equityJob(checkEquity(options)))),
        );
      }),
      { numRuns: 25 },
    );
  });

  test.each(['holdem', 'shortdeck'])('the order of %s hands', (game) => {
    const { hands } = of('random random', { game, byHand: true }).players[0];
    expect(HAND_ORDER[game].map(formatClass)).toEqual(
      Object.keys(hands).sort((a, b) => hands[b].equity - hands[a].equity),
    );
  });
});

test('equity after each next card is that of the longer board', () => {
  const { nextCards } = of('KK,AhQh 77,98s', { board: 'Kh7h2c', nextCards: true });
  expect(nextCards).toHaveLength(49);
  for (const { card, equities } of nextCards) {
    expect(equities).toEqual(
      of('KK,AhQh 77,98s', { board: `Kh7h2c${card}` }).players.map((player) => player.equity),
    );
  }
  expect(
    of('KK 77', { board: 'KhKd2c', nextCards: true }).nextCards.map(({ card }) => card),
  ).not.toContain('Ks');
});

test('a showdown is exact whatever the method, and shows the cards', () => {
  expect(of('AsKd AhKc QsQd', { board: 'Ks9h7c4d2s', method: 'simulation' })).toMatchObject({
    method: 'exact',
    winners: [1, 2],
    players: [
      { cards: ['Ks', 'Kd', 'As', '9h', '7c'], margin: 0 },
      { category: 'pair' },
      { equity: 0 },
    ],
  });
});

test('options that an exact answer leaves unused are reported', () => {
  expect(of('AA KK', { trials: 1000 }).warnings).toEqual([
    { code: 'option-unused', details: { field: 'trials' } },
  ]);
});

const times = (text, count) => Array(count).fill(text).join(' ');

test.each([
  ['AhKh', {}, 'add: random'],
  [times('random', 11), {}, '2 to 10'],
  [`AhKhQhJhTh9h ${times('random', 7)}`, { game: 'omaha' }, 'take 53 cards'],
  ['AhKh AhQd', {}, 'A♥ is given twice (Player 1 and Player 2)'],
  ['AhKh QsQd', { dead: 'Qd' }, 'Q♦ is given twice (Player 2 and dead)'],
  ['AhKh QsQd', { board: '2c3c' }, 'not 2'],
  ['AhKh QsQd', { board: '2c3c4c5c6c7c' }, 'not 6'],
  ['AhKhQhJh QsQd', {}, 'set game to omaha'],
  ['as QsQd', {}, '"as" has 1'],
  ['AhK QsQd', {}, '"AhK"'],
  ['AhKhQhJh 2c3c4c5c6c', { game: 'omaha' }, 'same number'],
  ['AhKhQhJh AKs', { game: 'omaha' }, "Hold'em shorthand"],
  ['AhAs KhKs AA AA', {}, 'no legal deal'],
  ['AA AA', { dead: 'As' }, 'no legal deal'],
  ['AA AA AA', {}, 'no legal deal'],
  ['AA AA AA', { board: '2c3c4c' }, 'no legal deal'],
  ['AA AA AA', { method: 'simulation' }, 'no legal deal'],
  [times('A2+,K2+', 9), {}, 'no legal deal'],
  [times('TT+', 10), { dead: 'As' }, 'no legal deal'],
  [times('TT+', 9), { dead: 'AsKs' }, 'No legal deal was found'],
  [times('random', 4), { method: 'exact' }, 'too large for an exact answer: about 10^18 deals'],
  ['AsAhKsKh random random', { method: 'exact', game: 'omaha' }, 'too large'],
  ['AA KK', { trials: 0 }, 'at least 1'],
  ['AA KK', { trials: 1.5 }, 'whole number'],
  ['AA KK', { trials: 1e12 }, 'at most 1,000,000,000'],
  ['AA KK', { nextCards: true }, 'needs 3 or 4 cards'],
  ['AhKh QsQd', { byHand: true }, 'needs a player with'],
])('%s %j is refused', (players, more, message) =>
  expect(() => of(players, more)).toThrow(message),
);

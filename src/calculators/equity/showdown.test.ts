import { expect, test } from 'vitest';
import type { GameName } from '../../cards/game.js';
import { createLocale } from '../../i18n/locale.js';
import { equity, rankHand } from '../../index.js';
import { holdingName } from './holding.js';
import { equityReport } from './report.js';
import { whyWon } from './showdown.js';

const english = createLocale('en');
const ask = (players: string, board: string, game?: GameName) =>
  equity({ players: players.split(' '), board, game });

test.each([
  ['AhKd AsQd', 'Ad7c2c9d4s', 'The kicker decides: king beats queen.'],
  ['Ah9h As8d', 'AdKcQc3d2s', 'The kicker decides: nine beats eight.'],
  ['2h2d AsQd AhKd', 'Ad7c3c9d4s', 'The kicker decides: king beats queen.'],
  ['AhKd AsKs AcQd', 'Ad7c3c9d4s', 'The kicker decides: king beats queen.'],
  ['Ah2d Kh3d', '9c9d9h9s4s', 'The kicker decides: ace beats king.'],
  ['Ah5h As4d', 'AdKcQc9d7s', 'Their best five are equal, and suits break no tie.'],
  ['AhAd 2c3c', '5s6d7h8c9d', 'The board plays: no hand improves on it.'],
  ['Qh2d Jh3d', 'AhKh7h4h9s', "The flush's third card decides: queen beats jack."],
  ['AhKd Ac7d', 'AdKc7c3d2s', 'Next best: two pair, aces and sevens.'],
  ['6h7d AcKd', '2d3c4c5dJs', 'Next best: five-high straight.'],
  ['AhKh QsQd', 'Qh7h2c3s9h', 'Next best: three of a kind, queens.'],
])('%s on %s: %s', (players, board, why) => {
  expect(whyWon(ask(players, board), english)).toBe(why);
});

test('hi-lo names who took each half', () => {
  const why = (players: string, board: string): string =>
    whyWon(ask(players, board, 'omaha-hilo'), english);
  expect(why('As2sJdJh KdKhQcTc', '3s4d8dKc9h')).toBe(
    'K♦ K♥ Q♣ T♣ takes the high: three of a kind, kings. A♠ 2♠ J♦ J♥ takes the low: 8-4-3-2-A.',
  );
  expect(why('As2sJdJh Ad2dKdKh', '3s4c8cKc9h')).toContain('share the low: 8-4-3-2-A.');
  expect(why('As2sJdJh KdKhQcTc', '3s4d9dKc9h')).toContain('Nobody has a low.');
});

test('the command says why, and counts one deal as one', () => {
  const { blocks } = equityReport(ask('AhKd AsQd', 'Ad7c2c9d4s'), createLocale('pt-BR'));
  expect(blocks.why).toBe('O kicker decide: rei ganha de dama.');
  const oneDeal = equityReport(ask('AhKd AsQd,AdQd', 'Ad7c2c9d4s'), english);
  expect(oneDeal.blocks.method).toContain('over the one deal.');
});

test("the low's cards are not left over", () => {
  const hand = rankHand({ cards: 'As2sKdKh', board: '3s4d8dKcQh', game: 'omaha-hilo' });
  expect(hand.unused).toEqual([]);
});

test.each([
  ['AhKh', 'Jh7h2c', 'Flush draw, two overcards'],
  ['KsKd', 'Jh7h2c', 'Overpair'],
  ['8c8d', 'Jh7h2c', 'Pair of eights'],
  ['9c4d', 'Jh7h2c', 'Jack high'],
  ['AhKh', '', 'Suited'],
])('%s on "%s" holds: %s', (hand, board, name) => {
  expect(holdingName({ game: 'holdem', board: board.match(/../g) ?? [] }, hand, english)).toBe(
    name,
  );
});

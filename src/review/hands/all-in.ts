// What an all-in was worth on average: each pot, after rake, times the hero's exact equity in it.
// Equity is taken when the betting ends, since nothing that a player does can change it from there.
import { deckWithout, type Card } from '../../cards/card.js';
import { checkGame, resolvedGame, type Game, type ResolvedGame } from '../../cards/game.js';
import { contenders, potOf, potsOf, wentAllIn } from '../../import/hands/balance.js';
import { netOf, paidBy, type Hand, type Player } from '../../import/hands/hand.js';
import { matchupEngine } from '../../odds/engines/matchups.js';
import { NO_EXTRAS } from '../../odds/plan.js';
import { SHARE } from '../../odds/tally.js';
import { tidySum } from '../sample.js';
import { formatCards, fromCents, streetOf, type ListedHand, type Street } from './listed.js';

/** Amounts are money in a cash game, and chips in a tournament. */
export interface Showdown extends ResolvedGame {
  currency: string | null;
  /** With `board` and `game`, options for `equity`. The hero is first; an unseen hand is "random". */
  players: string[];
  /** The board when the betting ended. */
  board: string;
  street: Street;
  /** The first board as it ran out, and how many were dealt. */
  finalBoard: string;
  runs: number;
  /** The seats of `players` after the hero. */
  villains: number[];
  /** The pots that the hero played for, after rake, and their sum. */
  pots: { amount: number; equity: number | null }[];
  pot: number;
  /** The hero's share of `pot` on average. Null if a hand was not shown. */
  equity: number | null;
  net: number;
  /** The hero's net on average. On the river, or with a hand not shown, it is `net`. */
  expected: number;
  /** `net` less `expected`, and the same in big blinds. */
  luck: number;
  luckBb: number;
  cashedOut: boolean;
}

export type AllIn = ListedHand & Showdown;

/** The first hand's share. Hands that are shown but not in this pot are dead cards. */
function equityOf(game: Game, hands: Card[][], board: Card[], dead: Card[]): number {
  const seats = hands.map((cards) => ({ text: '', cards }));
  const deck = deckWithout(game, board.concat(dead, ...hands));
  const spot = { game, seats, board, dead, deck, handSize: hands[0].length };
  const { figures, weight } = matchupEngine(spot, NO_EXTRAS, 1).run(0);
  return figures[SHARE] / weight;
}

/** Undefined unless the hero went all in. */
export function showdownOf(
  hand: Hand,
  hero: Player,
  tripsBeatStraight: boolean,
): Showdown | undefined {
  if (!wentAllIn(hand, hero)) return undefined;
  const game = checkGame({
    game: hand.game,
    tripsBeatStraight: tripsBeatStraight && hand.game === 'shortdeck',
  });
  const board = hand.board.slice(0, hand.boardAtLastBet);
  const live = [hero, ...contenders(hand).filter((player) => player !== hero)];
  const kept = 1 - (hand.rake + hand.fees) / potOf(hand);

  const pots = potsOf(hand)
    .filter(({ players }) => players.includes(hero))
    .map(({ amount, players }) => {
      const hands = live.filter((player) => players.includes(player)).map(({ cards }) => cards);
      const dead = live.filter((player) => !players.includes(player)).flatMap(({ cards }) => cards);
      const known = hands.every(({ length }) => length > 0 && length === hero.cards.length);
      const equity = hands.length === 1 ? 1 : known ? equityOf(game, hands, board, dead) : null;
      return { amount: tidySum(fromCents(amount * kept)), equity };
    });
  const pot = tidySum(pots.reduce((sum, { amount }) => sum + amount, 0));
  const share = pots.reduce((sum, { amount, equity }) => sum + amount * (equity ?? 0), 0);
  const known = pot > 0 && pots.every(({ equity }) => equity !== null);
  const net = fromCents(netOf(hero));
  const expected = known && board.length < 5 ? tidySum(share - fromCents(paidBy(hero))) : net;
  return {
    ...resolvedGame(game),
    currency: hand.currency ?? null,
    players: live.map(({ cards }) => formatCards(cards) || 'random'),
    board: formatCards(board),
    street: streetOf(board.length),
    finalBoard: formatCards(hand.board),
    runs: hand.runs,
    villains: live.slice(1).map((player) => hand.players.indexOf(player) + 1),
    pots,
    pot,
    equity: known ? Math.min(1, share / pot) : null,
    net,
    expected,
    luck: tidySum(net - expected),
    luckBb: tidySum((net - expected) / fromCents(hand.bigBlind)),
    cashedOut: hero.cashOut !== 0,
  };
}

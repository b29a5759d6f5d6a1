// From what an engine counted to what a player reads.
import { bestHand } from '../cards/best-hand.js';
import { CLASS_COMBOS, COMBOS, formatClass, formatCombo } from '../cards/combos.js';
import { CATEGORIES, type Category } from '../cards/game.js';
import { orderingOf } from '../cards/ordering.js';
import { effectiveDeals, marginOf } from './engines/margin.js';
import type { HandEquity, PlayerEquity } from './equity-types.js';
import { seatSize, unknownSeats, type EquitySpot } from './spot.js';
import {
  CATEGORY,
  FIGURES,
  HIGH,
  LOW,
  QUARTERED,
  SHARE,
  TIE,
  WIN,
  type Tally,
  type Wants,
} from './tally.js';

/** Above the rounding left by cancelling weights, and below one deal in all that can be counted. */
const ROUNDING = 1e-13;

function fraction(part: number, whole: number): number {
  const value = part / whole;
  return value < ROUNDING ? 0 : value > 1 - ROUNDING ? 1 : value;
}

const isSampled = (tally: Tally): boolean => tally.moments.length > 0;

export const isShowdown = (spot: EquitySpot): boolean =>
  spot.board.length === 5 && unknownSeats(spot).length === 0;

export function equityOf(tally: Tally, player: number): { equity: number; margin: number } {
  return {
    equity: fraction(tally.figures[FIGURES * player + SHARE], tally.weight),
    margin: isSampled(tally) ? marginOf(tally, player) : 0,
  };
}

function handEquities(tally: Tally, player: number): PlayerEquity['hands'] {
  const of = (combos: number[]): HandEquity => {
    const sum = (values: Float64Array): number =>
      combos.reduce((total, combo) => total + values[COMBOS * player + combo], 0);
    const equity = fraction(sum(tally.handShares), sum(tally.handWeights));
    const frequency = sum(tally.handWeights) / tally.weight;
    const deals = isSampled(tally) ? frequency * effectiveDeals(tally) : Infinity;
    const margin = Math.min(
      1,
      Math.max(1.96 * Math.sqrt((equity * (1 - equity)) / deals), 3 / deals),
    );
    return { equity, frequency, margin };
  };
  const hands: PlayerEquity['hands'] = {};
  CLASS_COMBOS.forEach((members, handClass) => {
    const dealt = members.filter((combo) => tally.handWeights[COMBOS * player + combo] > 0);
    if (dealt.length === 0) return;
    const combos = Object.fromEntries(dealt.map((combo) => [formatCombo(combo), of([combo])]));
    hands[formatClass(handClass)] = { ...of(dealt), combos };
  });
  return hands;
}

export function playerEquity(
  spot: EquitySpot,
  wants: Wants,
  tally: Tally,
  player: number,
): PlayerEquity {
  const { game, board } = spot;
  const seat = spot.seats[player];
  const count = (figure: number): number => tally.figures[FIGURES * player + figure];
  const chance = (figure: number): number => fraction(count(figure), tally.weight);
  const { equity, margin } = equityOf(tally, player);
  const result: PlayerEquity = {
    hand: seat.text,
    combos: seatSize(spot, seat),
    equity,
    win: chance(WIN),
    tie: chance(TIE),
    margin,
  };
  if (seat.usesTop) result.ordering = orderingOf(spot.handSize);
  if (!isSampled(tally) && tally.weight === tally.deals)
    Object.assign(result, { wins: count(WIN), ties: count(TIE) });
  if (game.splitsLow)
    result.hiLo = { high: chance(HIGH), low: chance(LOW), quartered: chance(QUARTERED) };
  if (seat.cards && isShowdown(spot)) Object.assign(result, bestHand(game, seat.cards, board));
  if (wants.byHand && seat.range) result.hands = handEquities(tally, player);
  if (wants.categories) {
    const chances = CATEGORIES.map((category, at) => [category, chance(CATEGORY + game.tiers[at])]);
    result.categories = Object.fromEntries(chances) as Record<Category, number>;
  }
  return result;
}

// The exact chance of each order of several Hold'em hands or narrow ranges before the flop. As in
// the equity engines, boards are counted by their ranks and flushes are a correction for each suit,
// so deals with the same ranks, or the same cards in a suit, share that work.
import { rankOf, suitMask, type Card } from '../../cards/card.js';
import { cardsOf } from '../../cards/combos.js';
import type { Game } from '../../cards/game.js';
import { FIRST_PATTERN, withRankTable } from '../../cards/patterns.js';
import { combosIn } from '../../cards/range.js';
import { highTable } from '../../cards/strength-table.js';
import { flushTable, RANK_COUNT } from '../../cards/strength.js';
import { rangeOf, type EquitySpot } from '../../odds/spot.js';
import { beatsOf, orderCode, type Order } from './orders.js';

// Within both of these, counting takes about as long as a simulation.
const MOST_DEALS = 50_000;
const MOST_CORRECTIONS = 4_000;
/** Above the rounding left by cancelling weights. */
const ROUNDING = 1e-13;

/** The deals with the same ranks: their weight, and that of each way to hold one suit. */
interface Group {
  hands: Card[][];
  weight: number;
  suits: Map<string, { held: number[]; weight: number }>;
}

/** Undefined if the deals are too many to count quickly. */
function groupDeals({ seats }: EquitySpot): Group[] | undefined {
  const ranges = seats.map(rangeOf);
  const members = ranges.map(combosIn);
  if (members.reduce((deals, { length }) => deals * length, 1) > MOST_DEALS) return undefined;
  const groups = new Map<string, Group>();
  const add = (hands: Card[][], weight: number): void => {
    const ranks = hands.flat().map(rankOf).join();
    const group: Group = groups.get(ranks) ?? { hands, weight: 0, suits: new Map() };
    groups.set(ranks, group);
    group.weight += weight;
    for (let suit = 0; suit < 4; suit++) {
      const held = hands.map((cards) => suitMask(cards, suit));
      const key = held.join();
      group.suits.set(key, { held, weight: weight + (group.suits.get(key)?.weight ?? 0) });
    }
  };
  const deal = (hands: Card[][], weight: number): void => {
    const seat = hands.length;
    if (seat === seats.length) return add(hands, weight);
    const gone = hands.flat();
    for (const combo of members[seat]) {
      const cards = cardsOf(combo);
      if (cards.some((card) => gone.includes(card))) continue;
      deal([...hands, cards], weight * ranges[seat][combo]);
    }
  };
  deal([], 1);
  const found = [...groups.values()];
  const corrections = found.reduce((count, { suits }) => count + suits.size, 0);
  return corrections * seats.length <= MOST_CORRECTIONS ? found : undefined;
}

/** Visits each way to add `count` ranks to a pattern, with the ways to draw them from `left`. */
function drawRanks(
  left: Int32Array,
  start: number,
  count: number,
  visit: (pattern: number, ways: number) => void,
): void {
  const withRank = withRankTable();
  const draw = (pattern: number, toCome: number, lowest: number, ways: number): void => {
    if (toCome === 0) return visit(pattern, ways);
    for (let rank = lowest; rank < 13; rank++) {
      let longer = pattern;
      let choices = ways;
      for (let copies = 1; copies <= toCome && copies <= left[rank]; copies++) {
        longer = withRank[13 * longer + rank];
        choices = (choices * (left[rank] - copies + 1)) / copies;
        draw(longer, toCome - copies, rank + 1, choices);
      }
    }
  };
  draw(start, count, 0, 1);
}

/** Adds the weight of a group's showdowns to `weights`, by the code of their order. */
function countGroup(game: Game, group: Group, weights: Float64Array): void {
  const rows = group.hands.map((cards) => highTable(game).handRow(cards));
  const flushes = flushTable(game);
  const [strengths, flushed] = [new Int32Array(rows.length), new Int32Array(rows.length)];
  const orderOn = (pattern: number): number => {
    for (let hand = 0; hand < rows.length; hand++) {
      strengths[hand] = Math.max(rows[hand][pattern], flushed[hand]);
    }
    return orderCode(strengths);
  };

  const left = new Int32Array(13).fill(4);
  for (const card of group.hands.flat()) left[rankOf(card)]--;
  const plainOrders = new Int32Array(FIRST_PATTERN[6]);
  drawRanks(left, 0, 5, (pattern, ways) => {
    weights[(plainOrders[pattern] = orderOn(pattern))] += ways * group.weight;
  });

  for (const { held, weight } of group.suits.values()) {
    const taken = held.reduce((a, b) => a | b);
    const offSuit = left.map((cards, rank) => cards - 1 + ((taken >> rank) & 1));
    const needed = 5 - Math.max(...held.map((ranks) => RANK_COUNT[ranks]));
    const correct = (pattern: number, ways: number): void => {
      weights[plainOrders[pattern]] -= ways * weight;
      weights[orderOn(pattern)] += ways * weight;
    };
    for (let suited = 0; suited < 1 << 13; suited++) {
      const count = RANK_COUNT[suited];
      if (suited & taken || count < needed || count > 5) continue;
      let pattern = 0;
      for (let rank = 0; rank < 13; rank++) {
        if ((suited >> rank) & 1) pattern = withRankTable()[13 * pattern + rank];
      }
      held.forEach((ranks, hand) => (flushed[hand] = flushes[ranks | suited]));
      drawRanks(offSuit, pattern, 5 - count, correct);
    }
  }
}

/** None if there is no legal deal, and undefined if the ranges are too wide to count quickly. */
export function countedOrders(spot: EquitySpot): Order[] | undefined {
  const groups = groupDeals(spot);
  if (!groups) return undefined;
  const hands = spot.seats.length;
  const weights = new Float64Array(hands ** hands);
  for (const group of groups) countGroup(spot.game, group, weights);
  const total = weights.reduce((a, b) => a + b);
  return [...weights].flatMap((weight, code) =>
    weight > ROUNDING * total ? [{ beats: beatsOf(code, hands), chance: weight / total }] : [],
  );
}

// Exact equity by going through the legal deals, for known hands and for any number of ranges.
// Deals are taken in groups with the same ranks, which share one count of the boards without
// flushes. A suit's correction depends only on which of the cards are in that suit, so a few of
// those serve the whole group too.
import { rankOf, suitMask, type Card } from '../../cards/card.js';
import { cardsOf, COMBOS, RANK_PAIR } from '../../cards/combos.js';
import { combosIn } from '../../cards/range.js';
import { RANK_COUNT } from '../../cards/strength.js';
import { runoutsPerDeal, type Seat, type EquitySpot } from '../spot.js';
import {
  emptyTally,
  FIGURES,
  partsFor,
  SHARE,
  type Engine,
  type Tally,
  type Wants,
} from '../tally.js';
import { Runouts } from './runouts.js';

const SUITS = [0, 1, 2, 3];

interface Hand {
  cards: Card[];
  /** Its place in a range, or -1 for a known hand. */
  combo: number;
  weight: number;
  /** For each suit, the ranks held in it, and two bits that tell that holding from the group's others. */
  masks: number[];
  codes: number[];
}

function handOf(cards: Card[], combo: number, weight: number): Hand {
  const masks = SUITS.map((suit) => suitMask(cards, suit));
  const code = (mask: number, suit: number): number =>
    cards.length > 2
      ? suit
      : ((mask >> rankOf(cards[0])) & 1) + 2 * ((mask >> rankOf(cards[1])) & 1);
  return { cards, combo, weight, masks, codes: masks.map(code) };
}

/** A seat's hands, in groups with the same ranks. */
function groupsOf({ cards, range }: Seat): Hand[][] {
  if (!range) return [[handOf(cards ?? [], -1, 1)]];
  const groups: Hand[][] = [];
  for (const combo of combosIn(range)) {
    (groups[RANK_PAIR[combo]] ??= []).push(handOf(cardsOf(combo), combo, range[combo]));
  }
  return Object.values(groups);
}

/** For each suit, the first suit with the same board and dead cards, which it can stand in for. */
function suitKinds({ board, dead }: EquitySpot): number[] {
  const known = SUITS.map((suit) => (suitMask(board, suit) << 13) | suitMask(dead, suit));
  return known.map((cards) => known.indexOf(cards));
}

class GroupCounter {
  private readonly runouts: Runouts;
  private readonly kinds: number[];
  private readonly boardMasks: number[];
  /** The ranks of each suit, and the cards of each rank, that are neither on the board nor dead. */
  private readonly freeMasks: number[];
  private readonly freeCards = new Uint8Array(13);
  private readonly width: number;

  // The deal so far: its hands, and by suit the ranks that they hold and their codes.
  private readonly hands: Hand[] = [];
  private readonly held = new Int32Array(4);
  private readonly keys = new Int32Array(4);

  // The group's counts, `width` figures each: the plain one, then a correction for each key.
  private readonly slots = new Map<number, number>();
  private counts: Float64Array;
  private weights: number[] = [];
  private readonly dealSlots = new Int32Array(4);

  constructor(
    private readonly spot: EquitySpot,
    private readonly wants: Wants,
  ) {
    const { board, seats, deck } = spot;
    this.runouts = new Runouts(spot, wants);
    const free = deck.concat(...seats.map(({ cards }) => cards ?? []));
    for (const card of free) this.freeCards[rankOf(card)]++;
    this.freeMasks = SUITS.map((suit) => suitMask(free, suit));
    this.boardMasks = SUITS.map((suit) => suitMask(board, suit));
    this.kinds = suitKinds(spot);
    this.width = FIGURES * seats.length;
    this.counts = new Float64Array(5 * this.width);
  }

  /** Counts every legal deal of one hand from each group. The tally is per runout until scaled. */
  count(groups: Hand[][], tally: Tally): void {
    this.weights.length = 0;
    this.deal(groups, 0, 1, tally);
    const { counts, weights, width } = this;
    for (let slot = 0; slot < weights.length; slot++) {
      for (let at = 0; at < width; at++)
        tally.figures[at] += weights[slot] * counts[slot * width + at];
    }
  }

  private deal(groups: Hand[][], player: number, weight: number, tally: Tally): void {
    if (player === groups.length) return this.countDeal(weight, tally);
    const { held, keys } = this;
    for (const hand of groups[player]) {
      const { masks, codes } = hand;
      if ((held[0] & masks[0]) | (held[1] & masks[1]) | (held[2] & masks[2]) | (held[3] & masks[3]))
        continue;
      this.hands[player] = hand;
      for (let suit = 0; suit < 4; suit++) {
        held[suit] ^= masks[suit];
        keys[suit] = (keys[suit] << 2) | codes[suit];
      }
      this.deal(groups, player + 1, weight * hand.weight, tally);
      for (let suit = 0; suit < 4; suit++) {
        held[suit] ^= masks[suit];
        keys[suit] >>= 2;
      }
    }
  }

  private countDeal(weight: number, tally: Tally): void {
    const { weights, dealSlots } = this;
    if (weights.length === 0) this.countRanks();
    weights[0] += weight;
    for (let suit = 0; suit < 4; suit++) {
      const key = 4 * this.keys[suit] + this.kinds[suit];
      dealSlots[suit] = this.slots.get(key) ?? this.countSuit(suit, key);
      weights[dealSlots[suit]] += weight;
    }
    tally.deals++;
    tally.weight += weight;
    if (!this.wants.byHand) return;

    this.hands.forEach(({ combo }, player) => {
      if (combo < 0) return;
      const at = FIGURES * player + SHARE;
      let share = this.counts[at];
      for (let suit = 0; suit < 4; suit++) share += this.counts[dealSlots[suit] * this.width + at];
      tally.handShares[COMBOS * player + combo] += weight * share;
      tally.handWeights[COMBOS * player + combo] += weight;
    });
  }

  private newSlot(): number {
    const slot = this.weights.push(0) - 1;
    if (slot * this.width === this.counts.length) {
      const larger = new Float64Array(2 * this.counts.length);
      larger.set(this.counts);
      this.counts = larger;
    }
    this.counts.fill(0, slot * this.width, (slot + 1) * this.width);
    return slot;
  }

  private countRanks(): void {
    this.slots.clear();
    this.newSlot();
    const hands = this.hands.map(({ cards }) => cards);
    this.runouts.countPlain(hands, this.freeCards, this.counts, 0);
  }

  private countSuit(suit: number, key: number): number {
    const slot = this.newSlot();
    this.slots.set(key, slot);
    let most = 0;
    this.hands.forEach(({ masks }, player) => {
      this.runouts.suited[player] = masks[suit];
      most = Math.max(most, RANK_COUNT[masks[suit]]);
    });
    const needed = 5 - Math.min(most, 2);
    const dealt = this.boardMasks[suit];
    const { game, board } = this.spot;
    if ((game.omaha && most < 2) || RANK_COUNT[dealt] + 5 - board.length < needed) return slot;
    const free = this.freeMasks[suit] & ~this.held[suit];
    this.runouts.correctSuit(dealt, free, needed, this.counts, slot * this.width);
    return slot;
  }
}

/** Rough microseconds, by cards to come: to evaluate a player's patterns, and to correct a suit. */
const PATTERNS_COST = [0.3, 0.3, 0.6, 0, 0, 7];
const SUIT_COST = [0.2, 0.3, 0.6, 0, 0, 20];
const DEAL_COST = 0.11;

function estimateSeconds(
  spot: EquitySpot,
  seats: Hand[][][],
  tuples: number,
  deals: number,
): number {
  const toCome = 5 - spot.board.length;
  const players = seats.length;
  const live = Math.min(tuples, deals);
  const holdings = (group: Hand[]): number => new Set(group.flatMap(({ codes }) => codes)).size;
  const keys = seats.reduce(
    (product, groups) => product * groups.reduce((sum, group) => sum + holdings(group), 0),
    new Set(suitKinds(spot)).size,
  );
  const corrections = Math.min(keys, 4 * deals);
  const suitCost = SUIT_COST[toCome] * (spot.game.lowestRank ? 0.2 : 1) + 0.002 * 2 ** players;
  return (
    1e-6 *
    (0.2 * tuples +
      live * players * PATTERNS_COST[toCome] +
      corrections * suitCost +
      deals * DEAL_COST)
  );
}

/** `deals` is about how many legal deals there are. */
export function matchupEngine(spot: EquitySpot, wants: Wants, deals: number): Engine {
  const seats = spot.seats.map(groupsOf);
  const tuples = seats.reduce((product, groups) => product * groups.length, 1);
  const seconds =
    estimateSeconds(spot, seats, tuples, deals) * (wants.categories ? 1 + seats.length : 1);
  const parts = partsFor(seconds, tuples);
  return {
    seconds,
    parts,
    run(part) {
      const counter = new GroupCounter(spot, wants);
      const tally = emptyTally(seats.length, wants);
      for (let tuple = part; tuple < tuples; tuple += parts) {
        let rest = tuple;
        const pick = (groups: Hand[][]): Hand[] => {
          const group = groups[rest % groups.length];
          rest = Math.floor(rest / groups.length);
          return group;
        };
        counter.count(seats.map(pick), tally);
      }
      const runouts = runoutsPerDeal(spot);
      const handWeights = tally.handWeights.map((weight) => weight * runouts);
      return {
        ...tally,
        deals: tally.deals * runouts,
        weight: tally.weight * runouts,
        handWeights,
      };
    },
  };
}

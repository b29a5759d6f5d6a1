// Real cards for everyone but the hero, and a board. The hero's hands are then drawn from what is
// left, so one deal serves them all.
import type { Random } from '../../../base/random.js';
import { rankOf, suitOf } from '../../../cards/card.js';
import { comboOf, HIGH_CARD, LOW_CARD, RANK_PAIR } from '../../../cards/combos.js';
import { HOLDEM } from '../../../cards/game.js';
import { PATTERNS, withRankTable } from '../../../cards/patterns.js';
import { combosIn, type Range } from '../../../cards/range.js';
import { highTable } from '../../../cards/strength-table.js';
import { flushTable, RANK_COUNT } from '../../../cards/strength.js';
import { RedrawSampler, type ComboSampler } from '../../../odds/engines/combo-samplers.js';
import type { LegalDeals } from '../../../odds/engines/legal-deals.js';
import type { EquitySpot } from '../../../odds/spot.js';

/** A folded range may have no hand left, and its cards then stay in the deck. */
const TRIES_FOR_FOLDED = 20;
/** So that the villains are dealt in the end, whatever those who folded hold. */
const MOST_CLASHES = 200;
const ALL_SUITS = 15;
/** Stands for a villain whose cards come off the deck. */
const ANY_TWO = -1;

export class Dealer {
  private readonly withRank = withRankTable();
  /** The villains' hands, and then those of the players behind. */
  readonly combos: Int32Array;
  /** By rank: a bit for each suit that is still in the deck. */
  readonly free = new Uint8Array(13);
  /** The board: its ranks, a suit that it has three or more of, and its ranks in that suit, or 0. */
  pattern = 0;
  flushSuit = 0;
  flushRanks = 0;
  readonly highs = highTable(HOLDEM).complete();
  readonly flushes = flushTable(HOLDEM);

  /** What `combos` holds before a deal. */
  private readonly known: Int32Array;
  private readonly sampler: ComboSampler;
  /** For each hand that the sampler deals, its place in `combos`. */
  private readonly places: number[];
  private readonly sampled: Int32Array;
  private readonly folders: ComboSampler[];
  private readonly mucked = new Int32Array(1);
  private readonly suits = new Uint16Array(4);

  /** `spot` has the villains alone, and `legal` their deals. */
  constructor(
    spot: EquitySpot,
    legal: LegalDeals,
    behind: number,
    folded: readonly Range[],
    readonly random: Random,
  ) {
    this.known = new Int32Array(spot.seats.length + behind).fill(ANY_TWO);
    spot.seats.forEach(({ cards }, at) => cards && (this.known[at] = comboOf(cards[0], cards[1])));
    this.combos = this.known.slice();
    this.sampler = legal.sampler();
    this.places = legal.seats;
    this.sampled = new Int32Array(legal.seats.length);
    this.folders = folded
      .filter((range) => combosIn(range).length > 0)
      .map((range) => new RedrawSampler([range]));
  }

  /** Deals, and returns how much that deal counts. */
  next(): number {
    const { combos, sampled, places, random } = this;
    for (let clashes = 0; ; clashes++) {
      let weight = 0;
      while (weight === 0) weight = this.sampler.deal(random, sampled);
      for (let at = 0; at < combos.length; at++) combos[at] = this.known[at];
      for (let at = 0; at < places.length; at++) combos[places[at]] = sampled[at];
      for (let rank = 0; rank < 13; rank++) this.free[rank] = ALL_SUITS;
      if (clashes < MOST_CLASHES) this.dealFolded();
      // To redraw only the hand that clashes would hide what a fold says about the villains.
      if (!combos.every(this.takeIfDealt)) continue;
      for (let at = 0; at < combos.length; at++) {
        if (combos[at] === ANY_TWO) combos[at] = comboOf(this.draw(), this.draw());
      }
      this.dealBoard();
      return weight;
    }
  }

  isFree(combo: number): boolean {
    return (this.bitOf(HIGH_CARD[combo]) & this.bitOf(LOW_CARD[combo])) === 1;
  }

  /** Higher is better. */
  strengthOf(combo: number): number {
    const { flushSuit, flushRanks } = this;
    const plain = this.highs[PATTERNS * RANK_PAIR[combo] + this.pattern];
    if (flushRanks === 0) return plain;
    const high = HIGH_CARD[combo];
    const low = LOW_CARD[combo];
    const held =
      (Number(suitOf(high) === flushSuit) << rankOf(high)) |
      (Number(suitOf(low) === flushSuit) << rankOf(low));
    return Math.max(plain, this.flushes[flushRanks | held]);
  }

  private bitOf(card: number): number {
    return (this.free[rankOf(card)] >> suitOf(card)) & 1;
  }

  private remove(card: number): void {
    this.free[rankOf(card)] ^= 1 << suitOf(card);
  }

  private take(combo: number): boolean {
    if (!this.isFree(combo)) return false;
    this.remove(HIGH_CARD[combo]);
    this.remove(LOW_CARD[combo]);
    return true;
  }

  private readonly takeIfDealt = (combo: number): boolean => combo === ANY_TWO || this.take(combo);

  private draw(): number {
    let card = this.random.below(52);
    while (this.bitOf(card) === 0) card = this.random.below(52);
    this.remove(card);
    return card;
  }

  /** Folded ranges are wide, so redrawing a hand that clashes with another is all but unbiased. */
  private dealFolded(): void {
    for (const folder of this.folders) {
      for (let tries = 0; tries < TRIES_FOR_FOLDED; tries++) {
        folder.deal(this.random, this.mucked);
        if (this.take(this.mucked[0])) break;
      }
    }
  }

  private dealBoard(): void {
    const { suits } = this;
    suits[0] = suits[1] = suits[2] = suits[3] = this.pattern = this.flushRanks = 0;
    for (let dealt = 0; dealt < 5; dealt++) {
      const card = this.draw();
      const ranks = (suits[suitOf(card)] |= 1 << rankOf(card));
      this.pattern = this.withRank[13 * this.pattern + rankOf(card)];
      if (RANK_COUNT[ranks] < 3) continue;
      this.flushSuit = suitOf(card);
      this.flushRanks = ranks;
    }
  }
}

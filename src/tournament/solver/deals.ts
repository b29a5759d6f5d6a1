// Real cards for a showdown: a hand from each range, a board, and how every class would do there.
import type { Random } from '../../base/random.js';
import { rankOf, suitOf } from '../../cards/card.js';
import { CLASS_COMBOS, CLASSES, HIGH_CARD, LOW_CARD, RANK_PAIR } from '../../cards/combos.js';
import { HOLDEM } from '../../cards/game.js';
import { PATTERNS, WITH_RANK } from '../../cards/patterns.js';
import { highTable } from '../../cards/strength-table.js';
import { flushTable, RANK_COUNT } from '../../cards/strength.js';
import { WeightedChoice } from '../../odds/engines/combo-samplers.js';

const rankIn = (card: number, suit: number): number =>
  suitOf(card) === suit ? 1 << rankOf(card) : 0;
const ranksIn = (combo: number, suit: number): number =>
  rankIn(HIGH_CARD[combo], suit) | rankIn(LOW_CARD[combo], suit);

/** No deal favours a suit, so one combo can stand for its class. */
const SAMPLES = Uint16Array.from(CLASS_COMBOS, ([combo]) => combo);
const SAMPLE_HIGH = SAMPLES.map((combo) => HIGH_CARD[combo]);
const SAMPLE_LOW = SAMPLES.map((combo) => LOW_CARD[combo]);
const SAMPLE_ROW = Int32Array.from(SAMPLES, (combo) => PATTERNS * RANK_PAIR[combo]);
/** For no suit, and then for each. */
const SAMPLE_SUITS = [-1, 0, 1, 2, 3].map((suit) => SAMPLES.map((combo) => ranksIn(combo, suit)));
/** A folded range may have no hand left, and is then left out. */
const TRIES_FOR_FOLDED = 20;

export class ShowdownDeals {
  /** Of each range's hand. Higher is better, and none is 0. */
  readonly strengths: Int32Array;
  /** Of each class, as of the last `rankClasses`, or 0 where its cards were dealt. */
  readonly byClass = new Int32Array(CLASSES);
  private readonly pickers: WeightedChoice[];
  private readonly combos: Uint16Array;
  /** By card: the number of the last deal that took it. */
  private readonly taken = new Int32Array(52);
  private count = 0;
  private readonly plain = highTable(HOLDEM).complete();
  private readonly flushes = flushTable(HOLDEM);
  private readonly suits = new Uint16Array(4);
  private pattern = 0;
  /** The suit of which the board has three or more, or -1. */
  private flushSuit = -1;

  /** Ranges are weights by class. The `folded` ones only take cards out of the deck. */
  constructor(
    ranges: readonly ArrayLike<number>[],
    folded: readonly ArrayLike<number>[],
    private readonly random: Random,
  ) {
    this.pickers = [...ranges, ...folded].map(
      (range) => new WeightedChoice(CLASS_COMBOS.map(({ length }, hand) => length * range[hand])),
    );
    this.strengths = new Int32Array(ranges.length);
    this.combos = new Uint16Array(ranges.length);
  }

  /** Returns false on a clash. The deal is then given up, since redrawing one hand would bias it. */
  next(): boolean {
    const { pickers, combos, strengths, taken, suits, random } = this;
    this.count++;
    for (let hand = 0; hand < combos.length; hand++) {
      const combo = this.draw(pickers[hand]);
      if (combo < 0) return false;
      combos[hand] = combo;
    }
    // Folded ranges are wide, and for them the bias is too small to matter.
    for (let hand = combos.length; hand < pickers.length; hand++) {
      for (let tries = 0; tries < TRIES_FOR_FOLDED && this.draw(pickers[hand]) < 0;) tries++;
    }
    suits[0] = suits[1] = suits[2] = suits[3] = 0;
    this.pattern = 0;
    this.flushSuit = -1;
    for (let dealt = 0; dealt < 5;) {
      const card = random.below(52);
      if (taken[card] === this.count) continue;
      taken[card] = this.count;
      this.pattern = WITH_RANK[13 * this.pattern + rankOf(card)];
      if (RANK_COUNT[(suits[suitOf(card)] |= 1 << rankOf(card))] === 3)
        this.flushSuit = suitOf(card);
      dealt++;
    }
    for (let hand = 0; hand < combos.length; hand++)
      strengths[hand] = this.strengthOf(combos[hand]);
    return true;
  }

  rankClasses(): void {
    const { byClass, taken, count, plain, pattern, flushSuit, flushes } = this;
    const [high, low, row, suited] = [
      SAMPLE_HIGH,
      SAMPLE_LOW,
      SAMPLE_ROW,
      SAMPLE_SUITS[flushSuit + 1],
    ];
    const onBoard = flushSuit < 0 ? 0 : this.suits[flushSuit];
    for (let hand = 0; hand < CLASSES; hand++) {
      // These run without branches, which random cards would defeat. A card that is free has an older number.
      const free = ((taken[high[hand]] - count) & (taken[low[hand]] - count)) >> 31;
      const ranks = plain[row[hand] + pattern];
      const short = ranks - flushes[onBoard | suited[hand]];
      byClass[hand] = (ranks - (short & (short >> 31)) + 1) & free;
    }
  }

  /** Takes a combo's cards, or returns -1 if one is gone. */
  private draw(picker: WeightedChoice): number {
    const { taken, count, random } = this;
    const combos = CLASS_COMBOS[picker.pick(random)];
    const combo = combos[random.below(combos.length)];
    if (taken[HIGH_CARD[combo]] === count || taken[LOW_CARD[combo]] === count) return -1;
    taken[HIGH_CARD[combo]] = taken[LOW_CARD[combo]] = count;
    return combo;
  }

  private strengthOf(combo: number): number {
    const { flushSuit } = this;
    const plain = this.plain[PATTERNS * RANK_PAIR[combo] + this.pattern];
    if (flushSuit < 0) return plain + 1;
    return Math.max(plain, this.flushes[this.suits[flushSuit] | ranksIn(combo, flushSuit)]) + 1;
  }
}

// Real cards for a showdown: a hand from each range, and a board.
import type { Random } from '../../base/random.js';
import { WeightedChoice } from '../../base/weighted-choice.js';
import { rankOf, suitOf, type Card } from '../../cards/card.js';
import { CLASS_OF, HIGH_CARD, LOW_CARD, RANK_PAIR } from '../../cards/combos.js';
import { HOLDEM } from '../../cards/game.js';
import { PATTERNS, withRankTable } from '../../cards/patterns.js';
import { highTable } from '../../cards/strength-table.js';
import { flushTable, RANK_COUNT } from '../../cards/strength.js';

/** A folded range may have no hand left, and is then left out. */
const TRIES_FOR_FOLDED = 20;
/** Ranges that clash more often than this, over a run, are taken to be impossible together. */
const TRIES_PER_DEAL = 100;

const rankIn = (card: Card, suit: number): number =>
  suitOf(card) === suit ? 1 << rankOf(card) : 0;

export class ShowdownDeals {
  private readonly withRank = withRankTable();
  /** Of each range's hand. Higher is better. */
  readonly strengths: Int32Array;
  /** By suit, as masks of ranks: all the cards dealt, and those of the board. */
  readonly taken = new Int32Array(4);
  readonly board = new Int32Array(4);
  /** The board's ranks, and the suit of which it has three or more, or -1. */
  pattern = 0;
  flushSuit = -1;
  private readonly pickers: WeightedChoice[];
  private readonly combos: Int32Array;
  private readonly plain = highTable(HOLDEM).complete();
  private readonly flushes = flushTable(HOLDEM);
  private triesLeft = TRIES_PER_DEAL ** 2;

  /** Ranges are weights by class. The `folded` ones only take cards out of the deck. */
  constructor(
    ranges: readonly ArrayLike<number>[],
    folded: readonly ArrayLike<number>[],
    private readonly random: Random,
  ) {
    this.pickers = [...ranges, ...folded].map(
      (range) => new WeightedChoice(Array.from(CLASS_OF, (hand) => range[hand])),
    );
    this.strengths = new Int32Array(ranges.length);
    this.combos = new Int32Array(ranges.length);
  }

  /** Returns false if the ranges can hardly be dealt together. */
  next(): boolean {
    const { pickers, combos, strengths } = this;
    while (!this.dealHands()) if (--this.triesLeft < 0) return false;
    this.triesLeft += TRIES_PER_DEAL;
    // Folded ranges are wide, so drawing each again by itself makes too little bias to matter.
    for (let hand = combos.length; hand < pickers.length; hand++) {
      for (let tries = 0; tries < TRIES_FOR_FOLDED && this.draw(pickers[hand]) < 0;) tries++;
    }
    this.dealBoard();
    for (let hand = 0; hand < combos.length; hand++)
      strengths[hand] = this.strengthOf(combos[hand]);
    return true;
  }

  /** On a clash all are given up, since drawing one hand again would bias it. */
  private dealHands(): boolean {
    const { pickers, combos, taken } = this;
    taken[0] = taken[1] = taken[2] = taken[3] = 0;
    for (let hand = 0; hand < combos.length; hand++) {
      if ((combos[hand] = this.draw(pickers[hand])) < 0) return false;
    }
    return true;
  }

  private dealBoard(): void {
    const { board, taken, random } = this;
    board[0] = board[1] = board[2] = board[3] = 0;
    this.pattern = 0;
    this.flushSuit = -1;
    for (let dealt = 0; dealt < 5;) {
      const card = random.below(52);
      const suit = suitOf(card);
      const bit = 1 << rankOf(card);
      if (taken[suit] & bit) continue;
      taken[suit] |= bit;
      if (RANK_COUNT[(board[suit] |= bit)] === 3) this.flushSuit = suit;
      this.pattern = this.withRank[13 * this.pattern + rankOf(card)];
      dealt++;
    }
  }

  /** Takes a combo's cards, or returns -1 if one is gone. */
  private draw(picker: WeightedChoice): number {
    const { taken } = this;
    const combo = picker.pick(this.random);
    const high = HIGH_CARD[combo];
    const low = LOW_CARD[combo];
    if (((taken[suitOf(high)] >> rankOf(high)) | (taken[suitOf(low)] >> rankOf(low))) & 1)
      return -1;
    taken[suitOf(high)] |= 1 << rankOf(high);
    taken[suitOf(low)] |= 1 << rankOf(low);
    return combo;
  }

  private strengthOf(combo: number): number {
    const { flushSuit } = this;
    const plain = this.plain[PATTERNS * RANK_PAIR[combo] + this.pattern];
    if (flushSuit < 0) return plain;
    const held = rankIn(HIGH_CARD[combo], flushSuit) | rankIn(LOW_CARD[combo], flushSuit);
    return Math.max(plain, this.flushes[this.board[flushSuit] | held]);
  }
}

// Scores hands on one real board after another, by table, for the engines that must visit boards.
import { rankOf, suitOf } from '../../cards/card.js';
import { rankPairOf } from '../../cards/combos.js';
import type { Game } from '../../cards/game.js';
import { PATTERNS, WITH_RANK } from '../../cards/patterns.js';
import { highTable, lowTable } from '../../cards/strength-table.js';
import { flushTable, omahaFlush, topRank } from '../../cards/strength.js';

/** A nibble for each suit, which reaches 8 with that suit's third card. */
const NO_SUITS = 0x5555;

export class Scorer {
  private readonly highs: Uint16Array;
  private readonly lows: Uint16Array;
  private readonly flushes: Uint16Array;
  private readonly omaha: boolean;

  /** For each hand, the table row of each of its pairs of cards, and its ranks in each suit. */
  private readonly pairs: number;
  private readonly rows: Int32Array;
  private readonly masks: Int32Array;

  private pattern = 0;
  /** The suit with three or more cards on the board, and their ranks. No ranks if there is none. */
  private flushSuit = 0;
  private flushRanks = 0;

  constructor(
    game: Game,
    hands: number,
    private readonly handSize: number,
  ) {
    this.highs = highTable(game).complete();
    this.lows = game.splitsLow ? lowTable(game).complete() : new Uint16Array(0);
    this.flushes = flushTable(game);
    this.omaha = game.omaha;
    this.pairs = (handSize * (handSize - 1)) / 2;
    this.rows = new Int32Array(hands * this.pairs);
    this.masks = new Int32Array(4 * hands);
  }

  /** Takes a hand from the cards that start at `from`. */
  setHand(hand: number, cards: Uint8Array, from: number): void {
    const { rows, masks } = this;
    let row = hand * this.pairs;
    for (let suit = 0; suit < 4; suit++) masks[4 * hand + suit] = 0;
    for (let at = from; at < from + this.handSize; at++) {
      const rank = rankOf(cards[at]);
      masks[4 * hand + suitOf(cards[at])] |= 1 << rank;
      for (let other = from; other < at; other++)
        rows[row++] = PATTERNS * rankPairOf(rank, rankOf(cards[other]));
    }
  }

  /** Takes the first three to five cards as the board. */
  setBoard(cards: Uint8Array, size: number): void {
    let pattern = 0;
    let suits = NO_SUITS;
    for (let at = 0; at < size; at++) {
      pattern = WITH_RANK[13 * pattern + rankOf(cards[at])];
      suits += 1 << (4 * suitOf(cards[at]));
    }
    this.pattern = pattern;
    this.flushRanks = 0;
    if ((suits & 0x8888) === 0) return;
    const suit = (this.flushSuit = topRank(suits & 0x8888) >> 2);
    for (let at = 0; at < size; at++)
      this.flushRanks |= Number(suitOf(cards[at]) === suit) << rankOf(cards[at]);
  }

  high(hand: number): number {
    const { flushes, flushRanks } = this;
    const plain = this.omaha
      ? this.bestPair(this.highs, hand)
      : this.highs[this.rows[hand] + this.pattern];
    if (flushRanks === 0) return plain;
    const hole = this.masks[4 * hand + this.flushSuit];
    return Math.max(
      plain,
      this.omaha ? omahaFlush(flushes, hole, flushRanks) : flushes[hole | flushRanks],
    );
  }

  /** 0 for no low, as in every game but hi-lo. */
  low(hand: number): number {
    return this.lows.length > 0 ? this.bestPair(this.lows, hand) : 0;
  }

  private bestPair(table: Uint16Array, hand: number): number {
    const { rows, pattern, pairs } = this;
    let best = 0;
    for (let row = hand * pairs; row < (hand + 1) * pairs; row++)
      best = Math.max(best, table[rows[row] + pattern]);
    return best;
  }
}

/** Finds the best of a run of strengths, and which players have it. */
export class Leaders {
  best = 0;
  /** A bit for each player. */
  players = 0;

  clear(): void {
    this.best = this.players = 0;
  }

  add(player: number, strength: number): void {
    // Signs stand in for branches, which would be mispredicted about half the time.
    const lead = strength - this.best;
    const ahead = -lead >> 31;
    this.best += lead & ahead;
    this.players = (this.players & ~ahead) | ((1 << player) & ~(lead >> 31));
  }

  /** The leaders, unless nobody has a hand at all, as happens with lows. */
  qualified(): number {
    return this.best > 0 ? this.players : 0;
  }
}

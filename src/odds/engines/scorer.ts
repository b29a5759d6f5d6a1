// Scores hands on one real board after another, by table, for the engines that must visit boards.
import { rankOf, suitOf } from '../../cards/card.js';
import { COMBOS, HIGH_CARD, LOW_CARD, RANK_PAIR, rankPairOf } from '../../cards/combos.js';
import type { Game } from '../../cards/game.js';
import { PATTERNS, withRankTable } from '../../cards/patterns.js';
import { highTable, lowTable } from '../../cards/strength-table.js';
import { flushTable, omahaFlush, topRank } from '../../cards/strength.js';
import { OUTCOME_BITS, OUTCOME_MASK, winnersOf, withPlayer } from './packed-result.js';

/** A nibble for each suit, which reaches 8 with that suit's third card. */
const NO_SUITS = 0x5555;

/** At 4 * combo + suit, the ranks that the combo holds in the suit. */
const COMBO_MASKS = new Uint16Array(4 * COMBOS);
for (let combo = 0; combo < COMBOS; combo++) {
  COMBO_MASKS[4 * combo + suitOf(HIGH_CARD[combo])] |= 1 << rankOf(HIGH_CARD[combo]);
  COMBO_MASKS[4 * combo + suitOf(LOW_CARD[combo])] |= 1 << rankOf(LOW_CARD[combo]);
}

export class Scorer {
  private readonly withRank = withRankTable();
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
    /** How many of the first hands can win. */
    private readonly contenders = hands,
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

  /** `setHand` for two cards, given as a combo. */
  setCombo(hand: number, combo: number): void {
    this.rows[hand] = PATTERNS * RANK_PAIR[combo];
    for (let suit = 0; suit < 4; suit++)
      this.masks[4 * hand + suit] = COMBO_MASKS[4 * combo + suit];
  }

  /** Takes three to five cards that start at `from` as the board. */
  setBoard(cards: Uint8Array, size: number, from = 0): void {
    let pattern = 0;
    let suits = NO_SUITS;
    for (let at = from; at < from + size; at++) {
      pattern = this.withRank[13 * pattern + rankOf(cards[at])];
      suits += 1 << (4 * suitOf(cards[at]));
    }
    const suit = topRank(suits & 0x8888) >> 2;
    let ranks = 0;
    for (let at = from; at < from + size; at++) {
      ranks |= (((suitOf(cards[at]) ^ suit) - 1) >>> 31) << rankOf(cards[at]);
    }
    this.pattern = pattern;
    this.flushSuit = suit;
    this.flushRanks = ranks & (-(suits & 0x8888) >> 31);
  }

  /** A bit for each of the hands that has the best high. */
  highWinners(): number {
    const { highs, flushes, rows, masks, pattern, flushSuit, flushRanks, contenders } = this;
    let packedResult = 0;
    if (this.omaha) {
      for (let hand = 0; hand < contenders; hand++)
        packedResult = withPlayer(packedResult, hand, this.high(hand));
      return packedResult & OUTCOME_MASK;
    }
    for (let hand = 0; hand < contenders; hand++) {
      const flush = flushes[masks[(4 * hand + flushSuit) | 0] | flushRanks];
      const plain = highs[(rows[hand] + pattern) | 0] & ((flush - 1) >> 31);
      packedResult = withPlayer(packedResult, hand, flush | plain);
    }
    return packedResult & OUTCOME_MASK;
  }

  lowWinners(): number {
    if (this.lows.length === 0) return 0;
    let packedResult = 0;
    for (let hand = 0; hand < this.contenders; hand++)
      packedResult = withPlayer(packedResult, hand, this.low(hand));
    return winnersOf(packedResult);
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
  private packedResult = 0;

  get best(): number {
    return this.packedResult >> OUTCOME_BITS;
  }

  /** A bit for each player. */
  get players(): number {
    return this.packedResult & OUTCOME_MASK;
  }

  clear(): void {
    this.packedResult = 0;
  }

  add(player: number, strength: number): void {
    this.packedResult = withPlayer(this.packedResult, player, strength);
  }

  /** The leaders, unless nobody has a hand at all, as happens with lows. */
  qualified(): number {
    return winnersOf(this.packedResult);
  }
}

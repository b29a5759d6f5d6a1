// Counts every way to finish the board without visiting the boards. Flushes aside, only the ranks
// to come matter: at most 6,188 patterns, each weighted by the ways to pick its suits. And since
// only one suit can have three cards on a board, flushes are a separate correction for each suit.
import { type Card } from '../../cards/card.js';
import {
  FIRST_PATTERN,
  PARENT,
  patternOf,
  STEM,
  TOP_COUNT,
  TOP_RANK,
  WITH_RANK,
} from '../../cards/patterns.js';
import { RANK_COUNT, topRank } from '../../cards/strength.js';

export const OUTCOME_BITS = 10;
export const OUTCOME_MASK = (1 << OUTCOME_BITS) - 1;

/** Decides what a board comes to, such as who wins. Its arrays are by the pattern of the runout. */
export interface Judge {
  /** The strength that a flush must beat to change the outcome. */
  readonly best: Uint16Array;
  /** The outcome without flushes. A flush replaces only its lowest OUTCOME_BITS. */
  readonly outcomes: Int32Array;
  /** How many boards came to each outcome. */
  readonly counts: Int32Array;
  /** For the board's ranks in the suit: the best flush's strength, shifted over its outcome. */
  flush(boardRanks: number): number;
}

/** At 6 * n + k, the ways to choose k of n cards of one rank. */
const CHOOSE = Uint8Array.of(
  1,
  0,
  0,
  0,
  0,
  0,
  1,
  1,
  0,
  0,
  0,
  0,
  1,
  2,
  1,
  0,
  0,
  0,
  1,
  3,
  3,
  1,
  0,
  0,
  1,
  4,
  6,
  4,
  1,
  0,
);

export class Runouts {
  readonly toCome: number;
  /** The patterns of a whole runout are numbered from `first` up to `end`. */
  readonly first: number;
  readonly end: number;
  /** For each, the pattern of the finished board, and how many runouts have it. */
  readonly boards: Uint16Array;
  readonly ways: Uint16Array;
  /** How many cards of each rank can still come. */
  private readonly left = new Uint8Array(13);
  /** The same, outside the suit that is being corrected. */
  private readonly offSuit = new Uint8Array(13);

  constructor(board: readonly Card[]) {
    this.toCome = 5 - board.length;
    this.first = FIRST_PATTERN[this.toCome];
    this.end = FIRST_PATTERN[this.toCome + 1];
    this.ways = new Uint16Array(this.end);
    const boards = (this.boards = new Uint16Array(this.end));
    boards[0] = patternOf(board);
    for (let runout = 1; runout < boards.length; runout++) {
      boards[runout] = WITH_RANK[13 * boards[PARENT[runout]] + TOP_RANK[runout]];
    }
  }

  /** Sets how many cards of each rank are left to deal. */
  weigh(left: Uint8Array): void {
    const { ways, end } = this;
    this.left.set(left);
    ways[0] = 1;
    for (let runout = 1; runout < end; runout++) {
      ways[runout] = ways[STEM[runout]] * CHOOSE[6 * left[TOP_RANK[runout]] + TOP_COUNT[runout]];
    }
  }

  /** Counts every runout as if there were no flushes. */
  countPlain({ outcomes, counts }: Judge): void {
    const { ways, end } = this;
    for (let runout = this.first; runout < end; runout++) counts[outcomes[runout]] += ways[runout];
  }

  /**
   * Moves the boards that a flush in one suit decides to their true outcome. `dealt` and `free` are
   * that suit's ranks on the board and in the deck; a flush takes `needed` of them on the board.
   */
  correctSuit(judge: Judge, dealt: number, free: number, needed: number): void {
    for (let rank = 0; rank < 13; rank++)
      this.offSuit[rank] = this.left[rank] - ((free >> rank) & 1);
    this.drawSuited(judge, dealt, free, 0, this.toCome, needed);
  }

  private drawSuited(
    judge: Judge,
    suited: number,
    free: number,
    runout: number,
    others: number,
    needed: number,
  ): void {
    if (RANK_COUNT[suited] >= needed) this.drawOthers(judge, judge.flush(suited), runout, others);
    if (others === 0 || RANK_COUNT[suited] + others < needed) return;
    for (let rest = free; rest;) {
      const bit = rest & -rest;
      rest ^= bit;
      const longer = WITH_RANK[13 * runout + topRank(bit)];
      if (others > 1) this.drawSuited(judge, suited | bit, rest, longer, others - 1, needed);
      else moveOne(judge, judge.flush(suited | bit), longer);
    }
  }

  /** Three or more board cards are in the suit, so at most two others are to come. */
  private drawOthers(judge: Judge, flush: number, runout: number, others: number): void {
    const offSuit = this.offSuit;
    if (others === 0) moveOne(judge, flush, runout);
    else if (others === 1) moveLastCard(judge, flush, runout, offSuit, 0, 1);
    else {
      for (let rank = 0; rank < 13; rank++) {
        const cards = offSuit[rank];
        if (cards === 0) continue;
        const longer = WITH_RANK[13 * runout + rank];
        moveOne(judge, flush, WITH_RANK[13 * longer + rank], CHOOSE[6 * cards + 2]);
        moveLastCard(judge, flush, longer, offSuit, rank + 1, cards);
      }
    }
  }
}

function moveOne({ best, outcomes, counts }: Judge, flush: number, runout: number, ways = 1): void {
  if (flush >> OUTCOME_BITS <= best[runout]) return;
  const outcome = outcomes[runout];
  counts[outcome] -= ways;
  counts[(outcome & ~OUTCOME_MASK) | (flush & OUTCOME_MASK)] += ways;
}

function moveLastCard(
  judge: Judge,
  flush: number,
  runout: number,
  offSuit: Uint8Array,
  fromRank: number,
  ways: number,
): void {
  for (let rank = fromRank; rank < 13; rank++) {
    moveOne(judge, flush, WITH_RANK[13 * runout + rank], ways * offSuit[rank]);
  }
}

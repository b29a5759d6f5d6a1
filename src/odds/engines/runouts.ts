// Counts every way to finish the board without visiting the boards. Flushes aside, only the ranks
// to come matter: at most 6,188 patterns, each weighted by the ways to pick its suits. And since
// only one suit can have three cards on a board, flushes are a separate correction for each suit.
import { type Card } from '../../cards/card.js';
import {
  FIRST_PATTERN,
  PARENT,
  patternOf,
  STEM,
  TOP_RANK,
  TOP_RUN,
  WITH_RANK,
} from '../../cards/patterns.js';
import { RANK_COUNT, topRank } from '../../cards/strength.js';
import { binomial } from '../spot.js';
import { OUTCOME_MASK } from './verdict.js';

/** Decides what a board comes to. A flush changes the outcome just when its verdict is greater. */
export interface Judge {
  /** By the pattern of the runout: the verdict without flushes. */
  readonly verdicts: Int32Array;
  /** By the same: what adds to the outcome with or without a flush, as a low does. */
  readonly lows?: Int32Array;
  /** How many boards came to each outcome. */
  readonly counts: Int32Array;
  /** The verdict of the best flush, for the board's ranks in the suit. */
  flush(boardRanks: number): number;
}

/** For up to four cards of a rank, the ways to choose from none to five of them. */
const CHOOSE = [0, 1, 2, 3, 4].map((cards) => [0, 1, 2, 3, 4, 5].map((k) => binomial(cards, k)));

function finishedBoards(board: readonly Card[]): Uint16Array {
  const boards = new Uint16Array(FIRST_PATTERN[6 - board.length]);
  boards[0] = patternOf(board);
  for (let runout = 1; runout < boards.length; runout++) {
    boards[runout] = WITH_RANK[13 * boards[PARENT[runout]] + TOP_RANK[runout]];
  }
  return boards;
}

let preflopBoards: Uint16Array | undefined;

export class Runouts {
  readonly toCome: number;
  /** The patterns of a whole runout are numbered from `first` up to `end`. */
  readonly first: number;
  readonly end: number;
  /** For each, the pattern of the finished board, and how many runouts have it. */
  readonly boards: Uint16Array;
  readonly ways: Uint16Array;
  /** For each run of one rank, the ways to pick its suits from the cards left. */
  private readonly runWays = new Uint8Array(6 * 13);
  /** How many cards of each rank can come outside the suit that is being corrected. */
  private readonly offSuit = new Uint8Array(13);

  constructor(board: readonly Card[]) {
    this.toCome = 5 - board.length;
    this.first = FIRST_PATTERN[this.toCome];
    this.end = FIRST_PATTERN[this.toCome + 1];
    this.ways = new Uint16Array(this.end);
    this.boards = board.length ? finishedBoards(board) : (preflopBoards ??= finishedBoards(board));
  }

  /** Sets how many cards of each rank are left to deal. */
  weigh(left: Uint8Array): void {
    const { ways, end, runWays } = this;
    for (let rank = 0; rank < 13; rank++) {
      for (let copies = 1; copies < 6; copies++) {
        runWays[6 * rank + copies] = CHOOSE[left[rank]][copies];
      }
    }
    ways[0] = 1;
    for (let runout = 1; runout < end; runout++) {
      ways[runout] = ways[STEM[runout]] * runWays[TOP_RUN[runout]];
    }
  }

  /** Counts every runout as if there were no flushes. */
  countPlain({ verdicts, lows, counts }: Judge): void {
    const { ways, end } = this;
    for (let runout = this.first; runout < end; runout++) {
      counts[(verdicts[runout] & OUTCOME_MASK) + (lows ? lows[runout] : 0)] += ways[runout];
    }
  }

  /**
   * Moves the boards that a flush in one suit decides to their true outcome. `dealt` and `free` are
   * that suit's ranks on the board and in the deck; a flush takes `needed` of them on the board.
   */
  correctSuit(judge: Judge, dealt: number, free: number, needed: number): void {
    for (let rank = 0; rank < 13; rank++) {
      this.offSuit[rank] = this.runWays[6 * rank + 1] - ((free >> rank) & 1);
    }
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
      else moveOne(judge, judge.flush(suited | bit), longer, 1);
    }
  }

  /** Three or more board cards are in the suit, so at most two others are to come. */
  private drawOthers(judge: Judge, flush: number, runout: number, others: number): void {
    const offSuit = this.offSuit;
    if (others === 0) moveOne(judge, flush, runout, 1);
    else if (others === 1) moveLastCard(judge, flush, runout, offSuit, 0, 1);
    else {
      for (let rank = 0; rank < 13; rank++) {
        const cards = offSuit[rank];
        if (cards === 0) continue;
        const longer = WITH_RANK[13 * runout + rank];
        moveOne(judge, flush, WITH_RANK[13 * longer + rank], (cards * (cards - 1)) >> 1);
        moveLastCard(judge, flush, longer, offSuit, rank + 1, cards);
      }
    }
  }
}

function moveOne(judge: Judge, flush: number, runout: number, ways: number): void {
  const { verdicts, lows, counts } = judge;
  const moved = ways & ((verdicts[runout] - flush) >> 31);
  const low = lows ? lows[runout] : 0;
  counts[low + (verdicts[runout] & OUTCOME_MASK)] -= moved;
  counts[low + (flush & OUTCOME_MASK)] += moved;
}

/** `moveOne` for each rank of the last card. Most of the time goes here, so it has no branch. */
function moveLastCard(
  judge: Judge,
  flush: number,
  runout: number,
  offSuit: Uint8Array,
  fromRank: number,
  ways: number,
): void {
  const row = 13 * runout;
  if (judge.lows) {
    for (let rank = fromRank; rank < 13; rank++) {
      moveOne(judge, flush, WITH_RANK[row + rank], ways * offSuit[rank]);
    }
    return;
  }
  const { verdicts, counts } = judge;
  let total = 0;
  for (let rank = fromRank; rank < 13; rank++) {
    const verdict = verdicts[WITH_RANK[(row + rank) | 0]];
    const moved = Math.imul(ways, offSuit[rank]) & ((verdict - flush) >> 31);
    counts[verdict & OUTCOME_MASK] -= moved;
    total = (total + moved) | 0;
  }
  counts[flush & OUTCOME_MASK] += total;
}

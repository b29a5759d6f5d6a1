// Counts every way to finish the board without visiting the boards. Flushes aside, only the ranks
// to come matter: at most 6,188 patterns, each weighted by the ways to pick its suits. And since
// only one suit can have three cards on a board, flushes are a separate correction for each suit.
import { type Card } from '../../cards/card.js';
import { RANK_PAIRS } from '../../cards/combos.js';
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
import { OUTCOME_MASK } from './packed-result.js';

/** Decides what a board comes to. A flush changes that just when its packed result is greater. */
export interface ShowdownEvaluator {
  /** By the pattern of the runout: the packed result without flushes. */
  readonly packedResults: Int32Array;
  /** By the same: what adds to the outcome with or without a flush, as a low does. */
  readonly lows?: Int32Array;
  /** Whether the outcomes are the winners among two players. */
  readonly headsUp: boolean;
  /** How many boards came to each outcome. */
  readonly counts: Int32Array;
  /** The packed result of the best flush, for the board's ranks in the suit. */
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

/** At 91 * pattern + pair of ranks, the pattern with both added. A row is filled when first needed. */
const WITH_TWO_RANKS = new Uint16Array(RANK_PAIRS * FIRST_PATTERN[4]);

function withTwoRanks(pattern: number): Uint16Array {
  let at = RANK_PAIRS * pattern;
  if (WITH_TWO_RANKS[at] > 0) return WITH_TWO_RANKS;
  for (let high = 0; high < 13; high++) {
    const row = 13 * WITH_RANK[13 * pattern + high];
    for (let low = 0; low <= high; low++) WITH_TWO_RANKS[at++] = WITH_RANK[row + low];
  }
  return WITH_TWO_RANKS;
}

let preflopBoards: Uint16Array | undefined;

export class Runouts {
  readonly toCome: number;
  /** The patterns of a whole runout are numbered from `first` up to `end`. */
  readonly first: number;
  readonly end: number;
  /** For each, the pattern of the finished board. */
  readonly boards: Uint16Array;
  /** For each shorter pattern, the ways to draw it. */
  private readonly ways: Uint16Array;
  /** For each run of one rank, the ways to pick its suits from the cards left. */
  private readonly runWays = new Uint8Array(6 * 13);
  /** The ways to draw each rank, and each pair of ranks, outside the suit that is being corrected. */
  private readonly offSuit = new Uint8Array(13);
  private readonly offSuitPairs = new Uint8Array(RANK_PAIRS);

  constructor(board: readonly Card[]) {
    this.toCome = 5 - board.length;
    this.first = FIRST_PATTERN[this.toCome];
    this.end = FIRST_PATTERN[this.toCome + 1];
    this.ways = new Uint16Array(this.first + 1);
    this.boards = board.length ? finishedBoards(board) : (preflopBoards ??= finishedBoards(board));
  }

  /** Sets how many cards of each rank are left to deal. */
  weigh(left: Uint8Array): void {
    const { ways, first, runWays } = this;
    for (let rank = 0; rank < 13; rank++) {
      for (let copies = 1; copies < 6; copies++) {
        runWays[6 * rank + copies] = CHOOSE[left[rank]][copies];
      }
    }
    ways[0] = runWays[0] = 1;
    for (let runout = 1; runout < first; runout++) {
      ways[runout] = ways[STEM[runout]] * runWays[TOP_RUN[runout]];
    }
  }

  /** Counts every runout as if there were no flushes. */
  countPlain({ packedResults, lows, counts }: ShowdownEvaluator): void {
    const { ways, runWays, end } = this;
    for (let runout = this.first; runout < end; runout++) {
      const outcome = (packedResults[runout] & OUTCOME_MASK) | (lows ? lows[runout] : 0);
      counts[outcome] += Math.imul(ways[STEM[runout]], runWays[TOP_RUN[runout]]);
    }
  }

  /**
   * Moves the boards that a flush in one suit decides to their true outcome. `dealt` and `free` are
   * that suit's ranks on the board and in the deck; a flush takes `needed` of them on the board.
   */
  correctSuit(evaluator: ShowdownEvaluator, dealt: number, free: number, needed: number): void {
    const { offSuit, offSuitPairs } = this;
    for (let high = 0, pair = 0; high < 13; high++) {
      const cards = (offSuit[high] = this.runWays[6 * high + 1] - ((free >> high) & 1));
      for (let low = 0; low < high; low++) offSuitPairs[pair++] = cards * offSuit[low];
      offSuitPairs[pair++] = (cards * (cards - 1)) >> 1;
    }
    this.drawSuited(evaluator, dealt, free, 0, this.toCome, needed);
  }

  private drawSuited(
    evaluator: ShowdownEvaluator,
    suited: number,
    free: number,
    runout: number,
    others: number,
    needed: number,
  ): void {
    if (RANK_COUNT[suited] >= needed)
      this.drawOthers(evaluator, evaluator.flush(suited), runout, others);
    if (others === 0 || RANK_COUNT[suited] + others < needed) return;
    if (others === 1) return moveLastSuited(evaluator, suited, free, runout);
    const fewest = Math.max(1, needed - RANK_COUNT[suited]);
    for (let rest = free; RANK_COUNT[rest] >= fewest;) {
      const bit = rest & -rest;
      rest ^= bit;
      const longer = WITH_RANK[13 * runout + topRank(bit)];
      this.drawSuited(evaluator, suited | bit, rest, longer, others - 1, needed);
    }
  }

  /** Three or more board cards are in the suit, so at most two others are to come. */
  private drawOthers(
    evaluator: ShowdownEvaluator,
    flush: number,
    runout: number,
    others: number,
  ): void {
    if (others === 0) moveOne(evaluator, flush, runout, 1);
    else if (others === 1) moveEach(evaluator, flush, WITH_RANK, runout, this.offSuit);
    else moveEach(evaluator, flush, withTwoRanks(runout), runout, this.offSuitPairs);
  }
}

function moveOne(evaluator: ShowdownEvaluator, flush: number, runout: number, ways: number): void {
  const { packedResults, lows, counts } = evaluator;
  const moved = ways & ((packedResults[runout] - flush) >> 31);
  const low = lows ? lows[runout] : 0;
  counts[low + (packedResults[runout] & OUTCOME_MASK)] -= moved;
  counts[low + (flush & OUTCOME_MASK)] += moved;
}

function moveLastSuited(
  evaluator: ShowdownEvaluator,
  suited: number,
  free: number,
  runout: number,
): void {
  for (let rest = free; rest; rest &= rest - 1) {
    const bit = rest & -rest;
    moveOne(evaluator, evaluator.flush(suited | bit), WITH_RANK[13 * runout + topRank(bit)], 1);
  }
}

/**
 * `moveOne` for each way to finish a runout, which `table` lists in a row for each pattern. Most
 * of the time goes here, so the loop has no branch.
 */
function moveEach(
  evaluator: ShowdownEvaluator,
  flush: number,
  table: Uint16Array,
  runout: number,
  ways: Uint8Array,
): void {
  const count = ways.length;
  const row = count * runout;
  if (evaluator.lows) {
    for (let at = 0; at < count; at++) moveOne(evaluator, flush, table[row + at], ways[at]);
    return;
  }
  const { packedResults, counts } = evaluator;
  let total = 0;
  if (evaluator.headsUp) {
    // Three outcomes can be summed in registers: the boards that each player had, and all of them.
    let first = 0;
    let second = 0;
    for (let at = 0; at < count; at++) {
      const packedResult = packedResults[table[(row + at) | 0]];
      const moved = ways[at] & ((packedResult - flush) >> 31);
      first = (first + (moved & ((packedResult << 31) >> 31))) | 0;
      second = (second + (moved & ((packedResult << 30) >> 31))) | 0;
      total = (total + moved) | 0;
    }
    counts[1] -= total - second;
    counts[2] -= total - first;
    counts[3] -= first + second - total;
    counts[flush & OUTCOME_MASK] += total;
    return;
  }
  for (let at = 0; at < count; at++) {
    const packedResult = packedResults[table[(row + at) | 0]];
    const moved = ways[at] & ((packedResult - flush) >> 31);
    counts[packedResult & OUTCOME_MASK] -= moved;
    total = (total + moved) | 0;
  }
  counts[flush & OUTCOME_MASK] += total;
}

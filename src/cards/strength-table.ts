// The strength, flushes aside, of each pair of hole ranks on each rank pattern of the board. A kernel
// fills a row when it is first needed, so a single question pays only for the hands in it.
import { rankOf, type Card } from './card.js';
import { RANK_PAIRS, rankPairOf } from './combos.js';
import { perGame, type Game } from './game.js';
import { PATTERNS, tablesKernel } from './patterns.js';

export class StrengthTable {
  /** At PATTERNS * rank pair + pattern, for boards of three to five cards. */
  readonly values: Uint16Array;
  private readonly rows: (Uint16Array | undefined)[] = [];

  constructor(
    private readonly game: Game,
    private readonly isLow: boolean,
  ) {
    const { memory, ROWS } = tablesKernel(game);
    const length = RANK_PAIRS * PATTERNS;
    this.values = new Uint16Array(memory.buffer, ROWS.value + (isLow ? 2 * length : 0), length);
  }

  /** The strengths of two hole ranks, by pattern. */
  row(a: number, b: number): Uint16Array {
    return (this.rows[rankPairOf(a, b)] ??= new Uint16Array(
      this.values.buffer,
      tablesKernel(this.game).rowOf(a, b, this.isLow),
      PATTERNS,
    ));
  }

  /** The strengths of a whole hand, by pattern: in Omaha, the best of its pairs of cards. */
  handRow(cards: readonly Card[]): Uint16Array {
    if (cards.length === 2) return this.row(rankOf(cards[0]), rankOf(cards[1]));
    const best = new Uint16Array(PATTERNS);
    for (let second = 1; second < cards.length; second++) {
      for (let first = 0; first < second; first++) {
        const row = this.row(rankOf(cards[first]), rankOf(cards[second]));
        for (let pattern = 0; pattern < PATTERNS; pattern++) {
          best[pattern] = Math.max(best[pattern], row[pattern]);
        }
      }
    }
    return best;
  }

  /** `values`, with every row filled. */
  complete(): Uint16Array {
    for (let a = this.game.lowestRank; a < 13; a++) {
      for (let b = this.game.lowestRank; b <= a; b++) this.row(a, b);
    }
    return this.values;
  }
}

export const highTable = perGame((game) => new StrengthTable(game, false));
export const lowTable = perGame((game) => new StrengthTable(game, true));

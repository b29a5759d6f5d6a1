// The strength, flushes aside, of each pair of hole ranks on each rank pattern of the board. A row
// is filled when it is first needed, so a single question pays only for the hands in it.
import { rankOf, type Card } from './card.js';
import { RANK_PAIRS, rankPairOf } from './combos.js';
import { perGame, type Game } from './game.js';
import { FIRST_PATTERN, FOUR_TIMES, ONCE, PATTERNS, THRICE, TWICE, WITH_RANK } from './patterns.js';
import { lowStrength, plainStrength } from './strength.js';

/** The strength of a pattern with two more ranks, given as bits. */
export function highWith(game: Game, pattern: number, a: number, b: number): number {
  const once = ONCE[pattern] | a;
  const twice = TWICE[pattern] | (ONCE[pattern] & a);
  const thrice = THRICE[pattern] | (TWICE[pattern] & a);
  const four = FOUR_TIMES[pattern] | (THRICE[pattern] & a);
  return plainStrength(
    game,
    once | b,
    twice | (once & b),
    thrice | (twice & b),
    four | (thrice & b),
  );
}

function lowWith(_game: Game, pattern: number, a: number, b: number): number {
  return lowStrength(ONCE[pattern] | a | b);
}

export class StrengthTable {
  /** At PATTERNS * rank pair + pattern, for boards of three to five cards. */
  readonly values = new Uint16Array(RANK_PAIRS * PATTERNS);
  private readonly rows: (Uint16Array | undefined)[] = [];

  constructor(
    private readonly game: Game,
    private readonly evaluate: typeof highWith,
  ) {}

  /** The strengths of two hole ranks, by pattern. */
  row(a: number, b: number): Uint16Array {
    return (this.rows[rankPairOf(a, b)] ??= this.fill(a, b));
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

  private fill(a: number, b: number): Uint16Array {
    const { game, evaluate } = this;
    const start = PATTERNS * rankPairOf(a, b);
    const row = this.values.subarray(start, start + PATTERNS);
    const end = game.omaha ? FIRST_PATTERN[4] : PATTERNS;
    for (let pattern = FIRST_PATTERN[3]; pattern < end; pattern++) {
      row[pattern] = evaluate(game, pattern, 1 << a, 1 << b);
    }
    if (!game.omaha) return row;
    // Exactly three board cards play, so a longer board is as good as the best one within it.
    for (let step = 13 * FIRST_PATTERN[3]; step < WITH_RANK.length; step++) {
      const longer = WITH_RANK[step];
      row[longer] = Math.max(row[longer], row[(step / 13) | 0]);
    }
    return row;
  }
}

export const highTable = perGame((game) => new StrengthTable(game, highWith));
export const lowTable = perGame((game) => new StrengthTable(game, lowWith));

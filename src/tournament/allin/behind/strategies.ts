// The hands with which the players behind come in.
import type { Warning } from '../../../base/error.js';
import { COMBOS } from '../../../cards/combos.js';
import { parseRange, type Range } from '../../../cards/range.js';

export interface Strategies {
  /** For each player behind, in turn, by `situationOf`: how often each combo comes in. */
  calls: Range[][];
  /** The hands of those who folded before the hero, where they are known. */
  folded: Range[];
  usesTop: boolean;
  warnings: Warning[];
}

/** `joined` has a bit for each earlier player behind who came in. */
export const situationOf = (heroCalls: boolean, joined: number): number =>
  2 * joined + Number(heroCalls);

/** How many situations the player behind at this turn can meet. */
export const situationsAt = (turn: number): number => 2 << turn;

/** Each plays one range, whatever the others do. Empty text is a player who folds. */
export function givenStrategies(texts: readonly string[]): Strategies {
  const parsed = texts.map((text) => (text ? parseRange(text, { field: 'behind' }) : undefined));
  return {
    calls: parsed.map((range, turn) =>
      new Array<Range>(situationsAt(turn)).fill(range?.weights ?? new Float64Array(COMBOS)),
    ),
    folded: [],
    usesTop: parsed.some((range) => range?.usesTop),
    warnings: parsed.flatMap((range) => range?.warnings ?? []),
  };
}

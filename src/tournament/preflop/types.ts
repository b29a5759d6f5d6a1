import type { Warning } from '../../base/error.js';
import type { PushFoldOptions, PushFoldPlayer } from '../pushfold/types.js';
import type { ResolvedTable } from '../table/table.js';

export const LIMPERS = ['small-blind', 'all', 'none'] as const;

/** The rules that give the choices wherever `actions` does not. */
export interface PreflopSizes {
  /** The first raise, in big blinds, with one more for each limper. 2 by default. */
  open: number[];
  /** A re-raise, as a multiple of the bet, with one more for each caller. 3 by default. */
  reraise: number[];
  /** The most raises short of all in. 3 by default. */
  raises: number;
  /** A raise that would put in this share of the stack at risk is made all in. 0.4 by default. */
  commit: number;
  /** Who may limp first in. The small blind by default. */
  limps: (typeof LIMPERS)[number];
  /** How many may call one bet cold, with chips behind. The big blind always may. 1 by default. */
  callers: number;
}

/**
 * A line is the actions so far, in turn and separated by spaces: `F` fold, `X` check, `C` call or limp,
 * `R2.5` raise to 2.5 bb, `A` raise all in. A seat with no decision takes no turn.
 */
export interface PreflopOptions
  extends Omit<PushFoldOptions, 'locks' | 'fgs'>, Partial<Omit<PreflopSizes, 'open' | 'reraise'>> {
  open?: number | readonly number[];
  reraise?: number | readonly number[];
  /** The choices at some lines, as in `{ "F R2": ["F", "C", "A"] }`. */
  actions?: Readonly<Record<string, readonly string[]>>;
  /**
   * What is really played at some lines, as in `{ "F R2": { A: "TT+,AK", C: "22-99" } }`. The hands
   * left over take the most passive action that is not named. The rest is solved against it.
   */
  locks?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** A line whose decisions the result is to have, however rare. A raise that the tree lacks takes the
   * place of the one default size there, and any other such action is added. */
  line?: string;
  /** The exploitability to stop at, in big blinds. 0.002 by default. */
  tolerance?: number;
}

export interface PreflopHand {
  /** How much of the class gets here, by the seat's own earlier actions. */
  weight: number;
  /** By action, in steps of 0.01. */
  frequencies: number[];
  /** By action: the mean gain on the whole hand, in the result's `unit`. */
  values: number[];
}

export interface PreflopDecision {
  line: string;
  /** Counted from 1. */
  seat: number;
  /** The chance that the decision comes up. */
  chance: number;
  /** From the most passive up. */
  actions: string[];
  /** By action: its share of the hands that get here. */
  shares: number[];
  locked: boolean;
  /** If not, it is too rare for its frequencies to be more than rough. Asking for its `line` settles it. */
  settled: boolean;
  /** In chips: all that is in the middle, antes too, and what the seat must add to call. */
  pot: number;
  toCall: number;
  /** Each of the 169 classes, such as "AKs". */
  hands: Record<string, PreflopHand>;
}

export interface PreflopResult extends Partial<ResolvedTable> {
  /** What values are in: big blinds, or the unit of the prizes. */
  unit: 'bb' | 'prizes';
  /** What one big blind at this table is worth in that unit. */
  bigBlindValue: number;
  /** In big blinds: the most that one seat gains by changing its unlocked play before the flop. */
  exploitability: number;
  converged: boolean;
  iterations: number;
  blinds: number[];
  sizes: PreflopSizes;
  /** The line that was asked for, as it was understood. */
  line: string;
  players: PushFoldPlayer[];
  /** Those that come up 1 hand in 1,000, and those at or before a line that was named. Parents first. */
  decisions: PreflopDecision[];
  warnings: Warning[];
}

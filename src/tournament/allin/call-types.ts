import type { Warning } from '../../base/error.js';
import type { BlindOptions, ResolvedTable, TableOptions } from '../table/table.js';

export interface CallOptions extends Omit<TableOptions, 'prizes'>, BlindOptions {
  /** From first place down. Without prizes, the table plays for chips. */
  prizes?: readonly number[];
  /** The seat that decides, counted from 1. */
  hero: number;
  /** The seat that is all in, or up to five of them. */
  villain: number | readonly number[];
  /**
   * What those still to act do: "fold", "equilibrium", or the hands with which they come in, as one
   * range for all or one for each. Without it they fold, and a warning says so.
   */
  behind?: string | readonly string[];
  /** The chance of having the best hand alone, and of sharing it. */
  win?: number;
  tie?: number;
  /** In place of `win`: the hero's Hold'em hand, as "AhKh" or "AKs". */
  hand?: string;
  /** What the opponents hold: one hand or range for all, or one for each in `villain`. */
  range?: string | readonly string[];
  /**
   * Gives `hands` beside a `hand` against several opponents too, which takes a simulation. With
   * players behind, false leaves them out against one opponent as well, for a quicker answer.
   */
  allHands?: boolean;
  /** For ranges against several opponents, and for players behind, which are simulated. */
  trials?: number;
  seed?: number;
}

/** One way for the hand to end. Seats count from 1. */
export interface CallOutcome {
  /** Whether the hero takes every pot that they play for, a part of them, or nothing. */
  result: 'win' | 'tie' | 'side-pot' | 'lose' | 'fold';
  /** The seats that win each pot, from the main pot up. */
  winners: number[][];
  /** Where players behind are counted: those who come in. */
  callers?: number[];
  /** Null when no chances were given. */
  chance: number | null;
  stacks: number[];
  busted: number[];
  /** The hero's prize equity and bounties together. */
  value: number;
  /** The part of `value` that is bounty money paid in this hand. */
  bounty: number;
}

export interface CallingHand {
  equity: number;
  /** What calling is worth more than folding. */
  gain: number;
  /** The 95% margin of a simulated gain, or 0. */
  margin: number;
}

/** What a player behind does after one choice of the hero's. */
export interface ComingIn {
  /** The hands that come in if no other player behind has, and their share of the 1,326 combos. */
  range: string;
  share: number;
  /** How often the player does come in, given the hero's and the villains' cards. */
  chance: number;
}

export interface SeatBehind {
  seat: number;
  afterCall: ComingIn;
  afterFold: ComingIn;
}

export interface PlayersBehind {
  play: 'fold' | 'equilibrium' | 'ranges';
  /** In turn. */
  seats: SeatBehind[];
  /** Unless `play` is `fold`: what calling would gain, and which hands could, if they all folded. */
  ifAllFold?: { gain: number | null; callingShare?: number };
}

export interface CallResult extends ResolvedTable {
  /** What values and gains are in. In chips, `prizes` is empty. */
  unit: 'chips' | 'prizes';
  /** The hero's value after folding, and after calling. `call` is null when no chances were given. */
  fold: number;
  call: number | null;
  best: 'call' | 'fold' | 'break-even' | null;
  /** The same two in chips. */
  chips: { fold: number; call: number | null };
  /**
   * Against one opponent. Null when winning and losing are worth the same. Where players behind are
   * counted, these six depend on the hand, and are left out without one.
   */
  requiredEquity?: number | null;
  /** The same for a hand that ties as often as the hero's. It never disagrees with `best`. */
  requiredEquityWithTies?: number | null;
  chipRequiredEquity?: number | null;
  riskPremium?: number | null;
  requiredEquityWithoutBounties?: number | null;
  /** The mean value of a call that beats, ties and loses to the opponent. */
  valueAfter?: { win: number; tie: number; lose: number };
  /** Against several, without cards: how often the hero must have the best hand. */
  requiredWin?: number | null;
  outcomes: CallOutcome[];
  /** What can follow a fold: one outcome, unless opponents are left to a showdown. */
  foldOutcomes: CallOutcome[];

  hero: number;
  villains: number[];
  /** Present when someone is still to act. */
  behind?: PlayersBehind;
  /** `posted` holds the blinds and antes that the seat really paid. */
  players: { name: string; stack: number; posted: number }[];
  toCall: number;
  /** The contested pots after a call that nobody follows, from the main pot up. */
  pots: { chips: number; seats: number[] }[];

  /** The hero's chances against the villains, where they are known. */
  win?: number;
  tie?: number;
  equity?: number;
  /** The cards as they were understood. */
  hand?: string;
  ranges?: string[];
  /** Present when a range was a percentage of hands. */
  ordering?: 'equity-against-random';
  method?: 'exact' | 'simulation';
  trials?: number;
  seed?: number;
  /** The 95% margin of a simulated `call - fold`. */
  margin?: number;
  /** Every class of hand that the hero can hold, such as "AKs". */
  hands?: Record<string, CallingHand>;
  /** Where `hands` was simulated: the trials of each. */
  handTrials?: number;
  /** The classes that gain by calling, and their share of the 1,326 combos. */
  callingRange?: string;
  callingShare?: number;
  warnings: Warning[];
}

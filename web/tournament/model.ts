// The one table of ICM, Deal, Call or fold, bubble factors, Push/fold and Preflop.
// players.ts edits it, link.ts writes it in an address, options.ts puts it to the engines,
// units.ts says how their amounts are shown, and store.ts holds it.
import type { DealMethod } from '../../src/tournament/deals/deal.js';
import type { Amount, Chips, Unreadable } from './amount.js';
import type { PrizeRow, Prizes } from './prizes.js';

export type PlayerId = number;

export interface Player {
  id: PlayerId;
  /** Empty for a player who goes by a letter or a position. */
  name: string;
  /** From before the blinds. */
  stack: Chips;
  /** In place of `bounties.each`. */
  bounty?: Amount;
  /** All their live chips in the pot, in place of any blind. Only Call or fold counts them. */
  bet?: Chips;
  /** In place of `blinds.ante`. */
  ante?: Chips;
  /** What they hold when all in, or call with when still to act. It stays with them otherwise. */
  range: string;
}

export interface Blinds {
  small?: Amount;
  big?: Amount;
  /** From each player who has no ante of their own. */
  ante?: Chips;
  bbAnte?: Chips;
  anteFirst: boolean;
}

export const FIELD_KINDS = ['table', 'average', 'listed'] as const;

/** Who else is left: nobody but this table, so many with an average stack, or listed stacks. */
export interface Field {
  kind: (typeof FIELD_KINDS)[number];
  playersLeft?: Amount;
  averageStack?: Chips;
  /** A fraction. */
  spread?: Amount;
  others: Chips[];
}

export const BOUNTY_KINDS = ['none', 'knockout', 'progressive', 'mystery'] as const;

export interface Bounties {
  kind: (typeof BOUNTY_KINDS)[number];
  /** On each player who has no bounty of their own. */
  each?: Amount;
  /** The fraction that goes on the winner's head: half if it is left empty. */
  progressive?: Amount;
  /** At the other tables. */
  average?: Amount;
  mystery: (PrizeRow | Unreadable)[];
}

/** What a player really pushes, or calls with against those in `facing`. */
export interface Lock {
  player: PlayerId;
  facing: PlayerId[];
  range: string;
}

/**
 * A point in the betting, by its players and not their seats: the actions that were not folds, and who
 * is to act, if anyone. A link's line that fits no hand stays as its text.
 */
export type Decision =
  { turns: { player: PlayerId; action: string }[]; player: PlayerId | undefined } | Unreadable;

export interface TreeEdit {
  at: Decision;
  actions: string[];
}

/** The hands that really take one action. Where two ranges of a decision overlap, the first has them. */
export interface LineLock {
  at: Decision;
  action: string;
  range: string;
}

export type Sizes = number[] | Unreadable | undefined;

/** Preflop's rules for the choices at each decision, and what departs from them. `commit` is a fraction. */
export interface Tree {
  open?: Sizes;
  reraise?: Sizes;
  raises?: Amount;
  commit?: Amount;
  limps: string;
  callers?: Amount;
  tolerance?: Amount;
  edits: TreeEdit[];
  locks: LineLock[];
}

export const BEHIND_PLAYS = ['equilibrium', 'ranges', 'fold'] as const;

/** What those still to act do. With `ranges`, each comes in with their own. */
export type BehindPlay = (typeof BEHIND_PLAYS)[number];

export interface Tournament {
  /** Never fewer than two. Where seats matter they are in preflop order: the last is the big blind. */
  players: Player[];
  blinds: Blinds;
  field: Field;
  bounties: Bounties;
  prizes: Prizes;
  /** A code such as BRL, or empty. */
  currency: string;

  /** ICM and Push/fold: the future hands to play out. */
  fgs?: Amount;
  /** ICM: the chance of each place, even in a large field. */
  finish: boolean;

  /** Deal. */
  method: DealMethod;
  leave?: Amount;
  round?: Amount;

  /** Call or fold. `win` and `tie` are fractions. */
  hero?: PlayerId;
  allIn: PlayerId[];
  behind: BehindPlay;
  hand: string;
  win?: Amount;
  tie?: Amount;
  trials?: Amount;
  seed?: Amount;

  /** Push/fold: the decision in view. */
  seat?: PlayerId;
  facing: PlayerId[];
  locks: Lock[];
  /** Lines of a link's locks that name nobody at the table. They are a fault until they are cleared. */
  strayLocks: string[];
  gains: boolean;
  iterations?: Amount;

  /** Preflop: where the line ends, and how many of its actions come before the decision in view, if not all. */
  line?: Decision;
  step?: number;
  tree: Tree;
}

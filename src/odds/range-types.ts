import type { Warning } from '../base/error.js';
import type { ResolvedGame } from '../cards/game.js';
import type { HitKind, Hits } from '../cards/hits.js';
import type { Ordering } from '../cards/ordering.js';
import type { SpotOptions } from './spot.js';

export interface RangeOptions extends SpotOptions {
  range: string;
  /** The kinds of hit that go on, on the board's last street: `['top-pair+', 'flush-draw:0.5']`. */
  keep?: readonly string[];
  /** The same for a street by name. What is kept on one street is what reaches the next. */
  keepFlop?: readonly string[];
  keepTurn?: readonly string[];
  keepRiver?: readonly string[];
  /** The hand or range that it plays against. Adds `equity`, and for a hand `blockers`. */
  hero?: string;
}

/** Counted with the board as it stood then. */
export interface RangeStreet {
  street: 'flop' | 'turn' | 'river';
  /** As it was understood. Empty where everything goes on. */
  keep: string[];
  /** What reaches the street. */
  before: { range: string; combos: number; hits: Hits };
  /** What is kept, and its share of that. */
  combos: number;
  share: number;
}

export interface Blocked {
  /** What would be kept if the hero's cards were unknown, and how many of those hold one of them. */
  combos: number;
  blocked: number;
  share: number;
}

export interface Blockers extends Blocked {
  /** What is kept, with the combos that the hero blocks. */
  range: string;
  /** The same counts for what reaches the last street and is not kept, if anything is. */
  dropped?: Blocked;
  /** By kind of hit, made hands first. Empty before the flop. */
  kinds: (Blocked & { kind: HitKind })[];
}

export interface EquityDistribution {
  equity: number;
  /** Best first. `frequency` is how often the combo is held, given the other player's cards. */
  combos: { hand: string; equity: number; frequency: number }[];
  /** How often the equity is in each tenth, from the lowest. A boundary belongs to the tenth above. */
  tenths: number[];
}

export interface RangeEquity {
  method: 'exact' | 'simulation';
  /** The 95% margin of either mean. 0 when exact. */
  margin: number;
  /** What is kept of the range, and the hero against that. */
  range: EquityDistribution;
  hero: EquityDistribution;
}

export interface RangeResult extends ResolvedGame {
  /** The shortest text for the range as typed or, after a filter, for just the combos that are kept. */
  range: string;
  board: string[];
  dead: string[];
  /** The combos that are kept, and that the known cards leave, each counted by its weight. */
  combos: number;
  /** Those combos, as a share of all that could be dealt. */
  share: number;
  /** Present when the range was given as a percentage of hands. */
  ordering?: Ordering;
  /** Present in Omaha, where `hands` is empty and there are no `hits`. */
  handSize?: number;
  /** By class, such as "AKs": its combos left, and their share of the whole class. */
  hands: Record<string, { combos: number; share: number }>;
  /** Both are present with a board. `hits` is of what is kept. */
  hits?: Hits;
  streets?: RangeStreet[];
  /** The hero's hand or range, as it was understood. */
  hero?: string;
  blockers?: Blockers;
  /** Present with a hero, unless nothing is left to play against. */
  equity?: RangeEquity;
  warnings: Warning[];
}

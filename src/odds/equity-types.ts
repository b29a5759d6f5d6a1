import type { Warning } from '../base/error.js';
import type { BestHand } from '../cards/best-hand.js';
import type { Category, ResolvedGame } from '../cards/game.js';
import type { Hits } from '../cards/hits.js';
import type { Ordering } from '../cards/ordering.js';
import type { Showdown } from '../cards/showdown.js';
import type { BetsOptions, BetsResult, PlayerMoney } from './bets.js';
import type { Method } from './plan.js';
import type { SpotOptions } from './spot.js';

export interface EquityOptions extends SpotOptions, BetsOptions {
  /** Two to ten hands or ranges: "AhKh", "QQ+,AKs", "15%", "random"; in Omaha "AA:ds,KK!A". */
  players: readonly string[];
  /** "auto", the default, is exact wherever that is quick enough. */
  method?: Method;
  /** Showdowns to sample, if it comes to a simulation. */
  trials?: number;
  seed?: number;
  /** Adds `hands` to each player with a range. */
  byHand?: boolean;
  /** Adds `nextCards`, on a flop or a turn. */
  nextCards?: boolean;
  /** Adds `categories` to each player. */
  categories?: boolean;
  /** Adds `hits` to each player with a range, from the flop on. */
  hits?: boolean;
}

export interface HandEquity {
  equity: number;
  /** How often the player holds it, given everyone else's cards. */
  frequency: number;
  /** 0 when exact. When simulated, a cautious 95% margin. */
  margin: number;
}

/** At a showdown, which is known hands on a full board, a player also has a best hand. */
export interface PlayerEquity extends Partial<BestHand>, Partial<PlayerMoney> {
  /** The hand or range as it was understood. */
  hand: string;
  /** How many hands the known cards leave to this player, each counted by its weight. */
  combos: number;
  /** Present when the range was given as a percentage of hands. */
  ordering?: Ordering;
  /** The share of the pot won on average. */
  equity: number;
  /** How often the player takes the whole pot. In hi-lo, a scoop. */
  win: number;
  /** How often the player takes only a part of it. */
  tie: number;
  /** The 95% margin of `equity`. 0 when exact. */
  margin: number;
  /** `win` and `tie` as numbers of deals, when exact and without weights. */
  wins?: number;
  ties?: number;
  /** How often the player wins or shares each half, and is paid a quarter of the pot or less. */
  hiLo?: { high: number; low: number; quartered: number };
  /** By class, such as "AKs", and within it by combo, such as "AhKh". */
  hands?: Record<string, HandEquity & { combos: Record<string, HandEquity> }>;
  /** How often the player ends with each category. */
  categories?: Record<Category, number>;
  hits?: Hits;
}

export interface NextCard {
  card: string;
  /** By player. */
  equities: number[];
  margins: number[];
}

export interface EquityResult extends ResolvedGame, Partial<BetsResult> {
  /** In Omaha, where a hand is not known: how many cards it has. */
  handSize?: number;
  board: string[];
  dead: string[];
  method: 'exact' | 'simulation';
  /** When exact: how many ways the hands and the board can be dealt. */
  deals?: number;
  /** When simulated. */
  trials?: number;
  seed?: number;
  players: PlayerEquity[];
  /** At a showdown, the seats that are paid, counted from 1. */
  winners?: number[];
  /** At a showdown, what decided it. */
  showdown?: Showdown;
  /** Each card that can come next. */
  nextCards?: NextCard[];
  warnings: Warning[];
}

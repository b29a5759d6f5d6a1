import type { Warning } from '../../base/error.js';
import type { Figure } from './figures.js';

export interface VarianceOptions {
  /** The money that you have for poker. With it come the risk of ruin and the effect of moving down. */
  bankroll?: number;
  /** The risk of ruin for which to find a bankroll. 0.05 by default. */
  risk?: number;
  /** The bankroll at which you would move down. Half of `bankroll` by default. */
  moveDownAt?: number;
  /** The lower stake as a fraction of the present one. 0.5 by default. */
  lowerStake?: number;
  /** Periods to simulate. 10,000 by default, and fewer for very long ones. */
  runs?: number;
  seed?: number;
  /** How many of the runs to return as `futures`, for a chart. None by default. */
  futures?: number;
}

/** One run's profit along the period, with its highest and lowest points among those kept. */
export type Future = { played: number; profit: number }[];

/** Where a player stands after part of the period. */
export interface Band {
  /** Hands or tournaments. */
  played: number;
  mean: number;
  /** The profit at each of the result's `percentiles`. */
  profits: Figure[];
  chanceOfLoss: Figure;
  /** The chance of having lost the given bankroll by then. */
  riskOfRuin: Figure | null;
}

/** A downswing is a fall from a peak, and lasts until that peak is regained. */
export interface Downswings {
  /** The period's deepest, on average. */
  average: Figure;
  /** The depth that the deepest passes with this chance, and likewise the length of the longest. */
  worst: { chance: number; depth: Figure; length: Figure }[];
  /** The chance of at least one so deep. */
  byDepth: { buyIns: number; money: number; chance: Figure }[];
}

/** The period's results for a player who stops at ruin. */
export interface Career {
  riskOfRuin: Figure;
  mean: Figure;
  median: Figure;
}

/** The same simulated runs, played at one stake and with a move down. */
export interface MovingDown {
  moveDownAt: number;
  lowerStake: number;
  chanceOfMoving: Figure;
  /** The hands or tournaments played at the lower stake, on average. */
  playedDown: Figure;
  staying: Career;
  moving: Career;
}

/** Sums are money. Profits and downswings are those of a player who plays on after ruin. */
export interface Variance {
  risk: number;
  bankroll: number | null;
  runs: number;
  seed: number;
  /** What one buy-in costs: in a schedule, on average. */
  buyIn: number;
  /** The profit of the whole period. */
  mean: number;
  sd: number;
  median: Figure;
  chanceOfLoss: Figure;
  /** The chance of losing the given bankroll at any point of the period. */
  riskOfRuin: Figure | null;
  /** The bankroll that has the accepted risk over the period: in cash games, in whole big blinds. */
  minimumMoney: Figure;
  /** The same two, for a player who never stops. No bankroll is enough for one who does not win. */
  forever: { riskOfRuin: number | null; minimumMoney: number | null };
  percentiles: number[];
  /** From the start of the period to its end, in even steps. */
  bands: Band[];
  ruinCurve: { bankroll: number; risk: Figure; forever: number }[];
  downswings: Downswings;
  movingDown: MovingDown | null;
  /** The first of the runs, if any were asked for. */
  futures?: Future[];
  warnings: Warning[];
}

import { problemMakers } from '../base/error.js';
import type { PresetOrder, PresetSolver } from './preset-names.js';

/** Where cards were given: an option, and for `players` the seat, counted from 1. */
export interface Place {
  field: string;
  seat?: number;
}

/** What can be wrong with an Omaha range, or may have been meant otherwise. */
export interface OmahaProblems {
  'omaha-range-unreadable': Place & { token: string };
  'holdem-shorthand': Place & { token: string; ranks: string };
  'suit-variable': Place & { token: string };
  'suits-need-colon': Place & { token: string; fixed: string };
  'exclusion-alone': Place & { token: string };
  'term-too-long': Place & { token: string; count: number; handSize: number };
  'term-empty': Place & { token: string; handSize: number };
  'range-too-intricate': Place & { count: number };
  'percent-is-weight': Place & { token: string };
  'last-card-spade': Place & { token: string };
  'x-is-any-card': Place & { token: string };
  'hand-size-differs': { field: string; named: number; handSize: number };
}

/** What can be wrong with cards and ranges. */
export interface CardProblems {
  'card-unreadable': Place & { token: string; portugueseSuit: boolean };
  'card-repeated': Place & { card: string; first: Place };
  'card-not-in-deck': Place & { token: string };
  'card-count': Place & { count: number; min: number; max: number };
  'hand-size': Place & { token: string; count: number; omaha: boolean };
  'board-size': Place & { count: number };
  'text-too-long': Place & { max: number };
  'option-not-for-game': { field: string; games: string[] };
  'range-unreadable': Place & { token: string };
  'range-empty': Place & { token: string };
  'range-blocked': Place & { token: string };
  'preset-unknown': Place & { token: string; positions: string[] } & Record<PresetSolver, number[]>;
  'preset-not-for-game': Place & { token: string };
  'solved-range': Place & { token: string; solver: PresetSolver; order?: PresetOrder };
  'kind-unknown': { field: string; token: string; choices: string[] };
  'keep-needs-board': { field: string; cards: number };
  'nothing-kept': { street?: string };
  'hero-blocks-all': { field: string };
  'weight-out-of-range': Place & { token: string };
  'weight-comma': Place & { token: string };
  'weight-unclosed': Place & { token: string };
  'weight-replaced': Place & { token: string };
  'connector-plus': Place & { token: string };
}

export const { inputError, warning } = problemMakers<CardProblems & OmahaProblems>();

// Tournament results are skewed: a loss is one buy-in, and a win may be hundreds. The normal formula
// counts those wins as risk, so where the prizes are known the plan uses their real distribution.
import { checkChoice, checkNumber, checkOptions, checkWhole } from '../base/checks.js';
import type { Warning } from '../base/error.js';
import { inputError as optionError } from '../base/problems.js';
import {
  checkEntry,
  checkFinishes,
  ENTRY_OPTIONS,
  roiWarnings,
  type Entry,
  type EntryOptions,
  type Structure,
} from './finishes.js';
import { normalGame, outcomesGame, shiftedGame, type Game } from './game.js';
import {
  CAUTIOUS_SD,
  cautiousRate,
  checkTerms,
  doubtOf,
  PLAN_OPTIONS,
  planOf,
  planWarnings,
  requirementOf,
  sampleInterval,
  tidy,
  type Plan,
  type PlanOptions,
  type PlanTerms,
  type Requirement,
  type SampleDoubt,
} from './plan.js';
import { inputError, warning } from './problems.js';
import {
  checkRoutine,
  MAX_VOLUME,
  ROUTINE_OPTIONS,
  routineIncome,
  type Routine,
  type RoutineOptions,
} from './routine.js';

/** Typical standard deviations, in buy-ins. */
export const TOURNAMENT_PRESETS = { 'sit-and-go': 1.8, 'mtt-180': 5.5, 'mtt-1000': 8.5 };
export type TournamentPreset = keyof typeof TOURNAMENT_PRESETS;

export interface TournamentStakeOptions extends EntryOptions, RoutineOptions {
  /** The standard deviation in buy-ins, for the normal formula. Give this, `preset` or `field`. */
  sd?: number;
  preset?: TournamentPreset;
}

export interface TournamentStake extends Entry, Routine {
  /** In buy-ins: as given, or as it follows from the prizes. */
  sd: number;
  /** `prizes` is the adjustment coefficient, and `normal` the usual formula. */
  method: 'prizes' | 'normal';
  structure: Structure | null;
  /** After caution, rakeback and withdrawals, and as money per tournament. */
  planned: { roi: number; sd: number; profit: number };
}

export interface TournamentBankrollOptions extends TournamentStakeOptions, PlanOptions {
  /** The tournaments on which the ROI was measured. */
  sample?: number;
}

export interface TournamentBankroll extends TournamentStake, PlanTerms, Plan {
  /** What the normal formula asks for, when the plan comes from the prizes. */
  normal: Requirement | null;
  doubt: SampleDoubt | null;
  warnings: Warning[];
}

interface Shape extends Pick<TournamentStake, 'sd' | 'method' | 'structure'> {
  /** One entry for a player of this ROI. */
  gameAt: (roi: number) => Game;
  warnings: Warning[];
}

export const TOURNAMENT_STAKE_OPTIONS = [
  ...ENTRY_OPTIONS,
  ...(['sd', 'preset'] as const),
  ...ROUTINE_OPTIONS,
];
/** A typed sd under this share of the field's is far too low. */
const FAR_TOO_LOW = 0.75;
/** Guides quote this sd for multi-table events, though it fits only fields up to this size. */
const OFTEN_QUOTED = { min: 2, max: 3, field: 45 };

function checkSd({ sd, preset }: TournamentStakeOptions): number | undefined {
  if (preset === undefined) {
    return sd === undefined ? sd : checkNumber('sd', sd, { min: 0, max: 1000 });
  }
  if (sd !== undefined) throw optionError('options-conflict', { field: 'sd', other: 'preset' });
  const presets = Object.keys(TOURNAMENT_PRESETS) as TournamentPreset[];
  return TOURNAMENT_PRESETS[checkChoice('preset', preset, presets)];
}

/** Real prizes come first, then a typed sd, then a typical structure for the field. */
function checkShape(options: TournamentStakeOptions, entry: Entry, terms: PlanTerms): Shape {
  const { buyIn } = entry;
  const typed = checkSd(options);
  const normal = (sd: number, warnings: Warning[]): Shape => {
    const swing = sd * buyIn * (terms.cautious ? CAUTIOUS_SD : 1);
    const gameAt = (roi: number): Game => normalGame(buyIn, roi * buyIn, swing);
    return { sd, method: 'normal', structure: null, gameAt, warnings };
  };
  if (options.field === undefined) {
    if (options.prizes !== undefined) {
      throw optionError('option-needs', { field: 'prizes', other: 'field' });
    }
    if (typed === undefined) throw inputError('tournament-shape-missing', {});
    const oftenQuoted = typed >= OFTEN_QUOTED.min && typed <= OFTEN_QUOTED.max;
    return normal(typed, oftenQuoted ? [warning('sd-fits-small-fields', { sd: typed })] : []);
  }

  const { structure, outcomesAt, warnings } = checkFinishes(options, entry);
  const gameAt = (roi: number): Game => outcomesGame(buyIn, outcomesAt(roi));
  const game = gameAt(entry.roi);
  const expected = game.sd / buyIn;
  if (typed !== undefined) {
    const { field } = structure;
    const misquoted = typed <= OFTEN_QUOTED.max && field > OFTEN_QUOTED.field;
    if (typed < (misquoted ? 1 : FAR_TOO_LOW) * expected) {
      const { minimumBuyIns } = requirementOf(game, terms);
      warnings.push(warning('sd-low-for-field', { sd: typed, field, expected, minimumBuyIns }));
    }
    if (structure.typical) return normal(typed, warnings);
    warnings.push(warning('sd-replaced', { sd: typed, expected }));
  }
  return { sd: expected, method: 'prizes', structure, gameAt, warnings };
}

/** A tournament as understood, what one entry does to a bankroll, and the same at any mean. */
export function checkTournamentStake(
  options: TournamentStakeOptions,
  terms: PlanTerms,
): { stake: TournamentStake; game: Game; gameAt: (mean: number) => Game; warnings: Warning[] } {
  const entry = checkEntry(options);
  const { buyIn, fee, roi } = entry;
  const routine = checkRoutine(options);
  if (routine.rakeback > 0 && fee === 0) throw inputError('rakeback-needs-fee', {});
  const { gameAt, warnings, ...shape } = checkShape(options, entry, terms);

  const income = routineIncome(routine, fee);
  const game = shiftedGame(gameAt(terms.cautious ? cautiousRate(roi) : roi), income);
  const planned = {
    roi: tidy(game.mean / buyIn),
    sd: tidy(game.sd / buyIn),
    profit: tidy(game.mean),
  };
  return {
    stake: { ...entry, ...shape, ...routine, planned },
    game,
    gameAt: (mean) => shiftedGame(gameAt((mean - income) / buyIn), income),
    warnings: [...roiWarnings(entry, shape.sd), ...warnings],
  };
}

export function tournamentBankroll(options: TournamentBankrollOptions): TournamentBankroll {
  checkOptions(options, [...TOURNAMENT_STAKE_OPTIONS, ...PLAN_OPTIONS, 'sample']);
  const terms = checkTerms(options);
  const { stake, game, gameAt, warnings } = checkTournamentStake(options, terms);
  const plan = planOf(game, terms);

  let doubt: SampleDoubt | null = null;
  if (options.sample !== undefined) {
    const events = checkWhole('sample', options.sample, { min: 1, max: MAX_VOLUME });
    doubt = {
      ...sampleInterval(stake.roi, stake.sd, events),
      ...doubtOf(game, { error: game.sd / Math.sqrt(events), gameAt }, terms, plan),
    };
  }
  return {
    ...stake,
    ...terms,
    ...plan,
    normal: stake.structure && requirementOf(normalGame(game.buyIn, game.mean, game.sd), terms),
    doubt,
    warnings: [...planWarnings(game, terms, stake.withdrawal > 0), ...warnings],
  };
}

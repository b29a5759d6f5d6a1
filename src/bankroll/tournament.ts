// Tournament results are skewed: a loss is one buy-in, and a win may be hundreds. The normal formula
// counts those wins as risk, so where the prizes are known the plan uses their real distribution.
import { checkChoice, checkNumber, checkOptions, checkWhole } from '../base/checks.js';
import type { Warning } from '../base/error.js';
import { inputError as optionError } from '../base/problems.js';
import {
  CASH_FLOW_OPTIONS,
  cashFlowIncome,
  checkCashFlow,
  MAX_VOLUME,
  type CashFlow,
  type CashFlowOptions,
} from './cash-flow.js';
import {
  checkEntry,
  checkFinishes,
  ENTRY_OPTIONS,
  roiWarnings,
  type Entry,
  type EntryOptions,
  type Structure,
} from './finishes.js';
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
import { normalModel, outcomesModel, shiftedModel, type ProfitModel } from './profit-model.js';

/** Typical standard deviations, in buy-ins. */
export const TOURNAMENT_PRESETS = { 'sit-and-go': 1.8, 'mtt-180': 5.5, 'mtt-1000': 8.5 };
export type TournamentPreset = keyof typeof TOURNAMENT_PRESETS;
export const TOURNAMENT_PRESET_NAMES = Object.keys(TOURNAMENT_PRESETS) as TournamentPreset[];

export interface TournamentStakeOptions extends EntryOptions, CashFlowOptions {
  /** The standard deviation in buy-ins, for the normal formula. Give this, `preset` or `field`. */
  sd?: number;
  preset?: TournamentPreset;
}

export interface TournamentStake extends Entry, CashFlow {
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
  modelAt: (roi: number) => ProfitModel;
  warnings: Warning[];
}

export const TOURNAMENT_STAKE_OPTIONS = [
  ...ENTRY_OPTIONS,
  ...(['sd', 'preset'] as const),
  ...CASH_FLOW_OPTIONS,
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
  return TOURNAMENT_PRESETS[checkChoice('preset', preset, TOURNAMENT_PRESET_NAMES)];
}

/** Real prizes come first, then a typed sd, then a typical structure for the field. */
function checkShape(options: TournamentStakeOptions, entry: Entry, terms: PlanTerms): Shape {
  const { buyIn } = entry;
  const typed = checkSd(options);
  const normal = (sd: number, warnings: Warning[]): Shape => {
    const swing = sd * buyIn * (terms.cautious ? CAUTIOUS_SD : 1);
    const modelAt = (roi: number): ProfitModel => normalModel(buyIn, roi * buyIn, swing);
    return { sd, method: 'normal', structure: null, modelAt, warnings };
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
  const modelAt = (roi: number): ProfitModel => outcomesModel(buyIn, outcomesAt(roi));
  const model = modelAt(entry.roi);
  const expected = model.sd / buyIn;
  if (typed !== undefined) {
    const { field } = structure;
    const misquoted = typed <= OFTEN_QUOTED.max && field > OFTEN_QUOTED.field;
    if (typed < (misquoted ? 1 : FAR_TOO_LOW) * expected) {
      const { minimumBuyIns } = requirementOf(model, terms);
      warnings.push(warning('sd-low-for-field', { sd: typed, field, expected, minimumBuyIns }));
    }
    if (structure.typical) return normal(typed, warnings);
    warnings.push(warning('sd-replaced', { sd: typed, expected }));
  }
  return { sd: expected, method: 'prizes', structure, modelAt, warnings };
}

/** A tournament as understood, what one entry does to a bankroll, and the same at any mean. */
export function checkTournamentStake(
  options: TournamentStakeOptions,
  terms: PlanTerms,
): {
  stake: TournamentStake;
  model: ProfitModel;
  modelAt: (mean: number) => ProfitModel;
  warnings: Warning[];
} {
  const entry = checkEntry(options);
  const { buyIn, fee, roi } = entry;
  const cashFlow = checkCashFlow(options);
  if (cashFlow.rakeback > 0 && fee === 0) throw inputError('rakeback-needs-fee', {});
  const { modelAt, warnings, ...shape } = checkShape(options, entry, terms);

  const income = cashFlowIncome(cashFlow, fee);
  const model = shiftedModel(modelAt(terms.cautious ? cautiousRate(roi) : roi), income);
  const planned = {
    roi: tidy(model.mean / buyIn),
    sd: tidy(model.sd / buyIn),
    profit: tidy(model.mean),
  };
  return {
    stake: { ...entry, ...shape, ...cashFlow, planned },
    model,
    modelAt: (mean) => shiftedModel(modelAt((mean - income) / buyIn), income),
    warnings: [...roiWarnings(entry, shape.sd), ...warnings],
  };
}

export function tournamentBankroll(options: TournamentBankrollOptions): TournamentBankroll {
  checkOptions(options, [...TOURNAMENT_STAKE_OPTIONS, ...PLAN_OPTIONS, 'sample']);
  const terms = checkTerms(options);
  const { stake, model, modelAt, warnings } = checkTournamentStake(options, terms);
  const plan = planOf(model, terms);

  let doubt: SampleDoubt | null = null;
  if (options.sample !== undefined) {
    const events = checkWhole('sample', options.sample, { min: 1, max: MAX_VOLUME });
    doubt = {
      ...sampleInterval(stake.roi, stake.sd, events),
      ...doubtOf(model, { error: model.sd / Math.sqrt(events), modelAt }, terms, plan),
    };
  }
  return {
    ...stake,
    ...terms,
    ...plan,
    normal: stake.structure && requirementOf(normalModel(model.buyIn, model.mean, model.sd), terms),
    doubt,
    warnings: [...planWarnings(model, terms, stake.withdrawal > 0), ...warnings],
  };
}

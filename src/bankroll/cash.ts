// Cash results are close to normal over a hundred hands or more, so the usual formula holds.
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
  CAUTIOUS_SD,
  cautiousRate,
  checkTerms,
  doubtOf,
  PLAN_OPTIONS,
  planOf,
  planWarnings,
  sampleInterval,
  tidy,
  type Plan,
  type PlanOptions,
  type PlanTerms,
  type SampleDoubt,
} from './plan.js';
import { inputError, warning } from './problems.js';
import { normalModel, shiftedModel, type ProfitModel } from './profit-model.js';

/** Big blinds in a buy-in, unless the player says otherwise. */
export const BUY_IN_BB = 100;

/** Typical standard deviations, in bb/100. */
export const CASH_PRESETS = { holdem: 80, 'holdem-6max': 100, plo: 120, 'plo-6max': 150 };
export type CashPreset = keyof typeof CASH_PRESETS;
export const CASH_PRESET_NAMES = Object.keys(CASH_PRESETS) as CashPreset[];

export interface CashStakeOptions extends CashFlowOptions {
  /** Big blinds won per 100 hands, after rake. */
  winRate: number;
  /** The standard deviation in bb/100. Give this or a `preset`. */
  sd?: number;
  preset?: CashPreset;
  /** In money. 1 by default, which makes every sum of money a number of big blinds. */
  bigBlind?: number;
  /** The big blinds in one buy-in. 100 by default. */
  buyInBb?: number;
  /** The rake that you pay, in bb/100. `rakeback` needs it. */
  rake?: number;
}

export interface CashStake extends CashFlow {
  winRate: number;
  sd: number;
  bigBlind: number;
  buyInBb: number;
  rake: number;
  /** After caution, rakeback and withdrawals: in bb/100, and as money per 100 hands. */
  planned: { winRate: number; sd: number; profit: number };
}

/** What live play is measured by, where nobody counts hands. */
export const LIVE_UNITS = ['hour', 'session'] as const;
export type LiveUnit = (typeof LIVE_UNITS)[number];

export interface CashBankrollOptions extends CashStakeOptions, PlanOptions {
  /** The hands on which the win rate was measured. */
  sample?: number;
  /**
   * With it, `winRate`, `sd` and `rake` are money per hour or session, and `sample` and `volume`
   * count those. It needs `bigBlind`.
   */
  per?: LiveUnit;
}

export interface CashBankroll extends CashStake, PlanTerms, Plan {
  /** If given, the rates of the stake and of its doubt are money per hour or session. */
  per?: LiveUnit;
  minimumBigBlinds: number | null;
  doubt: SampleDoubt | null;
  warnings: Warning[];
}

export const CASH_STAKE_OPTIONS = [
  ...(['winRate', 'sd', 'preset', 'bigBlind', 'buyInBb', 'rake'] as const),
  ...CASH_FLOW_OPTIONS,
];
/** Rates and standard deviations are per this many hands. */
export const HANDS_PER_UNIT = 100;
const HIGHEST_LIKELY_WIN_RATE = 30;
const LOWEST_LIKELY_SD = 25;

/** A live win rate above this share of its standard deviation is more likely luck or a slip. */
const HIGHEST_LIKELY_PER_SD = { hour: 0.3, session: 0.7 };

function rateWarnings(winRate: number, sd: number, per?: LiveUnit): Warning[] {
  if (per) {
    const isLikely = winRate <= HIGHEST_LIKELY_PER_SD[per] * sd;
    return isLikely ? [] : [warning('live-rate-implausible', { winRate, sd })];
  }
  return [
    ...(winRate > HIGHEST_LIKELY_WIN_RATE ? [warning('win-rate-implausible', { winRate })] : []),
    ...(sd < LOWEST_LIKELY_SD ? [warning('cash-sd-low', { sd })] : []),
  ];
}

/** The presets are per 100 hands, and a buy-in cannot be told without the big blind. */
function checkPer({ per, preset, sd, bigBlind }: CashBankrollOptions): LiveUnit | undefined {
  if (per === undefined) return undefined;
  if (preset !== undefined)
    throw optionError('options-conflict', { field: 'preset', other: 'per' });
  if (sd === undefined) throw optionError('option-missing', { field: 'sd' });
  if (bigBlind === undefined) throw optionError('option-missing', { field: 'bigBlind' });
  return checkChoice('per', per, LIVE_UNITS);
}

function checkSd({ sd, preset }: CashStakeOptions, scale: number): number {
  if (preset === undefined) {
    if (sd === undefined) throw inputError('cash-sd-missing', { presets: CASH_PRESET_NAMES });
    return checkNumber('sd', sd, { min: 0, max: 10_000 * scale });
  }
  if (sd !== undefined) throw optionError('options-conflict', { field: 'sd', other: 'preset' });
  return CASH_PRESETS[checkChoice('preset', preset, CASH_PRESET_NAMES)];
}

/** A cash stake as understood, and what 100 hands of it, or one `per`, do to a bankroll. */
export function checkCashStake(
  options: CashStakeOptions,
  cautious = false,
  per?: LiveUnit,
): { stake: CashStake; model: ProfitModel; warnings: Warning[] } {
  const { bigBlind = 1, buyInBb = BUY_IN_BB, rake = 0 } = options;
  checkNumber('bigBlind', bigBlind, { min: 0.0001, max: 1e9 });
  // The money in one unit of a rate, and the hands, hours or sessions that the rate is for.
  const [money, length] = per ? [1, 1] : [bigBlind, HANDS_PER_UNIT];
  const scale = bigBlind / money;
  const winRate = checkNumber('winRate', options.winRate, {
    min: -1000 * scale,
    max: 1000 * scale,
  });
  const sd = checkSd(options, scale);
  checkNumber('buyInBb', buyInBb, { min: 1, max: 10_000 });
  checkNumber('rake', rake, { min: 0, max: 1000 * scale });
  const cashFlow = checkCashFlow(options);
  if (cashFlow.rakeback > 0 && options.rake === undefined) {
    throw optionError('option-needs', { field: 'rakeback', other: 'rake' });
  }
  if (rake > 0 && options.rakeback === undefined) {
    throw optionError('option-needs', { field: 'rake', other: 'rakeback' });
  }

  const [rate, swing] = cautious ? [cautiousRate(winRate), sd * CAUTIOUS_SD] : [winRate, sd];
  const model = shiftedModel(
    normalModel(tidy(buyInBb * bigBlind), rate * money, swing * money),
    length * cashFlowIncome(cashFlow, (rake * money) / length),
  );
  const planned = {
    winRate: tidy(model.mean / money),
    sd: tidy(swing),
    profit: tidy(model.mean),
  };
  return {
    stake: { winRate, sd, bigBlind, buyInBb, rake, ...cashFlow, planned },
    model,
    warnings: rateWarnings(winRate, sd, per),
  };
}

export function cashBankroll(options: CashBankrollOptions): CashBankroll {
  checkOptions(options, [...CASH_STAKE_OPTIONS, ...PLAN_OPTIONS, 'sample', 'per']);
  const per = checkPer(options);
  const terms = checkTerms(options);
  const { stake, model, warnings } = checkCashStake(options, terms.cautious, per);
  const plan = planOf(model, terms);

  let doubt: SampleDoubt | null = null;
  if (options.sample !== undefined) {
    const check = per === 'hour' ? checkNumber : checkWhole;
    const played = check('sample', options.sample, { min: 1, max: MAX_VOLUME });
    const length = per ? 1 : HANDS_PER_UNIT;
    const error = model.sd / Math.sqrt(played / length);
    doubt = {
      ...sampleInterval(stake.winRate, stake.sd * Math.sqrt(length), played),
      ...doubtOf(model, { error, modelAt: (mean) => ({ ...model, mean }) }, terms, plan),
    };
  }
  return {
    ...stake,
    ...(per && { per }),
    ...terms,
    minimumBigBlinds: plan.minimumMoney && plan.minimumMoney / stake.bigBlind,
    ...plan,
    doubt,
    warnings: [...planWarnings(model, terms, stake.withdrawal > 0), ...warnings],
  };
}

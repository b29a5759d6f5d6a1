// Cash results as Brownian motion. Bands and ruin have formulas; downswings and moving down do not.
import { checkOptions, checkWhole } from '../../base/checks.js';
import { completeJob } from '../../base/job.js';
import {
  CASH_STAKE_OPTIONS,
  checkCashStake,
  HANDS_PER_UNIT,
  type CashStake,
  type CashStakeOptions,
} from '../cash.js';
import { NOISE, type ProfitModel } from '../profit-model.js';
import { normalQuantile, normalTail, tiltedTail } from '../normal.js';
import { tidy } from '../plan.js';
import { cashFlowIncome } from '../cash-flow.js';
import { positiveRoot } from '../solve.js';
import { exactly } from './figures.js';
import {
  checkpointsOf,
  MAX_STEPS,
  PERCENTILES,
  VARIANCE_OPTIONS,
  varianceJob,
  type Outlook,
  type VarianceJob,
} from './job.js';
import type { Variance, VarianceOptions } from './types.js';
import type { Draw } from './walk.js';

export interface CashVarianceOptions extends CashStakeOptions, VarianceOptions {
  /** The length of the period. */
  hands: number;
}

export interface CashVariance extends Variance {
  stake: CashStake;
  hands: number;
}

/** The mean and standard deviation of the profit of some hands. */
type Stretch = Pick<ProfitModel, 'mean' | 'sd'>;

const FEWEST_STEPS = 1000;
const SLICES = 4096;
/** Siegmund's constant, -ζ(1/2) / √(2π): the overshoot of Brownian motion, in a step's sd. */
const OVERSHOOT = 0.5825971579390106;

function stretchOf({ mean, sd }: ProfitModel, hands: number): Stretch {
  const units = hands / HANDS_PER_UNIT;
  return { mean: mean * units, sd: sd * Math.sqrt(units) };
}

/** The chance of being down by `bankroll` at any point of a stretch. */
function riskWithin({ mean, sd }: Stretch, bankroll: number): number {
  const [ends, returns] = [(bankroll + mean) / sd, (bankroll - mean) / sd];
  if (!Number.isFinite(ends * returns)) return Number(bankroll + mean <= 0);
  return Math.min(1, normalTail(ends) + tiltedTail(ends, returns));
}

/** A normal step as equally likely slices, scaled to have exactly its variance. */
function normalDraw({ mean, sd }: Stretch): Draw {
  const slices = new Float64Array(SLICES);
  for (let at = 0; at < SLICES / 2; at++) {
    slices[at] = normalQuantile((at + 0.5) / SLICES);
    slices[SLICES - 1 - at] = -slices[at];
  }
  const scale = sd / Math.sqrt(slices.reduce((total, z) => total + z * z, 0) / SLICES);
  return { profits: slices.map((z) => mean + scale * z), spread: SLICES };
}

function cashOutlook(
  model: ProfitModel,
  bigBlind: number,
  hands: number,
  bankroll: number | null,
): Outlook {
  const whole = stretchOf(model, hands);
  const scores = PERCENTILES.map((share) => (share === 0.5 ? 0 : normalQuantile(share)));
  return {
    bands: checkpointsOf(hands).map((played) => {
      const stretch = stretchOf(model, played);
      const { mean, sd } = stretch;
      return {
        played,
        mean,
        profits: scores.map((score) => exactly(mean + score * sd)),
        chanceOfLoss: exactly(sd > 0 ? normalTail(mean / sd) : Number(mean < 0)),
        riskOfRuin: bankroll === null ? null : exactly(riskWithin(stretch, bankroll)),
      };
    }),
    riskOf: (money) => exactly(riskWithin(whole, money)),
    bankrollFor(risk) {
      const needed = positiveRoot((money) => risk - riskWithin(whole, money), model.buyIn);
      return exactly(tidy(Math.ceil(needed / bigBlind) * bigBlind));
    },
    warnings: [],
  };
}

export function cashVarianceJob(options: CashVarianceOptions): VarianceJob<CashVariance> {
  checkOptions(options, [...CASH_STAKE_OPTIONS, 'hands', ...VARIANCE_OPTIONS]);
  const { stake, model, warnings } = checkCashStake(options);
  const hands = checkWhole('hands', options.hands, { min: 1, max: MAX_STEPS * HANDS_PER_UNIT });
  const steps = Math.max(FEWEST_STEPS, Math.ceil(hands / HANDS_PER_UNIT));
  const stepSize = hands / steps;
  const step = stretchOf(model, stepSize);
  return varianceJob(
    options,
    {
      walk: {
        cycle: [normalDraw(step)],
        steps,
        checkpoints: [],
        reserve: 0,
        overshoot: OVERSHOOT * step.sd,
        withdrawal: -cashFlowIncome(stake, 0) * stepSize,
        noise: NOISE * model.buyIn,
      },
      model,
      buyIn: model.buyIn,
      sd: stretchOf(model, hands).sd,
      stepSize,
      outlook: (_, { bankroll }) => cashOutlook(model, stake.bigBlind, hands, bankroll),
    },
    { stake, hands, warnings },
  );
}

export function cashVariance(options: CashVarianceOptions): CashVariance {
  return completeJob(cashVarianceJob(options));
}

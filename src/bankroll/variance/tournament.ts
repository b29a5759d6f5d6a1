// A sum of tournament results stays skewed for thousands of entries, so only its mean and standard
// deviation come from formulas. The rest is read off simulated runs.
import { checkOptions } from '../../base/checks.js';
import { completeJob } from '../../base/job.js';
import { sum } from '../../tournament/prizes/prizes.js';
import { cashFlowIncome, type CashFlow } from '../cash-flow.js';
import { tidy } from '../plan.js';
import { inputError, warning } from '../problems.js';
import { pooledModel } from '../profit-model.js';
import { distinctWarnings } from '../stakes.js';
import { exactly, quantileOf, shareBelow, shareFrom, type Figure } from './figures.js';
import {
  checkpointsOf,
  PERCENTILES,
  VARIANCE_OPTIONS,
  varianceJob,
  type Period,
  type VarianceJob,
} from './job.js';
import {
  checkSchedule,
  SCHEDULE_OPTIONS,
  type OneEventOptions,
  type Played,
  type ScheduledEvent,
  type ScheduleOptions,
} from './schedule.js';
import type { Variance, VarianceOptions } from './types.js';
import type { Walk } from './walk.js';

export type TournamentVarianceOptions = (OneEventOptions | ScheduleOptions) & VarianceOptions;

export interface TournamentVariance extends Variance {
  events: ScheduledEvent[];
  /** Entries in the whole period. */
  tournaments: number;
  /** Null for one event. */
  weeks: number | null;
  /** Only with rakeback or a withdrawal. */
  cashFlow?: CashFlow;
}

/** Rounding builds up over a run's additions to this share of a buy-in, at most. */
const NOISE_IN_A_RUN = 1e-7;
/** A bankroll read off fewer ruined runs than this is mostly luck. */
const FEWEST_RUINS = 10;

function simulatedOutlook({ checkpoints, noise }: Walk, cycle: Played[]): Period['outlook'] {
  const meanOf = (events: Played[]): number => sum(events.map(({ model }) => model.mean));
  const meanAfter = (played: number): number =>
    Math.floor(played / cycle.length) * meanOf(cycle) +
    meanOf(cycle.slice(0, played % cycle.length));

  return ({ profits, needs, careers: [staying] }, { risk }) => ({
    bands: checkpoints.map((played, at) => {
      // Nothing is in doubt before the first entry.
      const seen = (figure: Figure): Figure => (played > 0 ? figure : exactly(0));
      return {
        played,
        mean: tidy(meanAfter(played)),
        profits: PERCENTILES.map((share) => quantileOf(profits[at], share)),
        chanceOfLoss: seen(shareBelow(profits[at], -noise)),
        riskOfRuin: staying ? seen(shareBelow(staying.ruinedAt, played + 1)) : null,
      };
    }),
    riskOf: (bankroll) => shareFrom(needs, bankroll + noise),
    bankrollFor: (accepted) => quantileOf(needs, 1 - accepted),
    warnings:
      risk * needs.length < FEWEST_RUINS
        ? [warning('runs-too-few', { risk, runs: needs.length })]
        : [],
  });
}

export function tournamentVarianceJob(
  options: TournamentVarianceOptions,
): VarianceJob<TournamentVariance> {
  const given: Partial<OneEventOptions & ScheduleOptions> & VarianceOptions = options;
  checkOptions(given, [...SCHEDULE_OPTIONS, ...VARIANCE_OPTIONS]);
  const { events: played, cycle, weeks, cashFlow } = checkSchedule(given);
  const events = played.map(({ event }) => event);
  if (cashFlow.rakeback > 0 && events.every(({ fee }) => fee === 0)) {
    throw inputError('rakeback-needs-fee', {});
  }
  const counts = events.map(({ count }) => count);
  const tournaments = sum(counts);
  const buyIn = tidy(sum(events.map((event) => event.count * event.buyIn)) / tournaments);
  const model = pooledModel(
    played.map((item) => item.model),
    counts,
  );
  const walk: Walk = {
    cycle: cycle.map(({ draw }) => draw),
    steps: tournaments,
    checkpoints: checkpointsOf(tournaments),
    reserve: model.reserve,
    overshoot: 0,
    withdrawal: -cashFlowIncome(cashFlow, 0),
    noise: NOISE_IN_A_RUN * buyIn,
  };
  return varianceJob(
    options,
    { walk, model, buyIn, sd: model.sd, stepSize: 1, outlook: simulatedOutlook(walk, cycle) },
    {
      events,
      tournaments,
      weeks,
      ...(cashFlow.rakeback + cashFlow.withdrawal > 0 && { cashFlow }),
      warnings: distinctWarnings(played.flatMap(({ warnings }) => warnings)),
    },
  );
}

export function tournamentVariance(options: TournamentVarianceOptions): TournamentVariance {
  return completeJob(tournamentVarianceJob(options));
}

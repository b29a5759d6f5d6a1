import type { CashVarianceOptions } from '../bankroll/variance/cash.js';
import type { TournamentVarianceOptions } from '../bankroll/variance/tournament.js';
import type { Job } from '../base/job.js';
import type { EquityOptions } from '../odds/equity-types.js';
import type { Question } from '../tournament/pushfold/spot-solutions.js';
import type { PushFoldOptions } from '../tournament/pushfold/types.js';

/** The jobs that can be split over workers, each loaded when it is first asked for. */
export const JOBS = {
  equity: async (options: EquityOptions) =>
    (await import('../odds/equity-job.js')).loadEquityJob(options),
  pushFold: async (options: PushFoldOptions) =>
    (await import('../tournament/pushfold/pushfold.js')).pushFoldJob(options),
  rulings: async (questions: Question[]) =>
    (await import('../tournament/pushfold/spot-solutions.js')).spotSolutionsJob(questions),
  cashVariance: async (options: CashVarianceOptions) =>
    (await import('../bankroll/variance/cash.js')).cashVarianceJob(options),
  tournamentVariance: async (options: TournamentVarianceOptions) =>
    (await import('../bankroll/variance/tournament.js')).tournamentVarianceJob(options),
};

export type JobName = keyof typeof JOBS;
export type OptionsOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
type JobOf<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
export type ResultOf<Name extends JobName> = ReturnType<JobOf<Name>['finish']>;
export type EstimateOf<Name extends JobName> = ReturnType<NonNullable<JobOf<Name>['estimate']>>;

export function loadJob<Name extends JobName>(
  name: Name,
  options: OptionsOf<Name>,
): Promise<Job<ResultOf<Name>, unknown, EstimateOf<Name>>> {
  const load = JOBS[name] as (options: OptionsOf<Name>) => Promise<unknown>;
  return load(options) as Promise<Job<ResultOf<Name>, unknown, EstimateOf<Name>>>;
}

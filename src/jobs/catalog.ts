import type { CashVarianceOptions } from '../bankroll/variance/cash.js';
import type { TournamentVarianceOptions } from '../bankroll/variance/tournament.js';
import type { Job } from '../base/job.js';
import type { EquityOptions } from '../odds/equity-types.js';
import type { PreflopOptions } from '../tournament/preflop/types.js';
import type { Question } from '../tournament/pushfold/spot-solutions.js';
import type { PushFoldOptions } from '../tournament/pushfold/types.js';

/** The jobs that can be split over workers, each loaded when it is first asked for. */
const JOBS = {
  equity: async (options: EquityOptions) =>
    (await import('../odds/equity-job.js')).loadEquityJob(options),
  pushFold: async (options: PushFoldOptions) =>
    (await import('../tournament/pushfold/pushfold.js')).pushFoldJob(options),
  preflop: async (options: PreflopOptions) =>
    (await import('../tournament/preflop/preflop.js')).preflopJob(options),
  spotSolutions: async (questions: Question[]) =>
    (await import('../tournament/pushfold/spot-solutions.js')).spotSolutionsJob(questions),
  cashVariance: async (options: CashVarianceOptions) =>
    (await import('../bankroll/variance/cash.js')).cashVarianceJob(options),
  tournamentVariance: async (options: TournamentVarianceOptions) =>
    (await import('../bankroll/variance/tournament.js')).tournamentVarianceJob(options),
};

export type JobName = keyof typeof JOBS;
type JobOf<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
type Types = {
  [Name in JobName]: {
    options: Parameters<(typeof JOBS)[Name]>[0];
    result: ReturnType<JobOf<Name>['finish']>;
    estimate: ReturnType<NonNullable<JobOf<Name>['estimate']>>;
  };
};
export type OptionsOf<Name extends JobName> = Types[Name]['options'];
export type ResultOf<Name extends JobName> = Types[Name]['result'];
export type EstimateOf<Name extends JobName> = Types[Name]['estimate'];

type Loader<Name extends JobName> = (
  options: OptionsOf<Name>,
) => Promise<Job<ResultOf<Name>, unknown, EstimateOf<Name>>>;
const LOADERS: { [Name in JobName]: Loader<Name> } = JOBS;

export const loadJob = <Name extends JobName>(
  name: Name,
  options: OptionsOf<Name>,
): ReturnType<Loader<Name>> => LOADERS[name](options);

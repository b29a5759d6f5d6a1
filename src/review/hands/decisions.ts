// The hero's pushes, calls and folds, each against the equilibrium of its own table.
import { checkNumber, checkText, checkWhole } from '../../base/checks.js';
import { FichaError, type Warning } from '../../base/error.js';
import { inputError as optionError } from '../../base/problems.js';
import { inputError, warning } from '../../import/hands/problems.js';
import { checkPrizes } from '../../tournament/prizes/prizes.js';
import type { Question, SpotAnswer } from '../../tournament/pushfold/spot-solutions.js';
import { checkField, FIELD_OPTIONS, type FieldOptions } from '../../tournament/table/field.js';
import { total } from '../sample.js';
import { byTime } from './listed.js';
import type { ProgressReporter } from './progress.js';
import { SpotBook, type PushFoldHand } from './spots.js';
import type { Standing } from './standings.js';
import type { ClosedTournament } from './tournament-shelf.js';
import { questionOf, verdictOf, type Verdict } from './verdict.js';

export interface DecisionOptions extends FieldOptions {
  /** From first place down. With them, short-stack decisions are judged. */
  prizes?: readonly number[];
  /** The id of the one tournament that the prizes are for. By default they are for all. */
  tournament?: string;
  /** Counts the bounties that the hands show: the share that goes on the winner's head. */
  progressive?: number;
  /** The deepest effective stack to judge, in big blinds. 15 by default. */
  maxStack?: number;
  /** The most spots to solve, the latest first. 100 by default. */
  maxSpots?: number;
}

export interface Decision extends PushFoldHand, Verdict {
  /** Such as "AKs". */
  hand: string;
}

export interface UnjudgedSpot extends PushFoldHand {
  /** Other tables were playing and no field was given; it is older than `maxSpots` reaches; or the solver failed. */
  reason: 'field-needed' | 'over-limit' | 'unsolved';
}

export interface DecisionReview {
  prizes: number[];
  maxStack: number;
  /** The spots that were found, of which `decisions` were judged. */
  spots: number;
  /** The decisions that the equilibrium never makes, and what all the decisions lost together. */
  mistakes: number;
  cost: number;
  /** The costliest first. */
  decisions: Decision[];
  /** The spots that were not judged, in order of time. */
  unjudged: UnjudgedSpot[];
}

export const DECISION_OPTIONS = [
  ...(['prizes', 'tournament', 'progressive', 'maxStack', 'maxSpots'] as const),
  ...FIELD_OPTIONS,
];
const MAX_SPOTS = 10_000;
/** The field is checked beside this table at the door, and again beside each real one. */
const LEAST_TABLE = [1e-6, 1e-6];

/** Runs the job of `spotSolutionsJob`, on whatever threads its caller has. */
export type Solver = (questions: Question[], progress: ProgressReporter) => Promise<SpotAnswer[]>;

async function solveHere(questions: Question[], progress: ProgressReporter): Promise<SpotAnswer[]> {
  const job = (await import('../../tournament/pushfold/spot-solutions.js')).spotSolutionsJob(
    questions,
  );
  const answers: SpotAnswer[] = [];
  for (let part = 0; part < job.parts; part++) {
    answers.push(job.run(part));
    await progress.advance(1);
  }
  return answers;
}

export class DecisionJudge {
  readonly book: SpotBook;
  readonly warnings: Warning[] = [];
  private readonly unjudged: UnjudgedSpot[] = [];
  private readonly prizes: number[];
  private readonly maxStack: number;
  private readonly maxSpots: number;
  private readonly field: FieldOptions | undefined;

  /** Undefined without prizes. */
  static of(options: DecisionOptions): DecisionJudge | undefined {
    if (options.prizes !== undefined) return new DecisionJudge(options);
    const field = DECISION_OPTIONS.find((name) => options[name] !== undefined);
    if (field) throw optionError('option-needs', { field, other: 'prizes' });
    return undefined;
  }

  private constructor(private readonly options: DecisionOptions) {
    const { tournament, progressive, others, playersLeft, averageStack, spread } = options;
    this.prizes = checkPrizes(options.prizes);
    this.maxStack = checkNumber('maxStack', options.maxStack ?? 15, { above: 0, max: 100 });
    this.maxSpots = checkWhole('maxSpots', options.maxSpots ?? 100, { min: 1, max: MAX_SPOTS });
    if (tournament !== undefined) checkText('tournament', tournament);
    if (progressive !== undefined)
      checkNumber('progressive', progressive, { min: 0, max: 1, percent: true });
    const field = { others, playersLeft, averageStack, spread };
    this.field = checkField(LEAST_TABLE, field).others.length > 0 ? field : undefined;
    this.book = new SpotBook(this.maxStack, tournament);
  }

  async review(
    tournaments: ClosedTournament[],
    progress: ProgressReporter,
    solve: Solver = solveHere,
  ): Promise<DecisionReview> {
    const { prizes, maxStack, book, field, options } = this;
    const chosen = this.choose(tournaments);
    const questions = chosen.map(([spot, standing]) =>
      questionOf(spot, {
        prizes,
        progressive: options.progressive,
        ...(standing !== 'whole' && field),
      }),
    );
    let answers: SpotAnswer[] = [];
    if (questions.length > 0) {
      progress.start('solving', questions.length);
      answers = await solve(questions, progress);
      progress.report(1);
    }
    const decisions: Decision[] = [];
    for (const [at, { solution }] of answers.entries()) {
      const [spot] = chosen[at];
      const verdict = verdictOf(spot, solution, 'prizes');
      if (verdict) decisions.push({ ...spot, hand: questions[at].hand, ...verdict });
      else this.unjudged.push({ ...spot, reason: 'unsolved' });
    }
    // A field that fits none of the tables is the user's to correct.
    const fault = answers.find((answer) => answer.fault)?.fault;
    if (decisions.length === 0 && fault?.details.field)
      throw new FichaError(fault.code, fault.details);

    const deep = decisions.filter((decision) => decision.deep).length;
    const unsolved = chosen.length - decisions.length;
    if (unsolved > 0) this.warnings.push(warning('spots-unsolved', { count: unsolved }));
    if (deep > 0) this.warnings.push(warning('spots-deep', { count: deep }));
    return {
      prizes,
      maxStack,
      spots: book.count,
      mistakes: decisions.filter(({ action, best }) => action !== best).length,
      cost: total(decisions.map(({ cost }) => cost)),
      decisions: decisions.sort((a, b) => b.cost - a.cost || byTime(a, b)),
      unjudged: this.unjudged.sort(byTime),
    };
  }

  /** The spots whose field is known, as far as the limit goes. */
  private choose(tournaments: ClosedTournament[]): [PushFoldHand, Standing][] {
    const { book, field, maxStack, maxSpots, warnings } = this;
    const { tournament: token, progressive } = this.options;
    const choices = tournaments.map(({ review }) => review.id);
    if (token !== undefined && !choices.includes(token))
      throw inputError('tournament-not-found', { field: 'tournament', token, choices });

    const found = [...book.standings(new Map(tournaments.map(({ key, review }) => [key, review])))];
    const known: typeof found = [];
    for (const [spot, standing] of found) {
      if (field || standing !== 'part') known.push([spot, standing]);
      else this.unjudged.push({ ...spot, reason: 'field-needed' });
    }
    const chosen = known.sort(([a], [b]) => byTime(a, b)).slice(-maxSpots);
    for (const [spot] of known.slice(0, -maxSpots))
      this.unjudged.push({ ...spot, reason: 'over-limit' });
    const unproven = chosen.filter(([, standing]) => standing !== 'whole').length;
    const events = new Set(chosen.map(([spot]) => spot.tournament)).size;
    const needing = found.length - known.length;
    const count = book.count - needing;

    if (book.count === 0) warnings.push(warning('spots-none', { maxStack }));
    if (needing > 0) warnings.push(warning('field-needed', { count: needing }));
    if (chosen.length < count)
      warnings.push(warning('spots-trimmed', { count, solved: chosen.length }));
    if (!field && unproven > 0) warnings.push(warning('field-assumed', { count: unproven }));
    if (field && unproven > 1) warnings.push(warning('field-shared', { count: unproven }));
    if (field && unproven === 0 && chosen.length > 0) warnings.push(warning('field-unused', {}));
    if (events > 1) warnings.push(warning('prizes-shared', { count: events }));
    const shown = chosen.some(([spot]) => spot.table.bounties);
    if (chosen.length > 0 && shown !== (progressive !== undefined))
      warnings.push(warning('bounties-not-counted', { shown }));
    return chosen;
  }
}

// What the equilibrium does with one hand in one seat, at many tables. Each table is a part of a job.
import { FichaError, type Warning } from '../../base/error.js';
import type { Job } from '../../base/job.js';
import { solvePushFold } from './pushfold.js';
import type { PushFoldOptions } from './types.js';

export interface Question {
  table: PushFoldOptions;
  seat: number;
  facing: number[];
  /** Such as "AKs". */
  hand: string;
}

export interface SpotSolution {
  playersLeft: number;
  frequency: number;
  gain: number;
  share: number;
  exploitability: number;
  deep: boolean;
}

/** No solution where the equilibrium has no such decision, as for a seat that is all in by posting. */
export interface SpotAnswer {
  solution?: SpotSolution;
  /** Why the table was refused. It is plain data, since an error loses its code between threads. */
  fault?: Warning;
}

/** The outcomes of a table, and so the work, grow as the cube of its seats. */
const SECONDS_PER_CUBED_SEAT = 2e-4;

function answerTo({ table, seat, facing, hand }: Question): SpotAnswer {
  try {
    const { decisions, playersLeft, exploitability, warnings } = solvePushFold(table);
    const decision = decisions.find(
      (found) => found.seat === seat && found.facing.join() === facing.join(),
    );
    return {
      solution: decision && {
        playersLeft: playersLeft ?? table.stacks.length,
        ...decision.hands[hand],
        share: decision.share,
        exploitability,
        deep: warnings.some(({ code }) => code === 'stacks-deep'),
      },
    };
  } catch (error) {
    if (!(error instanceof FichaError)) throw error;
    return { fault: { code: error.code, details: error.details } };
  }
}

export function spotSolutionsJob(questions: Question[]): Job<SpotAnswer[], SpotAnswer, never> {
  const work = questions.reduce((sum, { table }) => sum + table.stacks.length ** 3, 0);
  return {
    parts: questions.length,
    seconds: SECONDS_PER_CUBED_SEAT * work,
    run: (part) => answerTo(questions[part]),
    finish: (answers) => answers,
  };
}

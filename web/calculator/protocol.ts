// The messages between a page and the worker that runs its commands.
import type { Details } from '../../src/base/error.js';
import type { Language } from '../../src/i18n/locale.js';
import type { Report } from '../../src/i18n/report.js';

export interface Question {
  command: string;
  words: string[];
  options: Record<string, string[]>;
  /** The command finds these by name. They never leave the browser. */
  files: File[];
  language: Language;
  /** What messages call each option. */
  labels: Record<string, string>;
}

export interface Answer<Result = unknown> {
  result: Result;
  report: Report;
  warnings: string[];
}

export interface Problem {
  message: string;
  code?: string;
  /** The option at fault and, in a list of players, the seat from 1. */
  field?: string;
  seat?: number;
  /** The facts behind it, such as the choices that a control can offer. */
  details?: Details;
}

export interface Progress {
  /** From 0 to 1. */
  done: number;
  estimate?: string;
  /** The answer as it stands, from a job that refines one. */
  interim?: Answer;
}

export type Outcome<Result = unknown> = { answer: Answer<Result> } | { problem: Problem };
export type Reply = Outcome | { progress: Progress };

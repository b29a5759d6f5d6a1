// What each calculator's module exports: text to options, options to a result, a result to words.
import type { Warning } from '../base/error.js';
import type { Locale, Phrase } from '../i18n/locale.js';
import type { Report } from '../report/report.js';
import type { Arguments } from './arguments.js';
import type { Host } from './host.js';
import type { OptionTable } from './option.js';

export interface Help {
  /** What follows the command's name in the usage line. */
  usage: Phrase;
  about: Phrase;
  /** Whole command lines, after "ficha ". A test runs each that names no file. */
  examples: string[];
}

export interface Task<Options, Result, Estimate> {
  run: (options: Options, host: Host<Estimate>) => Result | Promise<Result>;
}

export interface Calculator<Options, Result, View = undefined, Estimate = never> extends Task<
  Options,
  Result,
  Estimate
> {
  HELP: Help;
  OPTIONS: OptionTable;
  read: (args: Arguments) => Options | Promise<Options>;
  /** What changes only how a result is shown, and so needs no second run. */
  readView?: (args: Arguments, options: Options) => View;
  report: (result: Result, locale: Locale, view?: View) => Report;
  /** A long run's answer as it stands, in a few words. */
  showEstimate?: (estimate: Estimate, locale: Locale) => string;
}

/** The result, led by the warnings that come from how its options were typed. */
export function withWarnings<Result extends { warnings: Warning[] }>(
  result: Result,
  { warnings }: Arguments,
): Result {
  return { ...result, warnings: [...warnings, ...result.warnings] };
}

// The messages between a page and a worker, typed by the registry of calculators.
import type { Warning } from '../../src/base/error.js';
import type { Progress } from '../../src/base/job.js';
import type { EstimateOf, OptionsOf, ResultOf, TaskName } from '../../src/calculators/registry.js';

export interface Question<Name extends TaskName = TaskName> {
  name: Name;
  options: OptionsOf<Name>;
  /** The options name these. They never leave the browser. */
  files: File[];
}

/** A worker answers one question at a time, so a cancel needs no address. */
export type Order = Question | 'cancel';

export type Reply<Name extends TaskName> =
  | { result: ResultOf<Name> }
  | { problem: Warning }
  | { progress: Progress<EstimateOf<Name> | undefined> }
  | { cancelled: true };

/** Replies travel as JSON, since a page parses a large result far sooner than it takes in a clone. */
export function parseReply<Name extends TaskName>(json: string): Reply<Name> {
  const parse: (text: string) => Reply<Name> = JSON.parse;
  return parse(json);
}

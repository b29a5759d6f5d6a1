// What a sheet has to choose from. Once a choice is made, replies no longer list the others.
import type { Details } from '../../../src/base/error.js';
import type { SheetPreview } from '../../store/sessions/sheet.js';
import type { Reply } from '../../play/reply.js';
import type { ReadingKey } from './model.js';

export interface FileFacts {
  sheets: string[];
  players: string[];
  headers: string[];
  /** The settings without which the reader could not go on, or mixed what may not belong together. */
  asked: ReadingKey[];
}

const ASKABLE = ['sheets', 'columns', 'dateOrder', 'players'] as const;
const NO_FACTS: FileFacts = { sheets: [], players: [], headers: [], asked: [] };

const known = new WeakMap<File, FileFacts>();

const namesIn = (detail: unknown): string[] | undefined =>
  Array.isArray(detail) ? detail.filter((name) => typeof name === 'string') : undefined;

/** Adds what this reply says of a file to what earlier ones did. */
export function factsOf(file: File, { problem, shown }: Reply<SheetPreview>): FileFacts {
  const before = known.get(file) ?? NO_FACTS;
  const fault = (field: string): Details | undefined =>
    problem?.field === field ? problem.details : undefined;
  const mixed = namesIn(
    shown?.warnings.find(({ code }) => code === 'results-players-mixed')?.details.players,
  );
  const facts = {
    sheets: namesIn(fault('sheets')?.choices) ?? before.sheets,
    players: namesIn(fault('players')?.choices) ?? mixed ?? before.players,
    headers:
      namesIn(fault('columns')?.headers) ??
      shown?.result.sources[0].columns.map(({ header }) => header) ??
      before.headers,
    asked: ASKABLE.filter(
      (name) => before.asked.includes(name) || fault(name) || (name === 'players' && mixed),
    ),
  };
  known.set(file, facts);
  return facts;
}

// What a file has to choose from. Once a choice is made, answers no longer list the others.
import type { Details } from '../../../src/base/error.js';
import type { Answer } from '../../page/answer.js';
import type { SessionsKey, SessionsState } from './model.js';

export interface FileFacts {
  sheets: string[];
  players: string[];
  headers: string[];
  currencies: string[];
  /** The settings without which the reader could not go on, or mixed what may not belong together. */
  asked: SessionsKey[];
}

const ASKABLE = ['sheets', 'columns', 'dateOrder', 'players'] as const;
const NO_FACTS: FileFacts = { sheets: [], players: [], headers: [], currencies: [], asked: [] };

const known = new WeakMap<File, FileFacts>();

const namesIn = (detail: unknown): string[] | undefined =>
  Array.isArray(detail) ? detail.filter((name) => typeof name === 'string') : undefined;

/** Adds what this answer says of a file to what earlier ones did. */
export function factsOf(
  file: File,
  { problem, shown }: Answer<'results', SessionsState>,
): FileFacts {
  const before = known.get(file) ?? NO_FACTS;
  const doubt = (code: string): Details | undefined =>
    shown?.warnings.find((warning) => warning.code === code)?.details;
  const fault = (field: string): Details | undefined =>
    problem?.field === field ? problem.details : undefined;
  const mixed = namesIn(doubt('results-players-mixed')?.players);
  const currencies = namesIn([
    ...before.currencies,
    ...(shown?.result.groups.map(({ currency }) => currency) ?? []),
    doubt('results-blinds-apart')?.blinds,
  ]);
  const facts = {
    sheets: namesIn(fault('sheets')?.choices) ?? before.sheets,
    players: namesIn(fault('players')?.choices) ?? mixed ?? before.players,
    headers:
      namesIn(fault('columns')?.headers) ??
      shown?.result.sources[0].columns.map(({ header }) => header) ??
      before.headers,
    currencies: [...new Set(currencies)],
    asked: ASKABLE.filter(
      (name) => before.asked.includes(name) || fault(name) || (name === 'players' && mixed),
    ),
  };
  known.set(file, facts);
  return facts;
}

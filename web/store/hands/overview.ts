// The figures of the chosen hands, with what the page needs to offer other choices.
import type { Reported } from '../../../src/calculators/review/report.js';
import type { GameName } from '../../../src/cards/game.js';
import type { ImportFacts, ReadingTerms } from '../../../src/import/hands/backup.js';
import { figuresOf } from '../../../src/review/hands/figures.js';
import { fromCents } from '../../../src/review/hands/listed.js';
import type { Inputs } from '../../app/address.js';
import type { Library } from './library.js';
import { planOf, type Chosen } from './question.js';
import type { StoredImport } from './schema.js';

export interface Choices {
  games: GameName[];
  /** Big blinds of cash games, and buy-ins. */
  blinds: number[];
  buyIns: number[];
}

export interface Overview extends Reported {
  /** Nothing is stored, and these are the sample's figures. */
  isSample: boolean;
  imports: (ImportFacts & { isRemoved: boolean })[];
  terms: ReadingTerms;
  choices: Choices;
}

const MOST_SKIPPED_LISTED = 1000;
const CHOICES = new WeakMap<Library, Choices>();

function choicesIn({ columns, origins, order, tournaments }: Library): Choices {
  const [used, blinds] = [new Set<number>(), new Set<number>()];
  let [origin, blind] = [NaN, NaN];
  for (let at = 0; at < order.length; at++) {
    const row = order[at];
    if (columns.origin[row] === origin && columns.bigBlind[row] === blind) continue;
    used.add((origin = columns.origin[row]));
    blind = columns.bigBlind[row];
    if (!origins[origin].tournament) blinds.add(fromCents(blind));
  }
  const rising = (amounts: Iterable<number>): number[] =>
    [...new Set(amounts)].sort((a, b) => a - b);
  return {
    games: [...new Set([...used].map((at) => origins[at].game))].sort(),
    blinds: rising(blinds),
    buyIns: rising(tournaments.flatMap(({ review }) => review.buyIn ?? [])),
  };
}

export async function overviewOf(
  { library, filter, selection }: Chosen,
  imports: StoredImport[],
  inputs: Inputs,
): Promise<Overview> {
  const { hands, duplicates, sites, heroes, terms } = library;
  const plan = await planOf(inputs);
  const figures = figuresOf(library, selection, filter, plan.terms, plan.currency);
  const choices = CHOICES.get(library) ?? choicesIn(library);
  CHOICES.set(library, choices);
  const kept = imports.filter(({ removed }) => !removed);
  return {
    ...figures,
    ...{ hands, duplicates, sites, heroes, terms, choices },
    files: kept.reduce((sum, { files }) => sum + files, 0),
    skipped: library.skipped.slice(0, MOST_SKIPPED_LISTED),
    allIns: [],
    pushFold: null,
    warnings: [...library.warnings, ...figures.warnings],
    isSample: kept.length === 0,
    imports: imports.map(({ id, name, files, time, added, known, unread, removed }) => ({
      ...{ id, name, files, time, added, known, unread },
      isRemoved: removed !== undefined,
    })),
  };
}

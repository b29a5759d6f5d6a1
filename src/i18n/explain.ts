import type { Warning } from '../base/error.js';
import { inLanguage, type Sentence } from './catalog.js';
import type { Locale } from './locale.js';
import { bankrollProblems } from './problems/bankroll.js';
import { cardProblems } from './problems/cards.js';
import { commandProblems } from './problems/command.js';
import { decisionProblems } from './problems/decisions.js';
import { inputProblems } from './problems/input.js';
import { oddsProblems } from './problems/odds.js';
import { omahaProblems } from './problems/omaha.js';
import { preflopProblems } from './problems/preflop.js';
import { pushFoldProblems } from './problems/pushfold.js';
import { resultsProblems } from './problems/results.js';
import { reviewProblems } from './problems/review.js';
import { storeProblems } from './problems/store.js';
import { tournamentProblems } from './problems/tournament.js';

export const CATALOGS: Record<string, Sentence<never>>[] = [
  inputProblems,
  commandProblems,
  cardProblems,
  omahaProblems,
  oddsProblems,
  tournamentProblems,
  decisionProblems,
  pushFoldProblems,
  preflopProblems,
  bankrollProblems,
  resultsProblems,
  reviewProblems,
  storeProblems,
];

/** The sentence for an error or a warning. */
export function explainProblem({ code, details }: Warning, locale: Locale): string {
  const catalog = CATALOGS.find((messages) => Object.hasOwn(messages, code));
  return catalog ? inLanguage(catalog[code](details as never, locale), locale) : code;
}

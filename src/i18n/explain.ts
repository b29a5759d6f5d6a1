import type { Warning } from '../base/error.js';
import type { Locale } from './locale.js';
import { bankrollProblems } from './problems/bankroll.js';
import { cardProblems } from './problems/cards.js';
import { commandProblems } from './problems/command.js';
import { decisionProblems } from './problems/decisions.js';
import { inputProblems } from './problems/input.js';
import { oddsProblems } from './problems/odds.js';
import { pushFoldProblems } from './problems/pushfold.js';
import { resultsProblems } from './problems/results.js';
import { reviewProblems } from './problems/review.js';
import { tournamentProblems } from './problems/tournament.js';

type Message = (details: never, locale: Locale) => string;

export const CATALOGS: Record<string, Message>[] = [
  inputProblems,
  commandProblems,
  cardProblems,
  oddsProblems,
  tournamentProblems,
  decisionProblems,
  pushFoldProblems,
  bankrollProblems,
  resultsProblems,
  reviewProblems,
];

/** The sentence for an error or a warning. */
export function explainProblem({ code, details }: Warning, locale: Locale): string {
  const catalog = CATALOGS.find((messages) => Object.hasOwn(messages, code));
  return catalog ? catalog[code](details as never, locale) : code;
}

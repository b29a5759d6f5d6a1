// A file of results, as figures for each currency and kind of play.
import { checkTerms, riskWarnings, type PlanOptions } from '../../bankroll/plan.js';
import { checkNumber, checkOptions } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import { inputError } from '../../base/problems.js';
import type { Play } from '../../import/results/play.js';
import {
  inputError as resultsError,
  warning,
  type SkippedRow,
} from '../../import/results/problems.js';
import {
  FILE_OPTIONS,
  readResults,
  type ResultsFileOptions,
  type ResultsSource,
} from '../../import/results/read.js';
import { totalsOf, type Totals } from './breakdown.js';
import { cashResults, type CashResults } from './cash.js';
import { checkExchange, splitByCurrency, type CurrencyOptions } from './currencies.js';
import { FEW_SESSIONS, FEW_TOURNAMENTS } from './sample-size.js';
import { tournamentResults, type TournamentResults } from './tournaments.js';

export interface ResultsOptions
  extends ResultsFileOptions, CurrencyOptions, Omit<PlanOptions, 'cautious'> {
  /** Turns hours into hands, for sessions that give no count of them. */
  handsPerHour?: number;
}

export interface ResultsGroup extends Totals {
  /** A code such as USD, or null if the file names none. */
  currency: string | null;
  cash: CashResults | null;
  tournaments: TournamentResults | null;
}

export interface ResultsReview {
  groups: ResultsGroup[];
  /** The exchange rates that were applied. */
  rates: Record<string, number>;
  sources: ResultsSource[];
  skipped: SkippedRow[];
  warnings: Warning[];
}

const OPTIONS = [
  ...FILE_OPTIONS,
  ...(['currency', 'rates', 'handsPerHour', 'risk', 'buffer', 'bankroll'] as const),
];

function isSmall({ cash, tournaments }: ResultsGroup): boolean {
  return (
    (cash?.count ?? Infinity) < FEW_SESSIONS || (tournaments?.count ?? Infinity) < FEW_TOURNAMENTS
  );
}

export async function reviewResults(options: ResultsOptions): Promise<ResultsReview> {
  checkOptions(options, OPTIONS);
  const terms = checkTerms(options);
  const exchange = checkExchange(options);
  const { handsPerHour } = options;
  if (handsPerHour !== undefined)
    checkNumber('handsPerHour', handsPerHour, { min: 1, max: 10_000 });
  const { plays, sources, skipped, warnings } = await readResults(options);
  if (handsPerHour)
    for (const play of plays) play.hands ??= play.hours && play.hours * handsPerHour;

  const split = splitByCurrency(plays, exchange);
  const currencies = split.groups.map(([currency]) => currency);
  const home = exchange.currency ?? currencies[0];
  if (terms.bankroll !== null) {
    if (!exchange.currency && currencies.length > 1)
      throw inputError('option-needs', { field: 'bankroll', other: 'currency' });
    if (home !== null && !currencies.includes(home)) {
      throw resultsError('bankroll-currency-differs', {
        typed: home,
        currencies: currencies.map(String),
      });
    }
  }
  const groups = split.groups.map(([currency, some]): ResultsGroup => {
    const own = currency === home ? terms : { ...terms, bankroll: null };
    const ofKind = (kind: Play['kind']): Play[] => some.filter((play) => play.kind === kind);
    const [sessions, events] = [ofKind('cash'), ofKind('tournament')];
    return {
      currency,
      ...totalsOf(some),
      cash: sessions.length > 0 ? cashResults(sessions, own) : null,
      tournaments: events.length > 0 ? tournamentResults(events, own) : null,
    };
  });
  return {
    groups,
    rates: split.used,
    sources,
    skipped,
    warnings: [
      ...warnings,
      ...split.warnings,
      ...(groups.some(isSmall) ? [warning('results-sample-small', {})] : []),
      ...riskWarnings(terms),
    ],
  };
}

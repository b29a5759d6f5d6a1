// Hand histories, as figures for the hero's cash games and tournaments.
import { checkTerms, riskWarnings, type PlanOptions, type PlanTerms } from '../../bankroll/plan.js';
import { checkOptions, checkSwitch, checkText } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import { inputError as optionError } from '../../base/problems.js';
import type { Site } from '../../import/hands/hand.js';
import { inputError, warning, type Skipped } from '../../import/hands/problems.js';
import { checkEncoding, checkSizes, HistoryReader } from '../../import/hands/read.js';
import type { Source } from '../../import/hands/source.js';
import type { AllIn } from './all-in.js';
import type { CashReview } from './cash.js';
import {
  DECISION_OPTIONS,
  DecisionJudge,
  type DecisionOptions,
  type DecisionReview,
  type Solver,
} from './decisions.js';
import { Heroes, type Hero } from './heroes.js';
import { Ledger } from './ledger.js';
import { ProgressReporter, type ReviewControls } from './progress.js';
import { totalsOf, type TournamentReview, type TournamentTotals } from './tournaments.js';

export interface ReviewOptions
  extends ReviewControls, DecisionOptions, Omit<PlanOptions, 'cautious'> {
  /** The player to review, or their names on several sites. By default, whom the files deal to. */
  hero?: string | readonly string[];
  /** Of files with no byte-order mark, such as "windows-1252". UTF-8 by default. */
  encoding?: string;
  /** For all-ins in short deck. By default a straight beats trips. */
  tripsBeatStraight?: boolean;
  /** The currency of `bankroll`, where the hands are in several. */
  currency?: string;
}

export interface Review {
  /** Hands that balance, each counted once, with or without a hero. */
  hands: number;
  duplicates: number;
  skipped: Skipped[];
  files: number;
  sites: { site: Site; hands: number }[];
  heroes: Hero[];
  /** By currency, the most played first. */
  cash: CashReview[];
  /** In order of time. */
  tournaments: TournamentReview[];
  /** By currency. */
  tournamentTotals: TournamentTotals[];
  /** The hero's all-ins that were shown down, in order of time. */
  allIns: AllIn[];
  /** Null without `prizes`. */
  pushFold: DecisionReview | null;
  warnings: Warning[];
}

const OPTIONS = [
  ...(['hero', 'encoding', 'tripsBeatStraight', 'onProgress', 'signal'] as const),
  ...(['currency', 'risk', 'buffer', 'bankroll'] as const),
  ...DECISION_OPTIONS,
];

/** A bankroll is in one currency, so only the plans in that one are measured against it. */
function termsByCurrency(
  terms: PlanTerms,
  named: string | undefined,
  played: (string | null)[],
): (currency: string | null) => PlanTerms {
  const currencies = [...new Set(played)];
  if (terms.bankroll === null || currencies.length === 0) return () => terms;
  if (named === undefined && currencies.length > 1)
    throw optionError('option-needs', { field: 'bankroll', other: 'currency' });
  if (named !== undefined && !currencies.includes(named)) {
    const known = currencies.filter((currency) => currency !== null);
    if (known.length > 0)
      throw inputError('bankroll-currency-unplayed', { typed: named, currencies: known });
  }
  const home = currencies.find((currency) => currency === named) ?? currencies[0];
  return (currency) => (currency === home ? terms : { ...terms, bankroll: null });
}

/** `open` is called once the options are known to be sound. */
export async function reviewSources(
  open: () => Source[] | Promise<Source[]>,
  options: ReviewOptions,
  solve?: Solver,
): Promise<Review> {
  checkOptions(options, OPTIONS);
  const terms = checkTerms(options);
  const encoding = checkEncoding(options.encoding);
  const named =
    options.currency === undefined ? undefined : checkText('currency', options.currency);
  if (named !== undefined && terms.bankroll === null)
    throw optionError('option-needs', { field: 'currency', other: 'bankroll' });
  const heroes = new Heroes(options.hero);
  const trips = checkSwitch('tripsBeatStraight', options.tripsBeatStraight);
  const judge = DecisionJudge.of(options);
  const ledger = new Ledger(heroes, trips, judge?.book);
  const progress = new ProgressReporter(options, () => ledger.seen.size);

  const sources = await open();
  progress.start('reading', checkSizes(sources));
  const reader = new HistoryReader(ledger, encoding, (bytes) => progress.advance(bytes));
  for (const source of sources) await reader.read(source);
  progress.report(1);
  if (ledger.seen.size + ledger.tournaments.size === 0)
    throw inputError('no-hands-found', { first: ledger.skipped.at(0) ?? null });

  const tournaments = ledger.closeTournaments();
  const settled = tournaments.filter(({ net }) => net !== null);
  const termsOf = termsByCurrency(terms, named?.toUpperCase(), [
    ...ledger.cash.keys(),
    ...settled.filter(({ cost }) => cost).map(({ currency }) => currency),
  ]);
  const unsettled = tournaments.length - settled.length;
  return {
    hands: ledger.seen.size,
    duplicates: ledger.duplicates,
    skipped: ledger.skipped,
    files: reader.files,
    sites: [...ledger.sites]
      .map(([site, hands]) => ({ site, hands }))
      .sort((a, b) => b.hands - a.hands),
    heroes: heroes.found,
    cash: [...ledger.cash]
      .map(([currency, book]) => book.review(currency, termsOf(currency)))
      .sort((a, b) => b.hands - a.hands),
    tournaments,
    tournamentTotals: totalsOf(tournaments, termsOf),
    allIns: ledger.allIns(),
    pushFold: (await judge?.review(tournaments, progress, solve)) ?? null,
    warnings: [
      ...ledger.warnings,
      ...reader.warnings,
      ...heroes.warnings,
      ...(unsettled > 0 ? [warning('tournament-results-unknown', { count: unsettled })] : []),
      ...(judge?.warnings ?? []),
      ...riskWarnings(terms),
    ],
  };
}

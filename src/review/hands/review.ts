// Hand histories, as figures for the hero's cash games and tournaments.
import { checkTerms, type PlanOptions } from '../../bankroll/plan.js';
import { checkOptions, checkSwitch, checkText } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import { inputError as optionError } from '../../base/problems.js';
import type { Site } from '../../import/hands/hand.js';
import { inputError, warning, type Skipped } from '../../import/hands/problems.js';
import { checkEncoding, checkSizes, HistoryReader } from '../../import/hands/read.js';
import type { Source } from '../../import/hands/source.js';
import type { AllIn } from './all-in.js';
import {
  DECISION_OPTIONS,
  DecisionJudge,
  type DecisionOptions,
  type DecisionReview,
  type Solver,
} from './decisions.js';
import { figuresOf, type Figures } from './figures.js';
import { FILTER_OPTIONS, HandFilter, type FilterOptions } from './filter.js';
import { Heroes, type Hero } from './heroes.js';
import { Ledger } from './ledger.js';
import { entryOf } from './listed.js';
import { ProgressReporter, type ReviewControls } from './progress.js';
import { tournamentKey, type HandRows } from './rows.js';
import { select, type Selection } from './selection.js';
import type { Stats } from './stats.js';
import { Tally } from './tally.js';
import type { TournamentOutcome, TournamentTotals } from './tournaments.js';

export interface ReviewOptions
  extends ReviewControls, DecisionOptions, FilterOptions, Omit<PlanOptions, 'cautious'> {
  /** The player to review, or their names on several sites. By default, whom the files deal to. */
  hero?: string | readonly string[];
  /** Of files with no byte-order mark, such as "windows-1252". UTF-8 by default. */
  encoding?: string;
  /** For all-ins in short deck. By default a straight beats trips. */
  tripsBeatStraight?: boolean;
  /** The currency of `bankroll`, where the hands are in several. */
  currency?: string;
}

export interface TournamentReview extends TournamentOutcome {
  stats: Stats;
}

export interface Review extends Figures {
  /** Hands that balance, each counted once, with or without a hero, whatever the filters. */
  hands: number;
  duplicates: number;
  skipped: Skipped[];
  files: number;
  sites: { site: Site; hands: number }[];
  heroes: Hero[];
  tournaments: TournamentReview[];
  tournamentTotals: (TournamentTotals & { stats: Stats })[];
  /** The hero's all-ins that were shown down, in order of time. */
  allIns: AllIn[];
  /** Null without `prizes`. */
  pushFold: DecisionReview | null;
}

const OPTIONS = [
  ...(['hero', 'encoding', 'tripsBeatStraight', 'onProgress', 'signal'] as const),
  ...(['currency', 'risk', 'buffer', 'bankroll'] as const),
  ...DECISION_OPTIONS,
  ...FILTER_OPTIONS,
];

function withStats(
  { columns, origins }: HandRows,
  { tournamentRows }: Selection,
  { tournaments, tournamentTotals }: Omit<Figures, 'warnings'>,
): Pick<Review, 'tournaments' | 'tournamentTotals'> {
  const tallies = new Map<string, Tally>();
  const tallyOf = ({ site, id }: Pick<TournamentOutcome, 'site' | 'id'>): Tally =>
    entryOf(tallies, tournamentKey(site, id), () => new Tally());
  const byOrigin = origins.map(
    ({ site, tournament }) => tournament && tallyOf({ site, ...tournament }),
  );
  for (const row of tournamentRows) byOrigin[columns.origin[row]]?.add(columns, row);
  return {
    tournaments: tournaments.map((event) => ({ ...event, stats: tallyOf(event).stats() })),
    tournamentTotals: tournamentTotals.map((totals) => {
      const own = tournaments.filter(
        ({ currency, net }) => currency === totals.currency && net !== null,
      );
      return { ...totals, stats: Tally.of(own.map(tallyOf)).stats() };
    }),
  };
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
  const filter = new HandFilter(options);
  const ledger = new Ledger(heroes, trips, filter, judge?.book);
  const progress = new ProgressReporter(options, () => ledger.seen.size);

  const sources = await open();
  progress.start('reading', checkSizes(sources));
  const ofBackup: Warning[] = [];
  // A backup that is reviewed alone is read as the app read it.
  if (sources.length === 1)
    ledger.backup = ({ reading, texts, prizes }) => {
      if (texts.length === 0) throw inputError('backup-without-hands', {});
      if (!judge && Object.keys(prizes).length > 0)
        ofBackup.push(warning('backup-prizes-unused', { field: 'prizes' }));
      if (options.hero === undefined) heroes.lookFor(reading.heroes);
      ledger.tripsBeatStraight = options.tripsBeatStraight ?? reading.tripsBeatStraight;
    };
  const reader = new HistoryReader(ledger, encoding, (bytes) => progress.advance(bytes));
  for (const source of sources) await reader.read(source);
  progress.report(1);
  if (ledger.seen.size + ledger.tournaments.size === 0)
    throw inputError('no-hands-found', { first: ledger.skipped.at(0) ?? null });

  const rows = ledger.rows();
  const closed = ledger.tournaments.close(rows, (site) => heroes.namesOn(site));
  const selection = select(rows, closed, filter);
  const { warnings, ...figures } = figuresOf(rows, selection, filter, terms, named);
  return {
    hands: ledger.seen.size,
    duplicates: ledger.duplicates,
    skipped: ledger.skipped,
    files: reader.files,
    sites: [...ledger.sites]
      .map(([site, hands]) => ({ site, hands }))
      .sort((a, b) => b.hands - a.hands),
    heroes: heroes.found,
    ...figures,
    ...withStats(rows, selection, figures),
    allIns: ledger.allIns(new Set(selection.tournaments.map(({ key }) => key))),
    pushFold: (await judge?.review(selection.tournaments, progress, solve)) ?? null,
    warnings: [
      ...ofBackup,
      ...ledger.warnings,
      ...reader.warnings,
      ...heroes.warnings,
      ...warnings,
      ...(judge?.warnings ?? []),
    ],
  };
}

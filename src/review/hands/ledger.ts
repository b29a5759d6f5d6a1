// Takes each record as it is read, and keeps only what the review will need of it.
import type { Warning } from '../../base/error.js';
import { wentAllIn } from '../../import/hands/balance.js';
import type { Caveat, Hand, Site, Summary } from '../../import/hands/hand.js';
import { inputError, warning, type Skipped } from '../../import/hands/problems.js';
import type { Listener } from '../../import/hands/records.js';
import { showdownOf, type AllIn } from './all-in.js';
import { CashBook, entryOf } from './cash.js';
import { joinFlights } from './flights.js';
import { HandSet } from './hand-set.js';
import type { Heroes } from './heroes.js';
import { byTime, detached, listedHand } from './listed.js';
import type { SpotBook } from './spots.js';
import { rowsOf } from './summaries.js';
import { TournamentBook, type TournamentReview } from './tournaments.js';

const MAX_HANDS = 10_000_000;
const MOST_SKIPPED_LISTED = 10_000;
const MOST_ALL_INS_LISTED = 20_000;
/** Rows of summaries that are kept whole, in case later hands tell who the hero is. */
const MOST_FINISHERS_KEPT = 500_000;

const potInBlinds = ({ pot, table }: AllIn): number => pot / table.blinds[1];

export class Ledger implements Listener {
  readonly seen = new HandSet();
  duplicates = 0;
  readonly skipped: Skipped[] = [];
  readonly sites = new Map<Site, number>();
  readonly cash = new Map<string | null, CashBook>();
  readonly tournaments = new Map<string, TournamentBook>();
  private skips = 0;
  private listed: AllIn[] = [];
  private allInCount = 0;
  private unshown = 0;
  private finishersKept = 0;
  private readonly caveats = new Map<Caveat, number>();

  constructor(
    private readonly heroes: Heroes,
    private readonly tripsBeatStraight: boolean,
    private readonly spots: SpotBook | undefined,
  ) {}

  hand(hand: Hand, file: string, line: number): void {
    if (!this.seen.add(hand)) {
      this.duplicates++;
      return;
    }
    if (this.seen.size > MAX_HANDS) throw inputError('too-many-hands', { maxHands: MAX_HANDS });
    const { site, tournament } = hand;
    this.sites.set(site, (this.sites.get(site) ?? 0) + 1);
    const hero = this.heroes.of(hand, file);
    if (!hero) return;
    if (hand.caveats) this.count(hand.caveats);

    const showdown = wentAllIn(hand, hero)
      ? showdownOf(hand, hero, this.tripsBeatStraight)
      : undefined;
    if (showdown) this.list(detached({ ...listedHand(hand, hero, file, line), ...showdown }));
    if (tournament) {
      this.bookOf({ site, ...tournament }).addHand(hand, hero, showdown);
      this.spots?.add(hand, hero, file, line);
    } else {
      const book = entryOf(this.cash, hand.currency ?? null, () => new CashBook());
      book.add(hand, hero, showdown?.expected);
    }
  }

  summary(summary: Summary): void {
    let { finishers } = summary;
    if (finishers) {
      const own = rowsOf(finishers, [...this.heroes.namesOn(summary.site), summary.owner]);
      if (own.length === 0) this.finishersKept += finishers.length;
      if (own.length > 0 || this.finishersKept > MOST_FINISHERS_KEPT) finishers = own;
    }
    this.bookOf(summary).summaries.add({ ...summary, finishers });
  }

  /** In order of time. Called once, when every file has been read. */
  closeTournaments(): TournamentReview[] {
    const books = [...this.tournaments.values()];
    const results = books.map((book) => book.result((site) => this.heroes.namesOn(site)));
    joinFlights(results);
    for (const { caveats, finishers, finishes } of results) {
      this.count(caveats);
      if (finishers && finishes.length === 0) this.count(['hero-not-listed']);
    }
    return books.map((book, at) => book.review(results[at])).sort(byTime);
  }

  skip(skipped: Skipped): void {
    if (++this.skips <= MOST_SKIPPED_LISTED) this.skipped.push(skipped);
  }

  /** In order of time. */
  allIns(): AllIn[] {
    this.trim();
    return this.listed.sort(byTime);
  }

  get warnings(): Warning[] {
    const { skips, skipped, unshown, allInCount } = this;
    return [
      ...(skips > 0 ? [warning('hands-skipped', { count: skips, listed: skipped.length })] : []),
      ...[...this.caveats].map(([code, count]) => warning(code, { count })),
      ...(unshown > 0 ? [warning('all-in-cards-unknown', { count: unshown })] : []),
      ...(allInCount > MOST_ALL_INS_LISTED
        ? [warning('all-ins-trimmed', { count: allInCount, listed: MOST_ALL_INS_LISTED })]
        : []),
    ];
  }

  private count(caveats: Caveat[]): void {
    for (const caveat of caveats) this.caveats.set(caveat, (this.caveats.get(caveat) ?? 0) + 1);
  }

  private bookOf(facts: Summary): TournamentBook {
    const key = `${facts.site} ${facts.id}`;
    let book = this.tournaments.get(key);
    if (!book) this.tournaments.set(detached(key), (book = new TournamentBook(facts)));
    return book;
  }

  private list(allIn: AllIn): void {
    this.allInCount++;
    if (allIn.equity === null && allIn.street !== 'river') this.unshown++;
    if (this.listed.push(allIn) > 1.25 * MOST_ALL_INS_LISTED) this.trim();
  }

  private trim(): void {
    if (this.listed.length <= MOST_ALL_INS_LISTED) return;
    this.listed.sort((a, b) => potInBlinds(b) - potInBlinds(a));
    this.listed.length = MOST_ALL_INS_LISTED;
  }
}

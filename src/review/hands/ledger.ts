// Takes each record as it is read, and keeps only what the review will need of it.
import type { Warning } from '../../base/error.js';
import type { Hand, Site, Summary } from '../../import/hands/hand.js';
import { inputError, warning, type Skipped } from '../../import/hands/problems.js';
import type { Listener } from '../../import/hands/records.js';
import { showdownOf, type AllIn } from './all-in.js';
import { ColumnTable } from './columns.js';
import type { HandFilter } from './filter.js';
import { HandSet } from './hand-set.js';
import type { Heroes } from './heroes.js';
import { byTime, detached, listedHand } from './listed.js';
import { Origins, rowOf } from './row-of.js';
import { inOrderOfTime, ROW_LAYOUT, tournamentKey, type HandRows } from './rows.js';
import type { SpotBook } from './spots.js';
import { FinisherBudget } from './summaries.js';
import { TournamentShelf } from './tournament-shelf.js';

const MAX_HANDS = 10_000_000;
const MOST_SKIPPED_LISTED = 10_000;
const MOST_ALL_INS_LISTED = 20_000;

const potInBlinds = ({ pot, table }: AllIn): number => pot / table.blinds[1];

export class Ledger implements Listener {
  readonly seen = new HandSet();
  duplicates = 0;
  readonly skipped: Skipped[] = [];
  readonly sites = new Map<Site, number>();
  readonly tournaments = new TournamentShelf();
  backup: Listener['backup'];
  private readonly table = new ColumnTable(ROW_LAYOUT);
  private readonly origins = new Origins();
  private readonly finishers = new FinisherBudget();
  private skips = 0;
  private listed: AllIn[] = [];
  private allInCount = 0;

  constructor(
    private readonly heroes: Heroes,
    public tripsBeatStraight: boolean,
    private readonly filter: HandFilter,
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

    const showdown = showdownOf(hand, hero, this.tripsBeatStraight);
    const row = rowOf(hand, hero, this.origins.placeOf(hand, hero), showdown);
    this.table.add(row);
    // Whether a tournament is kept is known only once its summary has been read.
    const { filter } = this;
    const isKept =
      filter.keepsOrigin(hand) &&
      filter.keepsCards(row.position, row.handClass) &&
      (tournament !== undefined || filter.keepsTable(row.time, row.bigBlind));
    if (showdown && isKept)
      this.list(detached({ ...listedHand(hand, hero, file, line), ...showdown }));
    if (tournament) this.spots?.add(hand, hero, file, line, isKept);
  }

  summary(summary: Summary): void {
    this.tournaments.addSummary(this.finishers.trim(summary, this.heroes.namesOn(summary.site)));
  }

  skip(skipped: Skipped): void {
    if (++this.skips <= MOST_SKIPPED_LISTED) this.skipped.push(skipped);
  }

  rows(): HandRows {
    const { columns, length } = this.table;
    const order = inOrderOfTime(
      new Uint32Array(length).map((_, row) => row),
      columns.time,
    );
    return { columns, origins: this.origins.list, order };
  }

  /** In order of time. `tournaments` are the keys of those that are kept. */
  allIns(tournaments: Set<string>): AllIn[] {
    this.trim();
    return this.listed
      .filter(({ site, tournament: id }) => id === null || tournaments.has(tournamentKey(site, id)))
      .sort(byTime);
  }

  get warnings(): Warning[] {
    const { skips, skipped, allInCount } = this;
    return [
      ...(skips > 0 ? [warning('hands-skipped', { count: skips, listed: skipped.length })] : []),
      ...(allInCount > MOST_ALL_INS_LISTED
        ? [warning('all-ins-trimmed', { count: allInCount, listed: MOST_ALL_INS_LISTED })]
        : []),
    ];
  }

  private list(allIn: AllIn): void {
    this.allInCount++;
    if (this.listed.push(allIn) > 1.25 * MOST_ALL_INS_LISTED) this.trim();
  }

  private trim(): void {
    if (this.listed.length <= MOST_ALL_INS_LISTED) return;
    this.listed.sort((a, b) => potInBlinds(b) - potInBlinds(a));
    this.listed.length = MOST_ALL_INS_LISTED;
  }
}

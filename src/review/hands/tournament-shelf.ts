// Every tournament, put together from its summaries and from the rows of its hands.
import type { GameName } from '../../cards/game.js';
import type { Caveat, Site, Summary } from '../../import/hands/hand.js';
import { joinFlights } from './flights.js';
import { byTime, detached } from './listed.js';
import { tournamentKey, type HandRows } from './rows.js';
import { TournamentBook, type TournamentOutcome } from './tournaments.js';

export interface ClosedTournament {
  key: string;
  review: TournamentOutcome;
  /** Of its first hand. */
  game: GameName | undefined;
  /** Infinity if it is not known. */
  start: number;
  caveats: Caveat[];
}

export class TournamentShelf {
  private readonly books = new Map<string, TournamentBook>();

  get size(): number {
    return this.books.size;
  }

  addSummary(summary: Summary): void {
    this.bookOf(summary).summaries.add(summary);
  }

  /** In order of time. Called once, when there is no more to add. `names` are the hero's on a site. */
  close(
    { columns, origins, order }: HandRows,
    names: (site: Site) => string[],
  ): ClosedTournament[] {
    const bookOf: (TournamentBook | undefined)[] = [];
    for (let at = 0; at < order.length; at++) {
      const row = order[at];
      const origin = origins[columns.origin[row]];
      if (!origin.tournament) continue;
      const book = (bookOf[columns.origin[row]] ??= this.bookOf({
        site: origin.site,
        id: origin.tournament.id,
      }));
      book.addHand(origin, columns, row);
    }
    const books = [...this.books];
    const results = books.map(([, book]) => book.result(names));
    joinFlights(results);
    return books
      .map(([key, book], at): ClosedTournament => {
        const { caveats, finishers, finishes, time } = results[at];
        return {
          key,
          review: book.review(results[at]),
          game: book.game,
          start: time ?? Infinity,
          caveats: finishers && finishes.length === 0 ? [...caveats, 'hero-not-listed'] : caveats,
        };
      })
      .sort((a, b) => byTime(a.review, b.review));
  }

  private bookOf({ site, id }: Summary): TournamentBook {
    const key = tournamentKey(site, id);
    let book = this.books.get(key);
    if (!book) this.books.set(detached(key), (book = new TournamentBook(site, detached(id))));
    return book;
  }
}

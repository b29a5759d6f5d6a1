// A tournament of several days is listed as one tournament for each. The first day is paid for and
// the last one pays, so a day that the hero survived counts only beside a later one.
import type { TournamentResult } from './tournaments.js';

const DAY = /\b(?:final (?:day|stage)|(?:day|stage) ?(\d+)[a-z]?)\b|\[final\]/i;

const seriesOf = ({ name }: TournamentResult): string =>
  (name ?? '')
    .replace(DAY, '')
    .replace(/[^\p{L}\d]/gu, '')
    .toLowerCase();

function isLaterDay({ name }: TournamentResult): boolean {
  const day = DAY.exec(name ?? '');
  return day !== null && Number(day[1]) !== 1;
}

const follows = (later: TournamentResult, day: TournamentResult): boolean =>
  later !== day && later.site === day.site && (later.time ?? Infinity) >= (day.time ?? 0);

/** Settles the days among `results` that belong together. */
export function joinFlights(results: TournamentResult[]): void {
  const laterDays = results.filter(isLaterDay).sort((a, b) => (a.time ?? 0) - (b.time ?? 0));
  const reached = new Set<TournamentResult>();
  for (const day of results.filter(({ advanced }) => advanced)) {
    const candidates = laterDays.filter((later) => follows(later, day));
    const next =
      candidates.find((later) => seriesOf(later) === seriesOf(day)) ??
      candidates.find(({ buyIn }) => buyIn === 0);
    if (next) reached.add(next);
    else day.prize = undefined;
  }
  // Only GGPoker says that a day was survived.
  const paidFor = new Set(
    results.filter(({ site, cost }) => site !== 'ggpoker' && cost).map(seriesOf),
  );
  for (const day of laterDays) {
    if (reached.has(day) && day.buyIn && day.cost !== undefined) {
      day.cost -= day.buyIn;
      day.caveats.push('later-day-assumed-free');
    } else if (!reached.has(day) && day.buyIn === 0 && !paidFor.has(seriesOf(day)))
      day.caveats.push('first-day-missing');
  }
}

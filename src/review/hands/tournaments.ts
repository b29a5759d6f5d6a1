// Each tournament's entries and result, from its hands and its summary, in whatever order they come.
import type { PlanTerms } from '../../bankroll/plan.js';
import type { GameName } from '../../cards/game.js';
import type { Caveat, Player, Site, Summary } from '../../import/hands/hand.js';
import type { Play } from '../../import/results/play.js';
import { groupBy } from '../results/breakdown.js';
import { tournamentResults, type TournamentResults } from '../results/tournaments.js';
import { tidySum } from '../sample.js';
import { formatTime, fromCents } from './listed.js';
import { FLAGS, type HandRows, type Origin, type Payout } from './rows.js';
import { Summaries } from './summaries.js';

export interface TournamentOutcome {
  site: Site;
  id: string;
  name: string | null;
  /** Its start, or else the first hand, as 2026-04-03T21:30:00. */
  time: string | null;
  currency: string | null;
  /** The hands that the hero was dealt. */
  hands: number;
  /** One entry, with its fee and bounty. */
  buyIn: number | null;
  entries: number;
  /** All entries, rebuys and add-ons. */
  cost: number | null;
  field: number | null;
  /** Where the hero finished, and where each entry did, as far as the files say. */
  place: number | null;
  finishes: number[];
  /** Null when the files do not say what the hero won. */
  prize: number | null;
  bounties: number;
  net: number | null;
  roi: number | null;
  /** From first place down, where a summary lists them all. */
  prizes: number[] | null;
  allIns: number;
  /** Chips won, and the same with each all-in at what it was worth on average. */
  chips: number;
  adjustedChips: number;
  /** The difference, with each all-in in its own big blinds. */
  luckBb: number;
}

/** The tournaments in one currency whose cost and prize are both known. */
export interface TournamentTotals extends TournamentResults {
  currency: string | null;
  entries: number;
  /** How many paid a prize. */
  cashes: number;
}

/** What the files say of a tournament's money, in cents, before it is set beside the others. */
export interface TournamentResult extends Summary {
  entries: number;
  cost: number | undefined;
  bounties: number;
  finishes: number[];
  caveats: Caveat[];
}

const NO_PAYOUT: Payout = { place: 0, prize: 0, bountiesWon: 0, rebuys: 0, rebuyCost: 0 };

export class TournamentBook {
  readonly summaries = new Summaries();
  game: GameName | undefined;
  /** What the hands say. */
  private readonly facts: Summary;
  private hero: string | undefined;
  private hands = 0;
  private busts = 0;
  private rebuys = 0;
  private rebuyCost = 0;
  private bounties = 0;
  private last = { time: -Infinity, busted: false, place: 0, prize: 0 as Player['prize'] };
  private readonly finishes: [time: number, place: number][] = [];
  private allIns = 0;
  private chips = 0;
  private luck = 0;
  private luckBb = 0;

  constructor(site: Site, id: string) {
    this.facts = { site, id };
  }

  addHand(origin: Origin, columns: HandRows['columns'], row: number): void {
    const { facts } = this;
    const { tournament, payout = NO_PAYOUT } = origin;
    const { place, prize } = payout;
    const isDated = columns.time[row] < Infinity;
    const time = isDated ? columns.time[row] : this.hands;
    const busted = (columns.flags[row] & FLAGS.busted) !== 0;
    this.hands++;
    this.hero ??= origin.hero;
    this.game ??= origin.game;
    facts.name ??= tournament?.name;
    facts.buyIn ??= tournament?.buyIn;
    facts.currency ??= tournament?.currency;
    const paidIn = tournament?.prizeCurrency;
    if (paidIn && (place > 0 || !facts.prizeCurrency)) facts.prizeCurrency = paidIn;
    this.busts += Number(busted);
    this.rebuys += payout.rebuys;
    this.rebuyCost += payout.rebuyCost;
    this.bounties += payout.bountiesWon;
    this.chips += columns.net[row];
    if (place > 0) this.finishes.push([time, place]);
    if (time > this.last.time || (time === this.last.time && (busted || place > 0)))
      this.last = { time, busted, place, prize };
    if (isDated) facts.time = Math.min(facts.time ?? Infinity, time);
    if (!(columns.flags[row] & FLAGS.allIn)) return;
    const luck = columns.net[row] - columns.adjusted[row];
    this.allIns++;
    this.luck += fromCents(luck);
    this.luckBb += tidySum(luck / columns.bigBlind[row]);
  }

  /** `names` are the hero's on this site, for a summary that lists everyone. */
  result(names: (site: Site) => string[]): TournamentResult {
    const { last, facts } = this;
    const known = { ...facts, ...this.summaries.merged([this.hero, ...names(facts.site)]) };
    // To play on after losing every chip takes a new entry, or a rebuy.
    const comebacks = this.busts - Number(last.busted);
    const rebought = known.rebuyCost ? comebacks : this.rebuys;
    const entries = Math.max(known.entries ?? 1, 1 + comebacks - rebought);
    const cost =
      known.buyIn === undefined
        ? undefined
        : entries * known.buyIn + (known.rebuyCost ?? this.rebuyCost);
    const place = known.place ?? (last.place || undefined);
    // A summary that gives a place but no prize has seen a ticket, which the hands do not show.
    const seen = last.place > 0 && (last.prize || !known.place) ? last.prize : undefined;
    let prize = known.prize ?? seen;
    const bounties = known.bounties ?? this.bounties;
    const finishes = this.finishes.sort(([a], [b]) => a - b).map(([, finish]) => finish);
    for (const finish of known.finishes ?? (place ? [place] : []))
      if (!finishes.includes(finish)) finishes.push(finish);

    // The hands show the bounties that a summary leaves out.
    const shown =
      known.caveat === 'bounties-unstated' &&
      (this.bounties > 0 || (known.site === 'pokerstars' && this.hands > 0));
    const caveats = known.caveat && !shown && prize !== undefined ? [known.caveat] : [];
    // A freeroll is in the currency of its prizes.
    const currency = (cost ? undefined : known.prizeCurrency) ?? known.currency;
    if (prize && (known.prizeCurrency ?? currency) !== currency) {
      prize = undefined;
      caveats.push('prize-currency-differs');
    }
    return { ...known, currency, entries, cost, place, prize, bounties, finishes, caveats };
  }

  review(known: TournamentResult): TournamentOutcome {
    const { entries, cost, place, finishes, prize, bounties } = known;
    const net = cost === undefined || prize === undefined ? null : prize + bounties - cost;
    const money = (cents?: number | null): number | null =>
      typeof cents === 'number' ? fromCents(cents) : null;
    return {
      site: known.site,
      id: known.id,
      name: known.name ?? null,
      time: formatTime(known.time),
      currency: known.currency ?? null,
      hands: this.hands,
      buyIn: money(known.buyIn),
      entries,
      cost: money(cost),
      field: known.entrants ?? null,
      place: place ?? null,
      finishes,
      prize: money(prize),
      bounties: fromCents(bounties),
      net: money(net),
      roi: net !== null && cost ? net / cost : null,
      prizes: known.prizes?.map(fromCents) ?? null,
      allIns: this.allIns,
      chips: fromCents(this.chips),
      adjustedChips: tidySum(fromCents(this.chips) - this.luck),
      luckBb: tidySum(this.luckBb),
    };
  }
}

/** `tournaments` are in order of time. */
export function totalsOf(
  tournaments: TournamentOutcome[],
  termsOf: (currency: string | null) => PlanTerms,
): TournamentTotals[] {
  const plays = new Map<Play, TournamentOutcome>();
  for (const review of tournaments) {
    const { net, cost, buyIn, currency, time } = review;
    if (net === null || cost === null || buyIn === null) continue;
    const when = time ? Date.parse(`${time}Z`) : undefined;
    plays.set(
      { kind: 'tournament', net, cost, buyIn, currency: currency ?? undefined, time: when },
      review,
    );
  }
  return [...groupBy([...plays.keys()], ({ currency }) => currency ?? null)].map(
    ([currency, some]) => ({
      currency,
      entries: some.reduce((sum, play) => sum + (plays.get(play)?.entries ?? 0), 0),
      cashes: some.filter((play) => plays.get(play)?.prize).length,
      ...tournamentResults(some, termsOf(currency)),
    }),
  );
}

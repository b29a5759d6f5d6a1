// Whether the ranges of a spot can be dealt together, in about how many ways, and how best to
// sample them. Its trial deals have a fixed seed, so what it finds depends on the input alone.
import { Random } from '../../base/random.js';
import { rankOf } from '../../cards/card.js';
import { HIGH_CARD, LOW_CARD } from '../../cards/combos.js';
import { combosIn, isUnweighted, type Range } from '../../cards/range.js';
import { inputError } from '../problems.js';
import { binomial, unknownSeats, type EquitySpot } from '../spot.js';
import { FreeComboSampler, ListSampler, RedrawSampler, type DealSurvey } from './combo-samplers.js';
import { surveyOmahaRanges } from './omaha-deals.js';

export interface LegalDeals extends DealSurvey {
  /** The seats that the sampler deals to, in its order. Other unknown hands come off the deck. */
  seats: number[];
}

const TRIAL_DEALS = 400;
const SEARCH_STEPS = 2e7;
const LONGEST_LIST = 100_000;

/** Over trial deals: how often dealing from the free combos gets through, and the mean count of a try. */
function tryDealing(ranges: Range[], tries: number): { success: number; chance: number } {
  const sampler = new FreeComboSampler(ranges);
  const random = new Random(0);
  const combos = new Int32Array(ranges.length);
  const chances = Array.from({ length: tries }, () => sampler.deal(random, combos)).filter(Boolean);
  return { success: chances.length / tries, chance: chances.reduce((a, b) => a + b, 0) / tries };
}

/** Whether some set of ranks has fewer cards than the ranges must take from it, as in AA v AA v AA. */
function lacksCards(members: number[][]): boolean {
  const cards = new Set(members.flat().flatMap((combo) => [HIGH_CARD[combo], LOW_CARD[combo]]));
  const rankPairs = members.map((combos) => [
    ...new Set(combos.map((combo) => 16 * rankOf(HIGH_CARD[combo]) + rankOf(LOW_CARD[combo]))),
  ]);
  for (let ranks = 1; ranks < 1 << 13; ranks++) {
    let spare = 0;
    for (const card of cards) spare += (ranks >> rankOf(card)) & 1;
    for (const pairs of rankPairs) {
      let fewest = 2;
      for (const pair of pairs)
        fewest = Math.min(fewest, ((ranks >> (pair >> 4)) & 1) + ((ranks >> (pair & 15)) & 1));
      spare -= fewest;
    }
    if (spare < 0) return true;
  }
  return false;
}

/** Every legal deal, or undefined if they are too many to find. The narrowest range left goes next. */
function listDeals(members: number[][]): number[][] | undefined {
  const deals: number[][] = [];
  const deal: number[] = [];
  let steps = 0;
  const search = (open: { at: number; combos: number[] }[]): boolean => {
    if (open.length === 0) return deals.push([...deal]) <= LONGEST_LIST;
    const [next, ...rest] = open.sort((a, b) => a.combos.length - b.combos.length);
    return next.combos.every((combo) => {
      const taken = (card: number): boolean =>
        card === HIGH_CARD[combo] || card === LOW_CARD[combo];
      const free = (other: number): boolean => !taken(HIGH_CARD[other]) && !taken(LOW_CARD[other]);
      deal[next.at] = combo;
      for (const { combos } of rest) steps += combos.length + 10;
      return (
        steps < SEARCH_STEPS &&
        search(rest.map(({ at, combos }) => ({ at, combos: combos.filter(free) })))
      );
    });
  };
  return search(members.map((combos, at) => ({ at, combos }))) ? deals : undefined;
}

function surveyRanges(ranges: Range[]): DealSurvey | undefined {
  const members = ranges.map(combosIn);
  if (members.some((combos) => combos.length === 0)) return undefined;
  const combos = members.flat().length;
  let tries = ranges.length > 1 ? TRIAL_DEALS : 1;
  let { success, chance } = tryDealing(ranges, tries);
  if (success < 0.05) {
    const deals = lacksCards(members) ? [] : listDeals(members);
    if (deals?.length === 0) return undefined;
    if (deals)
      return {
        count: deals.length,
        sampler: () => new ListSampler(ranges, deals),
        secondsEach: 1e-7,
      };
    tries *= 50;
    ({ success, chance } = tryDealing(ranges, tries));
    if (success === 0) throw inputError('deals-too-rare', { field: 'players' });
  }

  const unweighted = ranges.every(isUnweighted)
    ? { chance }
    : tryDealing(
        ranges.map((range) => range.map(Math.sign)),
        tries,
      );
  const count = Math.max(
    1,
    members.reduce((product, { length }) => product * length, unweighted.chance),
  );
  const redrawSeconds = (1e-8 * ranges.length) / chance;
  const freeSeconds = (3e-7 + 5e-9 * combos) / success;
  // Deals of equal weight are worth more than as many of unequal weight.
  if (redrawSeconds < 3 * freeSeconds)
    return { count, sampler: () => new RedrawSampler(ranges), secondsEach: redrawSeconds };
  return { count, sampler: () => new FreeComboSampler(ranges), secondsEach: freeSeconds };
}

/** The seats with ranges, narrowest first. A range of any two cards is left to come off the deck. */
function surveyTwoCardSeats({ deck, seats }: EquitySpot): LegalDeals | undefined {
  const anyTwo = binomial(deck.length, 2);
  const restricted = seats
    .flatMap(({ range }, seat) => (range ? [{ seat, range, combos: combosIn(range) }] : []))
    .filter(
      ({ range, combos }) =>
        combos.length < anyTwo || combos.some((combo) => range[combo] !== range[combos[0]]),
    )
    .sort((a, b) => a.combos.length - b.combos.length);
  const survey = surveyRanges(restricted.map(({ range }) => range));
  return survey && { ...survey, seats: restricted.map(({ seat }) => seat) };
}

function surveyOmahaSeats(spot: EquitySpot): LegalDeals | undefined {
  const restricted = spot.seats
    .flatMap(({ omahaRange: range }, seat) => (range ? [{ seat, range }] : []))
    .sort((a, b) => a.range.combos - b.range.combos);
  const survey = surveyOmahaRanges(
    spot,
    restricted.map(({ range }) => range),
  );
  return survey && { ...survey, seats: restricted.map(({ seat }) => seat) };
}

/** Undefined if the ranges cannot all be dealt. */
export function surveyDeals(spot: EquitySpot): LegalDeals | undefined {
  const { deck, handSize } = spot;
  const survey = spot.game.omaha ? surveyOmahaSeats(spot) : surveyTwoCardSeats(spot);
  if (!survey) return undefined;
  let { count } = survey;
  for (let dealt = survey.seats.length; dealt < unknownSeats(spot).length; dealt++) {
    count *= binomial(deck.length - handSize * dealt, handSize);
  }
  return { ...survey, count };
}

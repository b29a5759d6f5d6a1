// The hands of an Omaha range. Each term marks its hands in a table of all hands, and a later term
// overrides an earlier one. The marked hands are then listed by weight.
import type { Warning } from '../base/error.js';
import { deckWithout, type Card } from './card.js';
import type { Game } from './game.js';
import {
  forEachHand,
  handCount,
  lowerBit,
  upperBit,
  type HandScores,
  type OmahaOrder,
} from './omaha-hands.js';
import {
  ANY_HAND,
  formatOmahaTerms,
  parseOmahaTerms,
  rankCounts,
  selectorsOf,
  type Holds,
  type OmahaTerm,
  type Selector,
} from './omaha-notation.js';
import { inputError, warning, type Place } from './problems.js';
import { RANK_COUNT } from './strength.js';

export interface OmahaRange {
  /** Every hand's cards, one hand after another. */
  cards: Uint8Array;
  /** The runs of hands that have one weight, by their numbers in the list. */
  runs: { weight: number; from: number; to: number }[];
  hands: number;
  /** The hands, each counted by its weight. */
  combos: number;
}

/** What a range is read for. */
export interface OmahaDeal {
  game: Game;
  handSize: number;
  /** The cards that its hands may hold. */
  deck: readonly Card[];
  /** Needed only for a percentage of hands. */
  order?: OmahaOrder;
}

export interface ParsedOmahaRange {
  /** The range as it was understood. */
  text: string;
  combos: number;
  usesTop: boolean;
  warnings: Warning[];
  list(): OmahaRange;
}

/** A few seconds' work: the hands that all terms look at, times the tests that each must pass. */
const MOST_TESTS = 4e8;
/** About what it costs to start on a term, in such tests. */
const TESTS_TO_START = 2000;
const REPEATED_SUITS = { r: 0b1, ss: 0b10, ds: 0b1100 };

/** The order's table, loaded only if one of the texts may need it. */
export async function loadOmahaOrder(
  game: unknown,
  texts: unknown,
): Promise<OmahaOrder | undefined> {
  const isNeeded = /^(omaha|plo)/i.test(String(game)) && String(texts).includes('%');
  return isNeeded ? (await import('./omaha-order.js')).omahaOrder : undefined;
}

type HandTest = (index: number, lower: number, upper: number) => boolean;

/** Turns each rank's nibble of cards into their count. */
function countRanks(cards: number): number {
  const twos = cards - ((cards >> 1) & 0x5555555);
  return (twos & 0x3333333) + ((twos >> 2) & 0x3333333);
}

/** A borrow from the top bit of a nibble shows that its count is too small. */
const hasCounts = (cards: number, counts: number): boolean =>
  (((countRanks(cards) | 0x8888888) - counts) & 0x8888888) === 0x8888888;

/** What a selector's hands hold, as alternatives. */
function holdsOf(selector: Selector): Holds[] {
  if (selector.kind !== 'pairs') return [selector.kind === 'holds' ? selector : ANY_HAND];
  return Array.from({ length: selector.high - selector.low + 1 }, (_, step) => ({
    ...ANY_HAND,
    ranks: [selector.low + step, selector.low + step],
  }));
}

function testOf(selector: Selector, scoresOf: () => HandScores): HandTest {
  if (selector.kind === 'top') {
    const order = scoresOf();
    const { scores } = order;
    const { lowest, highest } = order.between(selector.from, selector.to);
    return (index) => scores[index] >= lowest && scores[index] <= highest;
  }
  const words = (amounts: [card: Card, times: number][]): number[] =>
    [lowerBit, upperBit].map((bit) =>
      amounts.reduce((word, [card, times]) => word + times * bit(card), 0),
    );
  if (selector.kind === 'pairs') {
    // A count of two, three or four has one of the two middle bits of its nibble.
    const [lowerPairs, upperPairs] = words(holdsOf(selector).map(({ ranks }) => [4 * ranks[0], 6]));
    return (_, lower, upper) =>
      ((countRanks(lower) & lowerPairs) | (countRanks(upper) & upperPairs)) !== 0;
  }
  const [lowerCards, upperCards] = words(selector.cards.map((card) => [card, 1]));
  const [lowerCounts, upperCounts] = words(
    rankCounts(selector).map((count, rank) => [4 * rank, count]),
  );
  return (_, lower, upper) =>
    ((lowerCards & ~lower) | (upperCards & ~upper)) === 0 &&
    hasCounts(lower, lowerCounts) &&
    hasCounts(upper, upperCounts);
}

/** Visits a term's hands by index, some more than once, and says whether there were any. */
function forEachOfTerm(
  { selector, suits, excluded }: OmahaTerm,
  { game, handSize, deck, order }: OmahaDeal,
  visit: (index: number) => void,
): boolean {
  const scoresOf = (): HandScores => (order as OmahaOrder)(game, handSize);
  const isTop = selector.kind === 'top' ? testOf(selector, scoresOf) : undefined;
  const exclusions = excluded.map((other) => testOf(other, scoresOf));
  const allowedRepeats = suits ? REPEATED_SUITS[suits] : -1;
  let found = false;
  for (const holds of holdsOf(selector)) {
    forEachHand(deck, handSize, holds, (index, lower, upper, suitCounts) => {
      if (isTop && !isTop(index, lower, upper)) return;
      const repeats = RANK_COUNT[((suitCounts + 0x6666) & 0x8888) >> 3];
      if (((allowedRepeats >> repeats) & 1) === 0) return;
      for (const isExcluded of exclusions) if (isExcluded(index, lower, upper)) return;
      found = true;
      visit(index);
    });
  }
  return found;
}

/** At least as many tests as a term takes. */
function testsFor(term: OmahaTerm, handSize: number): number {
  const hands = holdsOf(term.selector).map(({ cards, ranks }) => {
    const held = cards.length + ranks.length;
    const suitChoices = rankCounts({ ...ANY_HAND, ranks }).reduce(
      (ways, count) => ways * handCount(4, count),
      1,
    );
    return TESTS_TO_START + suitChoices * handCount(52 - held, handSize - held);
  });
  return hands.reduce((a, b) => a + b) * (1 + term.excluded.length / 2);
}

/** `marks` has each hand's place in `weights`, and `counts` the hands with each mark. */
function listHands(
  { deck, handSize }: OmahaDeal,
  marks: Uint16Array,
  weights: number[],
  counts: Int32Array,
): Omit<OmahaRange, 'combos'> {
  let hands = 0;
  const runs = weights
    .slice(1)
    .map((weight, at) => ({ weight, from: hands, to: (hands += counts[at + 1]) }));
  const next = Int32Array.from([0, ...runs.map(({ from }) => handSize * from)]);
  const cards = new Uint8Array(handSize * hands);
  forEachHand(deck, handSize, ANY_HAND, (index, _lower, _upper, _suits, hand) => {
    const mark = marks[index];
    if (mark > 0) for (let at = 0; at < handSize; at++) cards[next[mark]++] = hand[at];
  });
  return { cards, runs: runs.filter(({ from, to }) => from < to), hands };
}

export function parseOmahaRange(text: string, place: Place, deal: OmahaDeal): ParsedOmahaRange {
  const { game, handSize } = deal;
  const { terms, warnings } = parseOmahaTerms(text, place, handSize);
  if (terms.every(({ weight }) => weight === 0))
    throw inputError('range-empty', { ...place, token: text });
  if (terms.reduce((sum, term) => sum + testsFor(term, handSize), 0) > MOST_TESTS)
    throw inputError('range-too-intricate', { ...place, count: terms.length });

  const weights = [...new Set([0, ...terms.map(({ weight }) => weight)])];
  const marks = new Uint16Array(handCount(52, handSize));
  const counts = new Int32Array(weights.length);
  const wholeDeck = { ...deal, deck: deckWithout(game, []) };
  let replacing: string | undefined;
  for (const term of terms) {
    const mark = weights.indexOf(term.weight);
    const found = forEachOfTerm(term, deal, (index) => {
      const before = marks[index];
      if (before > 0 && before !== mark) replacing ??= term.token;
      counts[before]--;
      counts[mark]++;
      marks[index] = mark;
    });
    if (!found && !forEachOfTerm(term, wholeDeck, () => {}))
      throw inputError('term-empty', { ...place, token: term.token, handSize });
  }
  if (replacing) warnings.push(warning('weight-replaced', { ...place, token: replacing }));
  const sum = weights.reduce((total, weight, mark) => total + weight * counts[mark], 0);
  const combos = Number(sum.toPrecision(12));
  if (combos === 0) {
    const isBlocked = deal.deck.length < wholeDeck.deck.length;
    throw inputError(isBlocked ? 'range-blocked' : 'range-empty', { ...place, token: text });
  }
  return {
    text: formatOmahaTerms(terms, handSize),
    combos,
    usesTop: terms.flatMap(selectorsOf).some(({ kind }) => kind === 'top'),
    warnings,
    list: () => ({ ...listHands(deal, marks, weights, counts), combos }),
  };
}

/** Every hand of the deck. */
export const everyHand = (deal: OmahaDeal): OmahaRange =>
  parseOmahaRange('random', { field: 'players' }, deal).list();

// Omaha ranges the slow, obvious way, on card names, and random ones to try.
import fc from 'fast-check';
import { choose } from './slow-hands.js';

export interface SlowTerm {
  /** Each is ranks and cards, such as ["As", "A", "K"], or pairs, such as ["QQ+"]. */
  held: string[];
  excluded: string[][];
  suits: string;
  weight: number;
}

const RANKS = '23456789TJQKA';

function holds(hand: string[], wanted: string[]): boolean {
  if (wanted[0]?.endsWith('+'))
    return [...RANKS.slice(RANKS.indexOf(wanted[0][0]))].some((rank) => holds(hand, [rank, rank]));
  const left = [...hand];
  return wanted
    .toSorted((a, b) => b.length - a.length)
    .every((place) => {
      const at = left.findIndex((card) => card.startsWith(place));
      return at >= 0 && left.splice(at, 1);
    });
}

function fits(hand: string[], { held, excluded, suits }: SlowTerm): boolean {
  const repeated = [...'cdhs'].filter((suit) => hand.filter((card) => card[1] === suit).length > 1);
  return (
    holds(hand, held) &&
    !excluded.some((wanted) => holds(hand, wanted)) &&
    ['', [':r', ':ss'][repeated.length] ?? ':ds'].includes(suits)
  );
}

export function slowRange(
  terms: SlowTerm[],
  deck: string[],
  handSize: number,
): { cards: string[]; weight: number }[] {
  return choose(deck, handSize)
    .map((cards) => ({ cards, weight: terms.findLast((term) => fits(cards, term))?.weight ?? 0 }))
    .filter(({ weight }) => weight > 0);
}

/** Cards come first, so that no term looks like Hold'em shorthand. */
const textOf = (wanted: string[]): string =>
  wanted.toSorted((a, b) => b.length - a.length).join('') || 'x';

export const slowText = (terms: SlowTerm[]): string =>
  terms
    .map(({ held, excluded, suits, weight }) =>
      [textOf(held) + suits, ...excluded.map(textOf)].join('!').concat(`:${weight}`),
    )
    .join(', ');

/** Ranges of the cards and ranks of a deck. */
export function someTerms(deck: string[], fewestHeld = 0): fc.Arbitrary<SlowTerm[]> {
  const wanted = (minLength: number): fc.Arbitrary<string[]> =>
    fc
      .tuple(fc.shuffledSubarray(deck, { minLength, maxLength: 3 }), fc.nat(3))
      .map(([cards, named]) => cards.map((card, at) => (at < named - 1 ? card : card[0])));
  const pairs = fc.constantFrom(...deck).map(([rank]) => [`${rank}${rank}+`]);
  const term = fc.record({
    held: fc.oneof(wanted(fewestHeld), wanted(fewestHeld), pairs),
    excluded: fc.array(fc.oneof(wanted(1), pairs), { maxLength: 2 }),
    suits: fc.constantFrom('', '', ':ds', ':ss', ':r'),
    weight: fc.constantFrom(1, 1, 0.5, 0.3),
  });
  return fc.array(term, { minLength: 1, maxLength: 3 });
}

// Equity the slow, obvious way: every legal deal, every board, the slow evaluator.
import { choose, deckOf, slowHand, type Rules } from '../../cards/testing/slow-hands.js';

export interface WeightedHand {
  cards: string[];
  weight: number;
}

/** Sums of weight, by names such as "0 equity", "1 win", "0 pair" or "1 AhKh equity". */
export function bruteForce(
  ranges: WeightedHand[][],
  board: string[],
  dead: string[],
  rules: Rules,
): Map<string, number> {
  const sums = new Map<string, number>();
  const add = (name: string, amount: number): unknown =>
    sums.set(name, (sums.get(name) ?? 0) + amount);
  const deck = deckOf(rules).filter((card) => !board.includes(card) && !dead.includes(card));
  const known = ranges.flatMap((range) => (range.length === 1 ? range[0].cards : []));
  const unseen = deck.filter((card) => !known.includes(card));

  for (const runout of choose(unseen, 5 - board.length)) {
    const scored = ranges.map((range) =>
      range
        .filter(({ cards }) => cards.every((card) => deck.includes(card) && !runout.includes(card)))
        .map((held) => ({
          ...held,
          ...slowHand(held.cards, [...board, ...runout], rules),
        })),
    );
    const deal = (hands: (typeof scored)[0]): void => {
      if (hands.length < ranges.length) {
        const taken = hands.flatMap(({ cards }) => cards);
        for (const hand of scored[hands.length]) {
          if (!hand.cards.some((card) => taken.includes(card))) deal([...hands, hand]);
        }
        return;
      }
      const weight = hands.reduce((product, hand) => product * hand.weight, 1);
      const highs = hands.filter(({ score }) => hands.every((other) => other.score <= score));
      const lows = hands.filter(({ low }) => low > 0 && hands.every((other) => other.low <= low));
      add('deals', 1);
      add('weight', weight);
      hands.forEach((hand, player) => {
        const high = highs.includes(hand) ? (lows.length ? 0.5 : 1) / highs.length : 0;
        const low = lows.includes(hand) ? 0.5 / lows.length : 0;
        const share = high + low;
        add(`${player} equity`, weight * share);
        if (share > 0) add(`${player} ${share === 1 ? 'win' : 'tie'}`, weight);
        if (high) add(`${player} high`, weight);
        if (low) add(`${player} low`, weight);
        if (share > 0 && share <= 0.25) add(`${player} quartered`, weight);
        add(`${player} ${hand.category}`, weight);
        add(`${player} ${hand.cards.join('')} equity`, weight * share);
        add(`${player} ${hand.cards.join('')}`, weight);
      });
    };
    deal([]);
  }
  return sums;
}

// Money the slow, obvious way: every deal, every board and every pair of boards, chip by chip.
import { choose, slowHand, type Rules } from '../../cards/testing/slow-hands.js';
import type { WeightedHand } from './brute-force.js';

export interface SlowAllIn {
  ranges: WeightedHand[][];
  board: string[];
  /** The cards that are neither on the board nor dead. */
  deck: string[];
  /** Whole chips. */
  bets: number[];
  pot: number;
  rules: Rules;
}

/** The nth chips of all bets go to the best of those who bet n, and the dead money to the best of all. */
function payout(hands: string[][], board: string[], { bets, pot, rules }: SlowAllIn): number[] {
  const made = hands.map((cards) => slowHand(cards, board, rules));
  const taken = bets.map(() => 0);
  for (let chip = 0; chip <= Math.max(...bets); chip++) {
    const seats = [...bets.keys()].filter((seat) => bets[seat] >= chip);
    const highs = seats.filter((a) => seats.every((b) => made[a].score >= made[b].score));
    const lows = seats.filter(
      (a) => made[a].low > 0 && seats.every((b) => made[a].low >= made[b].low),
    );
    const chips = chip === 0 ? pot : seats.length;
    for (const seat of highs) taken[seat] += (lows.length > 0 ? chips / 2 : chips) / highs.length;
    for (const seat of lows) taken[seat] += chips / 2 / lows.length;
  }
  return taken;
}

/** By player, the weight of each amount, which is written to six decimals. */
export function slowBets(allIn: SlowAllIn): Record<'once' | 'twice', Map<string, number>[]> {
  const { ranges, board, deck } = allIn;
  const [once, twice] = [0, 1].map(() => ranges.map(() => new Map<string, number>()));
  const add = (weights: Map<string, number>, money: number, weight: number): unknown =>
    weights.set(money.toFixed(6), (weights.get(money.toFixed(6)) ?? 0) + weight);
  function deal(hands: string[][], left: string[], weight: number): void {
    if (hands.length < ranges.length) {
      for (const { cards, weight: own } of ranges[hands.length]) {
        const rest = left.filter((card) => !cards.includes(card));
        if (rest.length + cards.length === left.length) deal([...hands, cards], rest, weight * own);
      }
      return;
    }
    const runs = choose(left, 5 - board.length).map((cards) => ({
      cards,
      taken: payout(hands, [...board, ...cards], allIn),
    }));
    for (const first of runs) {
      first.taken.forEach((money, player) => add(once[player], money, weight));
      for (const second of runs) {
        if (second.cards.some((card) => first.cards.includes(card))) continue;
        first.taken.forEach((money, at) => add(twice[at], (money + second.taken[at]) / 2, weight));
      }
    }
  }
  deal([], deck, 1);
  return { once, twice };
}

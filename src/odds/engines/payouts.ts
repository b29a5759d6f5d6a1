// What each player takes from the pots on a board. Few payouts are possible, so each gets a number.
import { roundedAmount, type Bets } from '../bets.js';
import type { Scorer } from './scorer.js';

export class Payouts {
  /** By a payout's number, and then by player. An uncalled bet is included. */
  readonly amounts: number[][] = [];
  private readonly numbers = new Map<number, number>();
  /** From the largest bet down, so that the players of each pot come first. */
  private readonly order: number[];

  constructor(
    private readonly bets: Bets,
    private readonly scorer: Scorer,
    private readonly splitsLow: boolean,
  ) {
    const { stakes } = bets;
    this.order = [...stakes.keys()].sort((a, b) => stakes[b] - stakes[a]);
  }

  /** For the scorer's board. It depends only on who loses to, ties or beats all the deeper players. */
  current(): number {
    const { order, scorer } = this;
    let [key, bestHigh, bestLow] = [0, 0, 0];
    for (let at = 0; at < order.length; at++) {
      const high = scorer.high(order[at]);
      key = 3 * key + Number(high >= bestHigh) + Number(high > bestHigh);
      bestHigh = Math.max(bestHigh, high);
      if (!this.splitsLow) continue;
      const low = scorer.low(order[at]);
      key = 3 * key + Number(low >= bestLow && low > 0) + Number(low > bestLow);
      bestLow = Math.max(bestLow, low);
    }
    return this.numbers.get(key) ?? this.add(key);
  }

  private add(key: number): number {
    const { scorer, bets } = this;
    const amounts = [...bets.returned];
    for (const { chips, seats } of bets.pots) {
      const best = (strength: (seat: number) => number): number[] => {
        const most = Math.max(...seats.map(strength));
        return seats.filter((seat) => strength(seat) === most);
      };
      const highs = best((seat) => scorer.high(seat));
      const lows = best((seat) => scorer.low(seat)).filter((seat) => scorer.low(seat) > 0);
      for (const winners of [highs, lows.length > 0 ? lows : highs]) {
        for (const seat of winners) amounts[seat] += chips / 2 / winners.length;
      }
    }
    this.numbers.set(key, this.amounts.length);
    return this.amounts.push(amounts.map(roundedAmount)) - 1;
  }
}

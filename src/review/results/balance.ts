// The running bankroll: what was put in and taken out, with what was won and lost.
import { inOrder, type Entry, type Play, type Transfer } from '../../import/results/entry.js';
import { curveOf, total } from '../sample.js';
import { dayOf, groupBy } from './breakdown.js';

/** Each amount is what it did to the bankroll, so withdrawals and expenses are negative. */
export interface RunningBankroll {
  currency: string | null;
  deposits: number;
  withdrawals: number;
  bonuses: number;
  expenses: number;
  results: number;
  /** The sum of the five. */
  balance: number;
  /** The balance after so many results and transfers, in at most 500 points that keep the highs and lows. */
  curve: { count: number; balance: number; date: string | null }[];
}

const amountsOf = (entries: Entry[]): number[] => entries.map(({ net }) => net);

function runningBankroll(
  currency: string | null,
  transfers: Transfer[],
  plays: Play[],
): RunningBankroll {
  const sumOf = (kind: Transfer['kind']): number =>
    total(amountsOf(transfers.filter((transfer) => transfer.kind === kind)));
  // Within a day, money is taken to come in before it is played, and to go out after.
  const [moneyIn, moneyOut] = [1, -1].map((sign) =>
    transfers.filter(({ net }) => (net < 0 ? -1 : 1) === sign),
  );
  const entries = inOrder<Entry>([moneyIn, plays, moneyOut], false);
  const amounts = amountsOf(entries);
  return {
    currency,
    deposits: sumOf('deposit'),
    withdrawals: sumOf('withdrawal'),
    bonuses: sumOf('bonus'),
    expenses: sumOf('expense'),
    results: total(amountsOf(plays)),
    balance: total(amounts),
    curve: curveOf(amounts).map(({ count, net }) => ({
      count,
      balance: net,
      date: dayOf(entries[count - 1]),
    })),
  };
}

/** One for each currency that has a transfer. */
export function runningBankrolls(
  transfers: Transfer[],
  plays: Map<string | null, Play[]>,
): RunningBankroll[] {
  return [...groupBy(transfers, ({ currency }) => currency ?? null)].map(([currency, some]) =>
    runningBankroll(currency, some, plays.get(currency) ?? []),
  );
}

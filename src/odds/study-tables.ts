// The figures worth learning by heart, since no tool may be used at the table.
import type { Warning } from '../base/error.js';
import { BET_SIZES } from './bet-odds.js';
import { equity } from './equity.js';
import type { OutsChances } from './outs-count.js';
import { outsTable } from './outs-table.js';
import { potOdds } from './pot-odds.js';

export interface StudyTables {
  /** From the flop, in Hold'em. */
  outs: OutsChances[];
  /** By the bet as a share of the pot before it. */
  bets: { bet: number; requiredEquity: number; odds: number | null }[];
  /** All in before the flop, averaged over suits. The equity is the first hand's. */
  matchups: { hand: string; vs: string; equity: number; tie: number }[];
  warnings: Warning[];
}

const MATCHUPS =
  'AA KK, AA AKs, AA AKo, AA 76s, KK AKs, KK AKo, QQ AKs, QQ AKo, 88 AKo, 22 AKo, 88 A5o, AKo AQo, AKo 76s, ATo KQo, AA random, 72o random';

export function studyTables(): StudyTables {
  return {
    outs: outsTable({}).table,
    bets: BET_SIZES.map((bet) => {
      const { requiredEquity, odds } = potOdds({ pot: 1 + bet, call: bet });
      return { bet, requiredEquity, odds };
    }),
    matchups: MATCHUPS.split(', ').map((pair) => {
      const [hand, vs] = pair.split(' ');
      const [first] = equity({ players: [hand, vs] }).players;
      return { hand, vs, equity: first.equity, tie: first.tie };
    }),
    warnings: [],
  };
}

// The chance of hitting a number of outs, beside the rule of 2 and 4.
import { binomial } from './spot.js';

export const STREETS = ['flop', 'turn'] as const;
export type Street = (typeof STREETS)[number];

export interface Chances {
  nextCard: number;
  /** Over both cards from the flop. It applies only if both are seen without paying again. */
  byRiver: number;
}

export interface OutsChances extends Chances {
  outs: number;
  /** The chance on the river, after a turn that missed. */
  onRiver: number;
  /** The x of "x to 1". Null when there are no outs. */
  oddsAgainst: { nextCard: number | null; byRiver: number | null };
  /** Two points for each out and each card to come, and how far that is above the exact figure. */
  rule: Chances;
  ruleError: Chances;
}

export function outsChances(outs: number, unseen: number, street: Street): OutsChances {
  const toCome = street === 'flop' ? 2 : 1;
  const runouts = binomial(unseen, toCome);
  const nextCard = outs / unseen;
  const byRiver = (runouts - binomial(unseen - outs, toCome)) / runouts;
  const against = (chance: number): number | null => (chance > 0 ? (1 - chance) / chance : null);
  const rule = {
    nextCard: Math.min(1, (2 * outs) / 100),
    byRiver: Math.min(1, (2 * toCome * outs) / 100),
  };
  return {
    outs,
    nextCard,
    byRiver,
    onRiver: Math.min(1, outs / (unseen - toCome + 1)),
    oddsAgainst: { nextCard: against(nextCard), byRiver: against(byRiver) },
    rule,
    ruleError: { nextCard: rule.nextCard - nextCard, byRiver: rule.byRiver - byRiver },
  };
}

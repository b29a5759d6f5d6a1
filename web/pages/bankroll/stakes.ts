// What a ladder or a mix holds: cash stakes and tournaments, of which one kind is in force.
import { tidy } from '../../../src/bankroll/plan.js';
import type { StakesOptions } from '../../../src/bankroll/stakes.js';
import { cashUnits } from '../../../src/calculators/bankroll/options.js';
import {
  CASH_FLOW,
  CASH_STAKE,
  ENTRY,
  inForce,
  isGiven,
  KEPT_ASIDE,
  SWINGS,
  TERMS,
  without,
  type Kind,
  type MoneyTexts,
  type Name,
} from '../../money/inputs.js';

export const INPUTS: Name[] = [
  'kind',
  ...CASH_STAKE,
  ...ENTRY,
  ...SWINGS,
  ...CASH_FLOW,
  ...TERMS,
  'buffer',
  'cautious',
  'from',
  ...KEPT_ASIDE.map(([, other]) => other),
];

export type Examples = Record<Kind, MoneyTexts>;

export const kindOf = ({ kind }: MoneyTexts): Kind => (kind === 'tournament' ? kind : 'cash');

export function stakesInForce(texts: MoneyTexts): MoneyTexts {
  const kind = kindOf(texts);
  return without(inForce(texts, kind), kind === 'cash' ? ENTRY : CASH_STAKE);
}

/** Puts the other kind in force, as it was left. One that has no stakes yet starts on its example. */
export function switchKind(texts: MoneyTexts, examples: Examples): MoneyTexts {
  const toCash = kindOf(texts) === 'tournament';
  const next: MoneyTexts = { ...texts, kind: toCash ? '' : 'tournament' };
  for (const [name, other] of KEPT_ASIDE) [next[name], next[other]] = [texts[other], texts[name]];
  const isNew = !(toCash ? CASH_STAKE : ENTRY).some((name) => isGiven(texts[name]));
  return isNew ? { ...next, ...examples[kindOf(next)] } : next;
}

/** The row of each rung, since a ladder's result runs from the lowest buy-in up. */
export function rowsByBuyIn({ stakes }: StakesOptions): number[] {
  const costs = stakes.map((stake) =>
    'buyIn' in stake ? stake.buyIn : tidy(cashUnits(stake).buyIn),
  );
  return costs.map((_, row) => row).sort((a, b) => costs[a] - costs[b]);
}

// One push, call or fold against the equilibrium of its table.
import { CLASS_OF, comboOf, formatClass } from '../../cards/combos.js';
import { cardsIn } from '../../import/hands/tokens.js';
import type { Question, SpotSolution } from '../../tournament/pushfold/spot-solutions.js';
import type { FieldOptions } from '../../tournament/table/field.js';
import { tidySum } from '../sample.js';
import type { PushFoldChoice, PushFoldHand } from './spots.js';

export interface Verdict {
  playersLeft: number;
  /** What the equilibrium does: how often it goes all in with this hand, and with what share of all. */
  frequency: number;
  share: number;
  /** In the unit of the prizes: what going all in is worth more than folding, and what the hero's choice lost. */
  gain: number;
  cost: number;
  best: PushFoldChoice['action'];
  /** Whether two other stacks were too deep for push or fold to describe their play. */
  deep: boolean;
}

/** What a table plays for. Without prizes it is chips. */
export interface Stakes extends FieldOptions {
  prizes?: readonly number[];
  /** Counts the bounties that the hand shows. */
  progressive?: number;
}

export function questionOf(spot: PushFoldHand, { progressive, ...stakes }: Stakes): Question {
  const { bounties, ...table } = spot.table;
  const [first, second] = cardsIn(spot.cards);
  return {
    table: {
      ...table,
      ...stakes,
      ...(bounties && progressive !== undefined && { bounties, progressive }),
    },
    seat: spot.hero,
    facing: spot.facing,
    hand: formatClass(CLASS_OF[comboOf(first, second)]),
  };
}

/** An equilibrium that can be exploited for more than this share of the prizes, or these big blinds, judges nobody. */
const ROUGHEST = { prizes: 1e-4, chips: 0.01 };

/** Undefined without a solution that is good enough. */
export function verdictOf(
  { action, facing }: PushFoldChoice,
  solution: SpotSolution | undefined,
  stakes: keyof typeof ROUGHEST,
): Verdict | undefined {
  if (!solution || solution.exploitability > ROUGHEST[stakes]) return undefined;
  const { playersLeft, frequency, share, gain, deep } = solution;
  const folded = action === 'fold';
  // A hand that the equilibrium plays both ways is no mistake either way.
  const right = folded ? frequency < 1 : frequency > 0;
  const cost = right ? 0 : tidySum(Math.max(0, folded ? gain : -gain));
  const other = !folded ? 'fold' : facing.length > 0 ? 'call' : 'push';
  return { playersLeft, frequency, share, gain, cost, best: cost > 0 ? other : action, deep };
}

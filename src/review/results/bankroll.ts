// The bankroll that follows from measured results, with the doubt that their number leaves.
import { shiftedModel, type ProfitModel } from '../../bankroll/profit-model.js';
import { doubtOf, planOf, type Doubt, type Plan, type PlanTerms } from '../../bankroll/plan.js';

export interface ResultsBankroll extends PlanTerms, Plan {
  doubt: Doubt;
}

/** Fewer results than this say too little about the swings to plan on. */
export const FEWEST_FOR_A_PLAN = 10;

/** `error` is the standard error of the game's mean. */
export function bankrollOf(game: ProfitModel, error: number, terms: PlanTerms): ResultsBankroll {
  const plan = planOf(game, terms);
  const modelAt = (mean: number): ProfitModel => shiftedModel(game, mean - game.mean);
  return { ...terms, ...plan, doubt: doubtOf(game, { error, modelAt }, terms, plan) };
}

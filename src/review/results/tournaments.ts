// Tournaments: the ROI is all profit over all that was paid, fees and rebuys included.
import { normalModel, outcomesModel, type Outcomes } from '../../bankroll/profit-model.js';
import { requirementOf, type PlanTerms, type Requirement } from '../../bankroll/plan.js';
import type { Play } from '../../import/results/play.js';
import { estimateOf, tidySum, total, type Estimate } from '../sample.js';
import { bankrollOf, FEWEST_FOR_A_PLAN, type ResultsBankroll } from './bankroll.js';
import {
  breakdownOf,
  courseOf,
  groupBy,
  netsOf,
  totalsOf,
  type Breakdown,
  type Course,
  type Totals,
} from './breakdown.js';

export interface TournamentFigures extends Totals {
  /** These three are from the tournaments whose cost is known. */
  cost: number;
  averageCost: number | null;
  /** Its sd is per tournament, in average costs. Null if nothing was paid. */
  roi: Estimate | null;
}

export interface TournamentPlan extends ResultsBankroll {
  /** What the normal formula asks for. */
  normal: Requirement;
}

export interface TournamentResults extends TournamentFigures, Course, Breakdown<TournamentFigures> {
  /** As if the three most profitable had not been played. Null if that leaves nothing paid. */
  roiWithoutTopThree: number | null;
  plan: TournamentPlan | null;
}

type Priced = Play & { cost: number };

const TOP = 3;
/** Profits within about this share of each other count as one outcome, at their mean. */
const OUTCOME_WIDTH = 0.02;

const pricedOf = (plays: Play[]): Priced[] =>
  plays.filter((play): play is Priced => play.cost !== undefined);

/** The interval is that of a ratio, so a dear tournament weighs on it as it does on the ROI. */
export function tournamentFigures(plays: Play[]): TournamentFigures {
  const priced = pricedOf(plays);
  const count = priced.length;
  const cost = total(priced.map((play) => play.cost));
  if (cost <= 0) return { ...totalsOf(plays), cost: 0, averageCost: null, roi: null };
  const roi = total(netsOf(priced)) / cost;
  const averageCost = cost / count;
  const squares = priced.reduce(
    (sum, play) => sum + ((play.net - roi * play.cost) / averageCost) ** 2,
    0,
  );
  const estimate = estimateOf(roi, squares, count, count);
  // Nobody loses more than everything.
  if (estimate.interval) estimate.interval[0] = Math.max(-1, estimate.interval[0]);
  return { ...totalsOf(plays), cost, averageCost: tidySum(averageCost), roi: estimate };
}

/** The player's own results as the odds of the next one, in few enough outcomes to solve quickly. */
function outcomesOf(plays: Play[]): Outcomes {
  const sizeOf = ({ net }: Play): string =>
    `${Math.sign(net)} ${Math.round(Math.log(Math.abs(net)) / OUTCOME_WIDTH)}`;
  const groups = [...groupBy(plays, sizeOf).values()];
  return {
    profits: groups.map((some) => total(netsOf(some)) / some.length),
    chances: groups.map((some) => some.length / plays.length),
  };
}

function planFor(
  priced: Priced[],
  { roi, averageCost }: TournamentFigures,
  terms: PlanTerms,
): TournamentPlan | null {
  if (
    priced.length < FEWEST_FOR_A_PLAN ||
    !roi?.sd ||
    !averageCost ||
    priced.every(({ net }) => net >= 0)
  )
    return null;
  const game = outcomesModel(averageCost, outcomesOf(priced));
  const sd = roi.sd * averageCost;
  return {
    ...bankrollOf(game, sd / Math.sqrt(priced.length), terms),
    normal: requirementOf(normalModel(averageCost, game.mean, sd), terms),
  };
}

export function tournamentResults(plays: Play[], terms: PlanTerms): TournamentResults {
  const figures = tournamentFigures(plays);
  const priced = pricedOf(plays);
  const rest = priced.toSorted((a, b) => b.net - a.net || a.cost - b.cost).slice(TOP);
  return {
    ...figures,
    roiWithoutTopThree: tournamentFigures(rest).roi?.value ?? null,
    ...breakdownOf(plays, ({ buyIn }) => buyIn, tournamentFigures),
    plan: planFor(priced, figures, terms),
    ...courseOf(plays),
  };
}

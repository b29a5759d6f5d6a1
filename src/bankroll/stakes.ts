// Plans over several stakes: climbing them one at a time, or playing them at once.
import { checkList, checkNumber, checkOptions } from '../base/checks.js';
import type { Warning } from '../base/error.js';
import {
  CASH_STAKE_OPTIONS,
  checkCashStake,
  HANDS_PER_UNIT,
  type CashStake,
  type CashStakeOptions,
} from './cash.js';
import { affords, pooledModel, shiftedModel, type ProfitModel } from './profit-model.js';
import {
  checkTerms,
  PLAN_OPTIONS,
  planWarnings,
  requirementOf,
  riskWarnings,
  tidy,
  type PlanOptions,
  type PlanTerms,
  type Requirement,
} from './plan.js';
import { inputError, warning } from './problems.js';
import { checkCashFlow } from './cash-flow.js';
import {
  checkTournamentStake,
  TOURNAMENT_STAKE_OPTIONS,
  type TournamentStake,
  type TournamentStakeOptions,
} from './tournament.js';

export interface StakesOptions extends PlanOptions {
  /** Cash stakes, and tournaments, which are told apart by having a `buyIn` or an `roi`. */
  stakes: readonly (CashStakeOptions | TournamentStakeOptions)[];
}

export interface MixOptions extends StakesOptions {
  /** Money taken out of the pooled bankroll each month. Every stake needs its `volume`. */
  withdrawal?: number;
}

/** A stake as understood, with the bankroll that it needs by itself. */
export type StakePlan = Requirement &
  (({ kind: 'cash' } & CashStake) | ({ kind: 'tournament' } & TournamentStake));

export type Rung = StakePlan & {
  /** The requirement of the next stake that you beat. */
  moveUpAt: number | null;
  /** Half this stake's requirement. Null where there is no lower stake that you beat. */
  moveDownAt: number | null;
  /** For the given bankroll: `ready` to play it, may `stay` if already there, or is `short`. */
  standing: 'ready' | 'stay' | 'short' | null;
};

export interface BankrollLadder extends PlanTerms {
  /** From the lowest buy-in up. */
  stakes: Rung[];
  /** The index of the highest stake that the given bankroll is ready for. */
  current: number | null;
  /** The next stake up that you beat, and the money that is missing for it. */
  next: { stake: number; missing: number } | null;
  warnings: Warning[];
}

export interface BankrollMix extends PlanTerms {
  withdrawal: number;
  stakes: StakePlan[];
  /** The largest single requirement, before `withdrawal`, and its stake's index. Null if one loses. */
  largest: (Requirement & { stake: number }) | null;
  /** All stakes as one model, in the largest buy-in, with a month's profit and sd in money. */
  pooled: Requirement & { profit: number; sd: number };
  warnings: Warning[];
}

interface Stakes {
  terms: PlanTerms;
  plans: StakePlan[];
  models: ProfitModel[];
  warnings: Warning[];
}

export const MAX_STAKES = 100;

/** Stakes that share an sd or an ROI would otherwise each warn of it. */
export function distinctWarnings(warnings: Warning[]): Warning[] {
  return [...new Map(warnings.map((item) => [JSON.stringify(item), item])).values()];
}

function checkStake(
  options: StakesOptions['stakes'][number],
  terms: PlanTerms,
): { plan: StakePlan; model: ProfitModel; warnings: Warning[] } {
  const { buyIn, roi } = Object(options) as Partial<TournamentStakeOptions>;
  if (buyIn === undefined && roi === undefined) {
    checkOptions(options as CashStakeOptions, CASH_STAKE_OPTIONS, 'stakes');
    const { stake, model, warnings } = checkCashStake(options as CashStakeOptions, terms.cautious);
    return { plan: { kind: 'cash', ...stake, ...requirementOf(model, terms) }, model, warnings };
  }
  checkOptions(options as TournamentStakeOptions, TOURNAMENT_STAKE_OPTIONS, 'stakes');
  const { stake, model, warnings } = checkTournamentStake(options as TournamentStakeOptions, terms);
  return {
    plan: { kind: 'tournament', ...stake, ...requirementOf(model, terms) },
    model,
    warnings,
  };
}

function checkStakes(options: StakesOptions): Stakes {
  const terms = checkTerms(options);
  const given = checkList('stakes', options.stakes);
  if (given.length === 0) throw inputError('stakes-missing', {});
  if (given.length > MAX_STAKES) {
    throw inputError('stakes-too-many', { field: 'stakes', max: MAX_STAKES });
  }
  const stakes = given.map((stake) => checkStake(stake, terms));
  const warnings = stakes.flatMap(({ model, warnings: own }) =>
    model.mean > 0 ? own : [warning('stake-not-beaten', { buyIn: model.buyIn }), ...own],
  );
  return {
    terms,
    plans: stakes.map(({ plan }) => plan),
    models: stakes.map(({ model }) => model),
    warnings: distinctWarnings(warnings),
  };
}

export function bankrollLadder(options: StakesOptions): BankrollLadder {
  checkOptions(options, ['stakes', ...PLAN_OPTIONS]);
  const { terms, plans, warnings } = checkStakes(options);
  const { bankroll } = terms;
  plans.sort((a, b) => a.buyIn - b.buyIn);
  const beatenAbove = (index: number): number =>
    plans.findIndex(({ recommendedMoney }, at) => at > index && recommendedMoney !== null);

  const stakes = plans.map((plan, at): Rung => {
    const needed = plan.recommendedMoney;
    const moveDownAt = needed !== null && beatenAbove(-1) < at ? needed / 2 : null;
    let standing: Rung['standing'] = null;
    if (bankroll !== null) {
      if (affords(bankroll, needed ?? Infinity)) standing = 'ready';
      else standing = bankroll > (moveDownAt ?? Infinity) ? 'stay' : 'short';
    }
    const moveUpAt = plans[beatenAbove(at)]?.recommendedMoney ?? null;
    return { ...plan, moveUpAt, moveDownAt, standing };
  });

  const current = stakes.findLastIndex(({ standing }) => standing === 'ready');
  const above = beatenAbove(current);
  const target = stakes[above]?.recommendedMoney;
  return {
    ...terms,
    stakes,
    current: current < 0 ? null : current,
    next: bankroll !== null && target ? { stake: above, missing: tidy(target - bankroll) } : null,
    warnings: [...riskWarnings(terms), ...warnings],
  };
}

export function bankrollMix(options: MixOptions): BankrollMix {
  checkOptions(options, ['stakes', 'withdrawal', ...PLAN_OPTIONS]);
  const { withdrawal } = checkCashFlow({ withdrawal: options.withdrawal, volume: 1 });
  const { terms, plans, models, warnings } = checkStakes(options);
  const units = plans.map(
    ({ kind, volume }) => checkNumber('volume', volume) / (kind === 'cash' ? HANDS_PER_UNIT : 1),
  );
  const model = shiftedModel(pooledModel(models, units), -withdrawal);
  const needs = plans.map(({ recommendedMoney }) => recommendedMoney ?? Infinity);
  const stake = needs.indexOf(Math.max(...needs));
  return {
    ...terms,
    withdrawal,
    stakes: plans,
    largest: needs[stake] === Infinity ? null : { stake, ...requirementOf(models[stake], terms) },
    pooled: { profit: model.mean, sd: model.sd, ...requirementOf(model, terms) },
    warnings: [...planWarnings(model, terms, withdrawal > 0), ...warnings],
  };
}

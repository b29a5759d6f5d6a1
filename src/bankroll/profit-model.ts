// Every plan rests on one number. If r > 0 solves E[exp(-r X)] = 1 for the profit X of one unit of
// play, the chance of ever losing B is exp(-r B). For normal results r is 2 mean / sd², the usual
// formula; for skewed ones it is the adjustment coefficient of insurers.
import { sum } from '../tournament/prizes/prizes.js';
import { positiveRoot } from './solve.js';

/** What one unit of play, such as 100 hands or a tournament, does to a bankroll. All in money. */
export interface ProfitModel {
  buyIn: number;
  mean: number;
  sd: number;
  /** The part of a bankroll that cannot be lost, because without it the next entry is not paid. */
  reserve: number;
  /** log E[exp(-rate X)]. Left out for normal results. */
  cumulant?: (rate: number) => number;
}

/** The profits that a unit of play can have, and the chance of each. */
export interface Outcomes {
  profits: number[];
  chances: number[];
}

/** Sums of money are compared with this much room, so that float noise never decides. */
export const NOISE = 1e-12;

export function normalModel(buyIn: number, mean: number, sd: number): ProfitModel {
  return { buyIn, mean, sd, reserve: 0 };
}

export function outcomesModel(buyIn: number, { profits, chances }: Outcomes): ProfitModel {
  const expected = (valueOf: (profit: number) => number): number =>
    profits.reduce((total, profit, at) => total + chances[at] * valueOf(profit), 0);
  const mean = expected((profit) => profit);
  return {
    buyIn,
    mean: Math.abs(mean) < NOISE * buyIn ? 0 : mean,
    sd: Math.sqrt(expected((profit) => (profit - mean) ** 2)),
    reserve: buyIn,
    // expm1 and log1p keep the digits of an edge near zero.
    cumulant: (rate) =>
      Math.log1p(
        Math.max(
          -1,
          expected((profit) => Math.expm1(-rate * profit)),
        ),
      ),
  };
}

/** The same model with a sure amount added to each unit of play. */
export function shiftedModel(model: ProfitModel, amount: number): ProfitModel {
  const { mean, cumulant } = model;
  const total = mean + amount;
  return {
    ...model,
    mean: Math.abs(total) < NOISE * model.buyIn ? 0 : total,
    cumulant: cumulant && ((rate) => cumulant(rate) - rate * amount),
  };
}

/** Several models as one, with `units[i]` of model i in each unit of play. */
export function pooledModel(models: ProfitModel[], units: number[]): ProfitModel {
  const total = (valueOf: (model: ProfitModel) => number): number =>
    sum(models.map((model, at) => units[at] * valueOf(model)));
  return {
    buyIn: Math.max(...models.map(({ buyIn }) => buyIn)),
    mean: total(({ mean }) => mean),
    sd: Math.sqrt(total(({ sd }) => sd ** 2)),
    reserve: Math.max(...models.map(({ reserve }) => reserve)),
    cumulant: (rate) =>
      total(({ mean, sd, cumulant }) => cumulant?.(rate) ?? (rate * sd) ** 2 / 2 - rate * mean),
  };
}

/** How fast the risk of ruin falls with money: 0 for a loser, Infinity for one who cannot lose. */
export function ruinRate({ mean, sd, cumulant }: ProfitModel): number {
  if (mean <= 0) return 0;
  const normalRate = (2 * mean) / sd ** 2;
  if (!cumulant || normalRate === Infinity) return normalRate;
  // Dividing by the rate removes the root at zero and leaves a rising function.
  return positiveRoot((rate) => cumulant(rate) / rate, normalRate);
}

export interface Ruin {
  /** The chance that a bankroll is ever lost. Less than one buy-in is lost already. */
  riskOf: (bankroll: number) => number;
  /** The bankroll that has this risk, which may be under a buy-in. Null if none is enough. */
  bankrollFor: (risk: number) => number | null;
}

export const affords = (bankroll: number, cost: number): boolean => bankroll >= cost * (1 - NOISE);

export function ruinOf(model: ProfitModel): Ruin {
  const rate = ruinRate(model);
  return {
    riskOf(bankroll) {
      if (!affords(bankroll, model.buyIn)) return 1;
      return rate === Infinity ? 0 : Math.exp(-rate * Math.max(0, bankroll - model.reserve));
    },
    bankrollFor: (risk) => (rate > 0 ? -Math.log(risk) / rate + model.reserve : null),
  };
}

// From a model to the figures that a player acts on.
import { checkNumber, checkSwitch } from '../base/checks.js';
import type { Warning } from '../base/error.js';
import { MAX_AMOUNT } from '../tournament/limits.js';
import { uncertainRuin, type UncertainWinRate } from './uncertain-win-rate.js';
import { affords, NOISE, ruinOf, type ProfitModel, type Ruin } from './profit-model.js';
import { normalTail, Z_95 } from './normal.js';
import { warning } from './problems.js';

export interface PlanOptions {
  /** The chance of ever losing the whole bankroll that you accept. 0.05 by default. */
  risk?: number;
  /** Added to the minimum before rounding up to whole buy-ins. 0.2 by default. */
  buffer?: number;
  /** The money that you have for poker. */
  bankroll?: number;
  /** Plan on a fifth less win rate and, unless prizes set it, a tenth more standard deviation. */
  cautious?: boolean;
}

/** The options that every plan takes, as understood. */
export interface PlanTerms {
  risk: number;
  buffer: number;
  bankroll: number | null;
  cautious: boolean;
}

/** The sizes are null for a player who does not win. */
export interface Requirement {
  /** What one buy-in costs. */
  buyIn: number;
  minimumBuyIns: number | null;
  minimumMoney: number | null;
  /** The minimum with its buffer, in whole buy-ins. */
  recommendedBuyIns: number | null;
  recommendedMoney: number | null;
  /** The chance of ever losing the given bankroll. Null if none was given. */
  riskOfRuin: number | null;
  /** What the given bankroll holds above the recommended one. */
  withdrawable: number | null;
}

export interface SizedBankroll {
  buyIns: number;
  money: number;
  risk: number;
}

/** The risk of ruin against the bankroll, for a chart. Empty for a player who does not win. */
export type RuinCurve = { bankroll: number; risk: number }[];

export interface Plan extends Requirement {
  /** Half and twice the recommended bankroll: where to move down, and to take out the surplus. */
  moveDownAt: number | null;
  withdrawAt: number | null;
  /** The minimum for each of some usual risks. */
  byRisk: SizedBankroll[];
  /** Fractions of Kelly's stake. `risk` is for staying at this stake whatever happens. */
  kelly: (SizedBankroll & { fraction: number; chanceOfHalving: number })[];
  /** The chance of ever falling so far below the given bankroll, and the risk from there. */
  downswings: { money: number; chance: number; left: number; riskOfRuin: number }[];
  ruinCurve: RuinCurve;
}

/** What the size of the sample does to a plan. */
export interface Doubt {
  /** The chance that the true rate, as planned with, is above zero. */
  chanceOfWinning: number;
  /** Null when the chance of not being a winner is itself above the accepted risk. */
  minimumBuyIns: number | null;
  minimumMoney: number | null;
  /** The risks of the given and of the recommended bankroll, with the doubt included. */
  riskOfRuin: number | null;
  recommendedRisk: number | null;
  /** At the bankrolls of the plan's own curve. */
  ruinCurve: RuinCurve;
}

export const PLAN_OPTIONS = ['risk', 'buffer', 'bankroll', 'cautious'] as const;
export const CAUTIOUS_SD = 1.1;
const USUAL_RISK = 0.05;
const RISKS = [0.25, 0.1, 0.05, 0.02, 0.01, 0.001];
const KELLY_FRACTIONS = [1, 0.5, 0.25];
const CURVE_STEPS = 40;
const FALLS = [0.25, 0.5, 0.75];

export const cautiousRate = (rate: number): number => rate - 0.2 * Math.abs(rate);

export function checkTerms(options: PlanOptions): PlanTerms {
  const { risk = USUAL_RISK, buffer = 0.2, bankroll, cautious } = options;
  return {
    risk: checkNumber('risk', risk, { above: 0, below: 1, percent: true }),
    buffer: checkNumber('buffer', buffer, { min: 0, max: 10, percent: true }),
    bankroll:
      bankroll === undefined
        ? null
        : checkNumber('bankroll', bankroll, { min: 0, max: MAX_AMOUNT }),
    cautious: checkSwitch('cautious', cautious),
  };
}

export function riskWarnings({ risk }: PlanTerms): Warning[] {
  return risk > USUAL_RISK ? [warning('risk-high', { risk })] : [];
}

export function bankrollWarnings(model: ProfitModel, terms: PlanTerms): Warning[] {
  const { bankroll } = terms;
  return [
    ...riskWarnings(terms),
    ...(bankroll === null || affords(bankroll, model.buyIn)
      ? []
      : [warning('bankroll-below-buy-in', { bankroll, buyIn: model.buyIn })]),
  ];
}

export function planWarnings(
  model: ProfitModel,
  terms: PlanTerms,
  costsIncluded = false,
): Warning[] {
  const losing = model.mean > 0 ? [] : [warning('not-a-winner', { costsIncluded })];
  return [...losing, ...bankrollWarnings(model, terms)];
}

/** Where a chart of ruin is drawn: evenly from one buy-in to `farthest`, or to two buy-ins. */
export function curveBankrolls(buyIn: number, farthest: number): number[] {
  const step = Math.max(farthest - buyIn, buyIn) / CURVE_STEPS;
  return step > 0 ? Array.from({ length: CURVE_STEPS + 1 }, (_, at) => buyIn + at * step) : [buyIn];
}

/** Takes the float noise off a sum of money: 3 x 0.1 is 0.3. */
export const tidy = (money: number): number => Number(money.toPrecision(14));

/** A bankroll in buy-ins and money. Nobody plays with less than one buy-in. */
export function minimumOf(
  needed: number | null,
  buyIn: number,
): Pick<Requirement, 'minimumBuyIns' | 'minimumMoney'> {
  const minimumMoney = needed === null ? null : Math.max(needed, buyIn);
  return { minimumBuyIns: minimumMoney && minimumMoney / buyIn, minimumMoney };
}

export function requirementOf(
  model: ProfitModel,
  terms: PlanTerms,
  ruin = ruinOf(model),
): Requirement {
  const { buyIn } = model;
  const { bankroll, buffer } = terms;
  const needed = ruin.bankrollFor(terms.risk);
  const recommendedBuyIns =
    needed === null ? null : Math.max(1, Math.ceil((needed / buyIn) * (1 + buffer) * (1 - NOISE)));
  const recommendedMoney = recommendedBuyIns && tidy(recommendedBuyIns * buyIn);
  return {
    buyIn,
    ...minimumOf(needed, buyIn),
    recommendedBuyIns,
    recommendedMoney,
    riskOfRuin: bankroll === null ? null : ruin.riskOf(bankroll),
    withdrawable: bankroll && tidy(Math.max(0, bankroll - (recommendedMoney ?? Infinity))),
  };
}

function downswingsOf(model: ProfitModel, ruin: Ruin, bankroll: number): Plan['downswings'] {
  return FALLS.map((share) => tidy(share * bankroll))
    .filter((money) => affords(money, model.buyIn))
    .map((money) => {
      const left = tidy(bankroll - money);
      return { money, chance: ruin.riskOf(money), left, riskOfRuin: ruin.riskOf(left) };
    });
}

export function planOf(model: ProfitModel, terms: PlanTerms): Plan {
  const ruin = ruinOf(model);
  const requirement = requirementOf(model, terms, ruin);
  const { recommendedMoney } = requirement;
  if (recommendedMoney === null) {
    const nothing = { moveDownAt: null, withdrawAt: null, byRisk: [], kelly: [], downswings: [] };
    return { ...requirement, ...nothing, ruinCurve: [] };
  }
  const sized = (needed: number | null): Omit<SizedBankroll, 'risk'> => {
    const money = Math.max(needed ?? 0, model.buyIn);
    return { buyIns: money / model.buyIn, money };
  };
  return {
    ...requirement,
    moveDownAt: recommendedMoney / 2,
    withdrawAt: recommendedMoney * 2,
    byRisk: RISKS.map((risk) => ({ risk, ...sized(ruin.bankrollFor(risk)) })),
    kelly: KELLY_FRACTIONS.map((fraction) => {
      const size = sized(model.sd ** 2 / model.mean / fraction);
      const chanceOfHalving = model.sd > 0 ? 0.5 ** (2 / fraction - 1) : 0;
      return { fraction, ...size, risk: ruin.riskOf(size.money), chanceOfHalving };
    }),
    downswings: downswingsOf(model, ruin, terms.bankroll ?? 0),
    ruinCurve: curveBankrolls(model.buyIn, Math.max(2 * recommendedMoney, terms.bankroll ?? 0)).map(
      (bankroll) => ({ bankroll, risk: ruin.riskOf(bankroll) }),
    ),
  };
}

export function doubtOf(
  model: ProfitModel,
  uncertain: UncertainWinRate,
  terms: PlanTerms,
  plan: Plan,
): Doubt {
  const certain = uncertain.error < NOISE * model.buyIn;
  const ruin = certain ? ruinOf(model) : uncertainRuin(model, uncertain);
  return {
    chanceOfWinning: certain ? Number(model.mean > 0) : normalTail(-model.mean / uncertain.error),
    ...minimumOf(ruin.bankrollFor(terms.risk), model.buyIn),
    riskOfRuin: terms.bankroll === null ? null : ruin.riskOf(terms.bankroll),
    recommendedRisk: plan.recommendedMoney && ruin.riskOf(plan.recommendedMoney),
    ruinCurve: plan.ruinCurve.map(({ bankroll }) => ({ bankroll, risk: ruin.riskOf(bankroll) })),
  };
}

/** How well a sample pins down a rate. The fields are in the units of that rate. */
export interface SampleDoubt extends Doubt {
  /** The hands or tournaments behind the rate. */
  sample: number;
  /** Half the width of the 95% interval. */
  margin: number;
  interval: [low: number, high: number];
  /** The sample at which the interval would leave out zero, if the rate held. Null at zero. */
  sampleNeeded: number | null;
}

/** `sd` is for one hand or tournament, scaled to the units of the rate. */
export function sampleInterval(
  rate: number,
  sd: number,
  sample: number,
): Omit<SampleDoubt, keyof Doubt> {
  const margin = (Z_95 * sd) / Math.sqrt(sample);
  const needed = Math.max(1, Math.ceil(((Z_95 * sd) / rate) ** 2));
  return {
    sample,
    margin,
    interval: [rate - margin, rate + margin],
    sampleNeeded: Number.isFinite(needed) ? needed : null,
  };
}

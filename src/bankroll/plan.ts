// From a game to the figures that a player acts on.
import { checkNumber, checkSwitch } from '../base/checks.js';
import type { Warning } from '../base/error.js';
import { MAX_AMOUNT } from '../tournament/limits.js';
import { doubtedRuin, type DoubtedMean } from './doubt.js';
import { affords, NOISE, ruinOf, type Game, type Ruin } from './game.js';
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

export function bankrollWarnings(game: Game, terms: PlanTerms): Warning[] {
  const { bankroll } = terms;
  return [
    ...riskWarnings(terms),
    ...(bankroll === null || affords(bankroll, game.buyIn)
      ? []
      : [warning('bankroll-below-buy-in', { bankroll, buyIn: game.buyIn })]),
  ];
}

export function planWarnings(game: Game, terms: PlanTerms, costsIncluded = false): Warning[] {
  const losing = game.mean > 0 ? [] : [warning('not-a-winner', { costsIncluded })];
  return [...losing, ...bankrollWarnings(game, terms)];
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

export function requirementOf(game: Game, terms: PlanTerms, ruin = ruinOf(game)): Requirement {
  const { buyIn } = game;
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

function downswingsOf(game: Game, ruin: Ruin, bankroll: number): Plan['downswings'] {
  return FALLS.map((share) => tidy(share * bankroll))
    .filter((money) => affords(money, game.buyIn))
    .map((money) => {
      const left = tidy(bankroll - money);
      return { money, chance: ruin.riskOf(money), left, riskOfRuin: ruin.riskOf(left) };
    });
}

export function planOf(game: Game, terms: PlanTerms): Plan {
  const ruin = ruinOf(game);
  const requirement = requirementOf(game, terms, ruin);
  const { recommendedMoney } = requirement;
  if (recommendedMoney === null) {
    const nothing = { moveDownAt: null, withdrawAt: null, byRisk: [], kelly: [], downswings: [] };
    return { ...requirement, ...nothing, ruinCurve: [] };
  }
  const sized = (needed: number | null): Omit<SizedBankroll, 'risk'> => {
    const money = Math.max(needed ?? 0, game.buyIn);
    return { buyIns: money / game.buyIn, money };
  };
  return {
    ...requirement,
    moveDownAt: recommendedMoney / 2,
    withdrawAt: recommendedMoney * 2,
    byRisk: RISKS.map((risk) => ({ risk, ...sized(ruin.bankrollFor(risk)) })),
    kelly: KELLY_FRACTIONS.map((fraction) => {
      const size = sized(game.sd ** 2 / game.mean / fraction);
      const chanceOfHalving = game.sd > 0 ? 0.5 ** (2 / fraction - 1) : 0;
      return { fraction, ...size, risk: ruin.riskOf(size.money), chanceOfHalving };
    }),
    downswings: downswingsOf(game, ruin, terms.bankroll ?? 0),
    ruinCurve: curveBankrolls(game.buyIn, Math.max(2 * recommendedMoney, terms.bankroll ?? 0)).map(
      (bankroll) => ({ bankroll, risk: ruin.riskOf(bankroll) }),
    ),
  };
}

export function doubtOf(game: Game, doubted: DoubtedMean, terms: PlanTerms, plan: Plan): Doubt {
  const certain = doubted.error < NOISE * game.buyIn;
  const ruin = certain ? ruinOf(game) : doubtedRuin(game, doubted);
  return {
    chanceOfWinning: certain ? Number(game.mean > 0) : normalTail(-game.mean / doubted.error),
    ...minimumOf(ruin.bankrollFor(terms.risk), game.buyIn),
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

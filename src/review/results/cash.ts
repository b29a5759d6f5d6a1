// Cash sessions, measured per 100 hands, per hour and per session, as far as the file allows.
import { BUY_IN_BB, HANDS_PER_UNIT } from '../../bankroll/cash.js';
import { normalModel } from '../../bankroll/profit-model.js';
import type { PlanTerms } from '../../bankroll/plan.js';
import type { Play } from '../../import/results/play.js';
import { rateOf, tidySum, total, type Estimate } from '../sample.js';
import { bankrollOf, FEWEST_FOR_A_PLAN, type ResultsBankroll } from './bankroll.js';
import {
  breakdownOf,
  courseOf,
  groupBy,
  type Breakdown,
  type Course,
  type Totals,
} from './breakdown.js';

export interface CashFigures extends Totals {
  hands: number | null;
  hours: number | null;
  /** In bb/100, from the sessions that have blinds and hands. */
  winRate: Estimate | null;
  /** In money, from the sessions that have a length. */
  hourly: Estimate | null;
  perSession: Estimate;
}

export interface CashPlan extends ResultsBankroll {
  /** The rate that the plan rests on. */
  basis: 'winRate' | 'hourly' | 'perSession';
  /** The most played one. A buy-in is 100 of them, or without blinds the usual buy-in or loss. */
  bigBlind: number | null;
}

export interface CashResults extends CashFigures, Course, Breakdown<CashFigures> {
  plan: CashPlan | null;
}

/** A plan rests on a rate only if that was measured on this share of the sessions. */
const ENOUGH_COVERED = 0.8;

/** Each measured session's gain and length, in the units of a rate. */
function samplesOf(plays: Play[]): Record<CashPlan['basis'], [gains: number[], units: number[]]> {
  const samples: ReturnType<typeof samplesOf> = {
    winRate: [[], []],
    hourly: [[], []],
    perSession: [[], []],
  };
  const add = ([gains, units]: [number[], number[]], gain: number, length: number): void => {
    gains.push(gain);
    units.push(length);
  };
  for (const { net, hands, bigBlind, hours } of plays) {
    if (hands && bigBlind) add(samples.winRate, net / bigBlind, hands / HANDS_PER_UNIT);
    if (hours) add(samples.hourly, net, hours);
    add(samples.perSession, net, 1);
  }
  return samples;
}

export function cashFigures(plays: Play[]): CashFigures {
  const { winRate, hourly, perSession } = samplesOf(plays);
  return {
    count: plays.length,
    net: total(perSession[0]),
    hands: Math.round(plays.reduce((sum, { hands = 0 }) => sum + hands, 0)) || null,
    hours: total(hourly[1]) || null,
    winRate: winRate[0].length > 0 ? rateOf(...winRate) : null,
    hourly: hourly[0].length > 0 ? rateOf(...hourly) : null,
    perSession: rateOf(...perSession),
  };
}

function mostPlayedBlind(plays: Play[]): number | null {
  const stakes = groupBy(
    plays.filter(({ bigBlind }) => bigBlind),
    ({ bigBlind = 0 }) => tidySum(bigBlind),
  );
  const volumes = [...stakes].map(([blind, some]) => ({
    blind,
    hands: total(some.map(({ hands = 1 }) => hands)),
  }));
  return volumes.sort((a, b) => b.hands - a.hands || b.blind - a.blind).at(0)?.blind ?? null;
}

/** The median buy-in, or without one the median loss. */
function usualBuyIn(plays: Play[]): number | undefined {
  const median = (amounts: number[]): number | undefined => {
    const sorted = amounts.filter((amount) => amount > 0).sort((a, b) => a - b);
    return sorted.at(sorted.length >> 1);
  };
  return median(plays.map(({ buyIn = 0 }) => buyIn)) ?? median(plays.map(({ net }) => -net));
}

/** The formula holds in any unit of play, since mean and variance both grow with its length. */
function planFor(plays: Play[], terms: PlanTerms): CashPlan | null {
  const samples = samplesOf(plays);
  const basis =
    (['winRate', 'hourly'] as const).find(
      (name) => samples[name][0].length >= ENOUGH_COVERED * plays.length,
    ) ?? 'perSession';
  const { value, sd, count } = rateOf(...samples[basis]);
  const bigBlind = mostPlayedBlind(plays);
  const buyIn = bigBlind ? tidySum(BUY_IN_BB * bigBlind) : usualBuyIn(plays);
  if (count < FEWEST_FOR_A_PLAN || !sd || !buyIn) return null;
  const money = basis === 'winRate' ? buyIn / BUY_IN_BB : 1;
  const game = normalModel(buyIn, value * money, sd * money);
  return {
    basis,
    bigBlind,
    ...bankrollOf(game, game.sd / Math.sqrt(total(samples[basis][1])), terms),
  };
}

export function cashResults(plays: Play[], terms: PlanTerms): CashResults {
  return {
    ...cashFigures(plays),
    ...breakdownOf(plays, ({ bigBlind }) => bigBlind, cashFigures),
    plan: planFor(plays, terms),
    ...courseOf(plays),
  };
}

/**
 * The plan for playing a single stake. One that rests on money per hour or per session is for the
 * past mix of stakes, so each session is first brought to the most played one.
 */
export function oneStakePlan(plays: Play[], plan: CashPlan | null): CashPlan | null {
  if (!plan?.bigBlind || plan.basis === 'winRate' || plan.recommendedBuyIns === null) return plan;
  const { bigBlind, risk, buffer, bankroll, cautious } = plan;
  const scaled = plays.flatMap((play) =>
    play.bigBlind ? { ...play, bigBlind, net: (play.net * bigBlind) / play.bigBlind } : [],
  );
  const isCovered = scaled.length >= ENOUGH_COVERED * plays.length;
  return (isCovered ? planFor(scaled, { risk, buffer, bankroll, cautious }) : null) ?? plan;
}

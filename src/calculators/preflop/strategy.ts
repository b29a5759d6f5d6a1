// What follows from a solved hand: the steps of a line, and each action's range and cost.
import { CLASS_OF, formatClass } from '../../cards/combos.js';
import { formatRange } from '../../cards/range.js';
import type {
  PreflopDecision,
  PreflopHand,
  PreflopResult,
} from '../../tournament/preflop/types.js';

/** An action, and the seat that took it, counted from 1. */
export interface Move {
  seat: number;
  action: string;
}

/** A hand with less than this part of the largest weight in a range is left out of its text. */
const FAINTEST = 0.005;

/** With less than this part, it is not in a grid either. */
export const ABSENT = 0.01;
/** The least frequency at which a hand's second action is worth naming. */
export const MIXED = 0.2;

const actionsIn = (line: string): string[] => line.split(' ').filter(Boolean);

export const decisionAt = (
  { decisions }: PreflopResult,
  line: string,
): PreflopDecision | undefined => decisions.find((decision) => decision.line === line);

/** The moves of the line that was asked for. */
export function movesOf(result: PreflopResult): Move[] {
  const actions = actionsIn(result.line);
  return actions.flatMap((action, at) => {
    const decision = decisionAt(result, actions.slice(0, at).join(' '));
    return decision ? [{ seat: decision.seat, action }] : [];
  });
}

/** The places of a decision's actions, from the most aggressive down, as players list them. */
export const fromAggressive = ({ actions }: PreflopDecision): number[] =>
  [...actions.keys()].reverse();

/** The place of the action that a hand takes most, and of the next if it mixes the two. */
export function mainActions(decision: PreflopDecision, hand: string): number[] {
  const { frequencies } = decision.hands[hand];
  const [first, second] = fromAggressive(decision).sort((a, b) => frequencies[b] - frequencies[a]);
  return frequencies[second] >= MIXED ? [first, second] : [first];
}

/** Each hand's weight beside the largest. Where no hand gets here, all count alike. */
export function presenceIn({ hands }: PreflopDecision): (hand: string) => number {
  const most = Math.max(...Object.values(hands).map(({ weight }) => weight));
  return (hand) => (most > 0 ? hands[hand].weight / most : 1);
}

export const rangeText = (weightOf: (hand: string) => number): string =>
  formatRange(new Float64Array(CLASS_OF).map((hand) => weightOf(formatClass(hand))));

/** The hands that get here and take an action, each with how much of it does. */
export function actionRange(decision: PreflopDecision, action: number): string {
  const presence = presenceIn(decision);
  return rangeText((hand) => {
    const { weight, frequencies } = decision.hands[hand];
    if (presence(hand) * frequencies[action] < FAINTEST) return 0;
    return Number(Number((weight * frequencies[action]).toPrecision(2)).toFixed(6));
  });
}

/** By action: its value less that of the best one, in the result's unit. */
export const againstBest = ({ values }: PreflopHand): number[] =>
  values.map((value) => value - Math.max(...values));

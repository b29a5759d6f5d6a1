// The heads-up equilibrium in chips at every depth: the stacks with which each hand pushes and calls.
import { checkList, checkNumber, checkOptions } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import { checkForcedBets } from '../table/table.js';
import { postLevel, problemOf, type Level } from '../solver/deal.js';
import { solve } from '../solver/solver.js';
import { CLASS_NAMES } from '../solver/spot.js';
import { warning } from './problems.js';
import { playsOf, shareOf } from './result.js';
import { EFFORT, pushFoldRules } from './rules.js';
import { DEEPEST_STACK } from './spot.js';

export interface PushFoldChartOptions {
  /** The small blind and the big blind. 0.5 and 1 by default. */
  blinds?: readonly number[];
  /** In the unit of the blinds: an ante from each player, and one from the big blind. */
  ante?: number;
  bbAnte?: number;
  /** The deepest stack, in big blinds. 20 by default. */
  upTo?: number;
}

/** Stacks in big blinds, both ends included. */
export interface StackSpan {
  from: number;
  to: number;
}

export interface PushFoldChart {
  blinds: number[];
  ante: number;
  bbAnte: number;
  /**
   * From 1 bb up, by tenths: the shorter stack before posting, the fractions of all combos that push
   * and call, and what the small blind wins in the hand.
   */
  depths: { stack: number; push: number; call: number; smallBlindGain: number }[];
  /** Where each class goes all in. Between two spans, doing so loses more than 0.01 bb. */
  hands: Record<string, { push: StackSpan[]; call: StackSpan[] }>;
  /** The largest at any depth, in big blinds. */
  exploitability: number;
  warnings: Warning[];
}

const STEPS_IN_BLIND = 10;
const DEEPEST_CHART = 50;
/** The big blind in chips. So many that the odd chip of a split pot is worth nothing. */
const BIG_BLIND = 1e7;
/** A seat that has nothing to decide is in with every hand. */
const ALWAYS = CLASS_NAMES.map(() => 1);
/** In big blinds. A hand that flickers at the edge of a range, losing less than this, has no gap. */
const HARMLESS_LOSS = 0.01;

export function pushFoldChart(options: PushFoldChartOptions = {}): PushFoldChart {
  checkOptions(options, ['blinds', 'ante', 'bbAnte', 'upTo']);
  const { ante = 0, bbAnte = 0, upTo = DEEPEST_STACK } = options;
  const blinds = checkList('blinds', options.blinds ?? [0.5, 1]);
  checkForcedBets({ blinds, ante: checkNumber('ante', ante), bbAnte }, 2);
  checkNumber('upTo', upTo, { min: 1, max: DEEPEST_CHART });
  const chips = (amount: number): number => (amount / blinds[1]) * BIG_BLIND;
  const level: Level = {
    blinds: blinds.map(chips),
    ante: chips(ante),
    bbAnte: chips(bbAnte),
    anteFirst: false,
  };

  const chart: PushFoldChart = {
    blinds,
    ante,
    bbAnte,
    depths: [],
    hands: Object.fromEntries(CLASS_NAMES.map((name) => [name, { push: [], call: [] }])),
    exploitability: 0,
    warnings:
      upTo > DEEPEST_STACK ? [warning('stacks-deep', { depth: upTo, max: DEEPEST_STACK })] : [],
  };
  const closed = new Set<StackSpan>();
  for (let step = STEPS_IN_BLIND; step / STEPS_IN_BLIND <= upTo; step++) {
    const [stack, inChips] = [step / STEPS_IN_BLIND, (step * BIG_BLIND) / STEPS_IN_BLIND];
    const posting = postLevel([inChips, inChips], level);
    const problem = problemOf({ posting, payouts: { others: [] }, level }, pushFoldRules());
    const { decisions, values, exploitability } = solve(problem, EFFORT);
    const [push, call] = (['push', 'call'] as const).map((action, seat) => {
      const decision = decisions.find(({ round }) => round.seat === seat);
      const frequencies = decision ? playsOf(decision) : ALWAYS;
      const [fold, play] = decision?.payoffs ?? [];
      CLASS_NAMES.forEach((name, hand) => {
        const spans = chart.hands[name][action];
        const last = spans.at(-1);
        if (frequencies[hand] < 0.5) {
          if (last && fold[hand] - play[hand] > HARMLESS_LOSS) closed.add(last);
        } else if (last && !closed.has(last)) last.to = stack;
        else spans.push({ from: stack, to: stack });
      });
      return shareOf(frequencies);
    });
    chart.depths.push({ stack, push, call, smallBlindGain: values[0] / BIG_BLIND - stack });
    chart.exploitability = Math.max(chart.exploitability, exploitability);
  }
  return chart;
}

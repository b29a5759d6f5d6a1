// The door checks of the preflop solver: the table, the tree's rules, and the lines that are named.
import {
  checkChoice,
  checkList,
  checkNumber,
  checkOptions,
  checkWhole,
} from '../../base/checks.js';
import { startOf } from '../solver/deal.js';
import { MAX_ACTIONS } from '../solver/decision.js';
import type { Action, Round } from '../solver/round.js';
import {
  checkDeal,
  checkLockedRange,
  CLASS_NAMES,
  DEAL_OPTIONS,
  depthOf,
  doubtsAbout,
  type CheckedDeal,
} from '../solver/spot.js';
import { defaultActions, USUAL_SIZES } from './default-actions.js';
import { fromPassive, parseAction, parseLine, type Step } from './lines.js';
import { inputError, warning } from './problems.js';
import { LIMPERS, type PreflopOptions, type PreflopSizes } from './types.js';

export interface PreflopSpot extends CheckedDeal {
  sizes: PreflopSizes;
  /** By line, where they are not the default ones. */
  actions: Map<string, Action[]>;
  /** By line, action and class. */
  locks: Map<string, number[][]>;
  /** The lines that `actions` and `locks` name, and all before them. */
  named: Set<string>;
  /** The line that is asked for. */
  asked: { steps: Step[]; round: Round };
  tolerance: number;
}

export const MAX_PREFLOP_SEATS = 9;
/** In big blinds. The model of the play after the flop is too simple for deeper stacks. */
export const DEEPEST_PREFLOP_STACK = 40;
export const USUAL_TOLERANCE = 0.002;
/** The decisions before anyone raises all in. What follows an all-in is grown only as it is played. */
export const MAX_DECISIONS = 6000;
const MAX_NAMED_LINES = 20_000;
const MAX_SIZES = 3;
const OPTIONS = [
  ...DEAL_OPTIONS,
  ...(['open', 'reraise', 'raises', 'commit', 'limps', 'callers'] as const),
  ...(['actions', 'locks', 'line', 'tolerance', 'iterations'] as const),
];

export const actionsAt = ({ actions, sizes }: PreflopSpot, round: Round): Action[] =>
  actions.get(round.line) ?? defaultActions(round, sizes);

function checkSizes(options: PreflopOptions): PreflopSizes {
  const {
    raises = USUAL_SIZES.raises,
    commit = USUAL_SIZES.commit,
    callers = USUAL_SIZES.callers,
  } = options;
  const [open, reraise] = (['open', 'reraise'] as const).map((field) => {
    const given = options[field] ?? USUAL_SIZES[field];
    const sizes = typeof given === 'object' ? checkList(field, given) : [given];
    if (sizes.length > MAX_SIZES) throw inputError('sizes-too-many', { field, max: MAX_SIZES });
    return sizes.map((size) => checkNumber(field, size, { min: 2, max: 100 }));
  });
  return {
    open,
    reraise,
    raises: checkWhole('raises', raises, { min: 0, max: 6 }),
    commit: checkNumber('commit', commit, { above: 0, max: 1, percent: true }),
    limps: checkChoice('limps', options.limps ?? USUAL_SIZES.limps, LIMPERS),
    callers: checkWhole('callers', callers, { min: 0, max: MAX_PREFLOP_SEATS }),
  };
}

function entriesOf<Value>(
  field: string,
  option: Readonly<Record<string, Value>>,
): [string, Value][] {
  checkOptions(option, Object.keys(option ?? {}), field);
  return Object.entries(option);
}

/** The entries of an option that is keyed by line, each with its decision and the way there. */
function byLine<Value>(
  spot: PreflopSpot,
  field: string,
  option: Readonly<Record<string, Value>> = {},
): { steps: Step[]; round: Round; value: Value }[] {
  const entries = entriesOf(field, option);
  if (entries.length > MAX_NAMED_LINES)
    throw inputError('lines-too-many', { field, max: MAX_NAMED_LINES });
  const seen = new Set<string>();
  return entries.map(([text, value]) => {
    const { steps, round } = parseLine(text, startOf(spot), field);
    const { line } = round;
    if (round.seat < 0) throw inputError('line-past-the-end', { field, line });
    if (seen.has(line)) throw inputError('line-repeated', { field, line });
    seen.add(line);
    spot.named.add(line);
    for (const [before] of steps) spot.named.add(before.line);
    return { steps, round, value };
  });
}

function setActions(spot: PreflopSpot, field: string, round: Round, actions: Action[]): void {
  const sorted = fromPassive(round, actions);
  if (sorted.length === 0 || sorted.length > MAX_ACTIONS) {
    throw inputError('actions-miscounted', { field, line: round.line, max: MAX_ACTIONS });
  }
  spot.actions.set(round.line, sorted);
}

/** Adds to the tree whichever of these actions it lacks. */
function include(spot: PreflopSpot, field: string, steps: readonly Step[]): void {
  for (const [round, action] of steps) {
    const actions = actionsAt(spot, round);
    if (!actions.includes(action)) setActions(spot, field, round, [...actions, action]);
  }
}

/** A real hand's raise stands for all of the seat's raises, and would be a sliver beside the default size. */
function resize(spot: PreflopSpot, steps: readonly Step[]): void {
  for (const [round, action] of steps) {
    const actions = actionsAt(spot, round);
    const others = actions.filter((other) => other[0] !== 'R');
    if (action[0] !== 'R' || spot.named.has(round.line) || actions.includes(action)) continue;
    if (others.length === actions.length - 1) setActions(spot, 'line', round, [...others, action]);
  }
}

function checkLock(spot: PreflopSpot, round: Round, named: [Action, string][]): number[][] {
  const [field, { line, seat }] = ['locks', round];
  const actions = actionsAt(spot, round);
  const rows = actions.map(() => CLASS_NAMES.map(() => 0));
  for (const [action, range] of named) {
    const row = rows[actions.indexOf(action)];
    checkLockedRange(range, seat + 1, spot.warnings).forEach((often, hand) => (row[hand] += often));
  }
  const rest = actions.findIndex((action) => named.every(([other]) => other !== action));
  CLASS_NAMES.forEach((hand, at) => {
    const left = Number(rows.reduce((left, row) => left - row[at], 1).toFixed(9));
    if (left < 0) throw inputError('lock-overlaps', { field, line, hand });
    if (left > 0 && rest < 0) throw inputError('lock-leaves-hands', { field, line, hand });
    if (left > 0) rows[rest][at] = left;
  });
  return rows;
}

/** Counts no further than the limit, so that the refusal comes at once. */
function checkTreeSize(spot: PreflopSpot): void {
  let count = 0;
  const visit = (round: Round): void => {
    if (round.seat < 0) return;
    if (++count > MAX_DECISIONS) throw inputError('tree-too-large', { max: MAX_DECISIONS });
    for (const action of actionsAt(spot, round)) if (action !== 'A') visit(round.after(action));
  };
  visit(startOf(spot));
}

export function checkPreflopSpot(options: PreflopOptions): PreflopSpot {
  checkOptions(options, OPTIONS);
  const deal = checkDeal(options, MAX_PREFLOP_SEATS);
  const spot: PreflopSpot = {
    ...deal,
    sizes: checkSizes(options),
    actions: new Map(),
    locks: new Map(),
    named: new Set(),
    asked: parseLine(options.line ?? '', startOf(deal), 'line'),
    tolerance: checkNumber('tolerance', options.tolerance ?? USUAL_TOLERANCE, {
      min: 1e-4,
      max: 1,
    }),
  };
  const edits = byLine(spot, 'actions', options.actions);
  for (const { round, value } of edits) {
    const actions = checkList('actions', value).map((token) =>
      parseAction(token, round, 'actions'),
    );
    setActions(spot, 'actions', round, actions);
  }
  const locks = byLine(spot, 'locks', options.locks).map(({ steps, round, value }) => {
    const named = entriesOf('locks', value).map(([token, range]): [Action, string] => [
      parseAction(token, round, 'locks'),
      range,
    ]);
    include(spot, 'locks', [...steps, ...named.map(([action]): Step => [round, action])]);
    return { round, named };
  });
  for (const { steps } of edits) include(spot, 'actions', steps);
  resize(spot, spot.asked.steps);
  include(spot, 'line', spot.asked.steps);
  for (const { round, named } of locks) spot.locks.set(round.line, checkLock(spot, round, named));
  checkTreeSize(spot);

  const [depth, max] = [depthOf(deal), DEEPEST_PREFLOP_STACK];
  if (depth > max) spot.warnings.push(warning('preflop-stacks-deep', { depth, max }));
  spot.warnings.push(...doubtsAbout(deal));
  return spot;
}

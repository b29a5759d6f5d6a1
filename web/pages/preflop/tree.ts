// The tree that a table asks for: its rules, and those of its edits and locks that fit the hand.
import { checkChoice } from '../../../src/base/checks.js';
import { defaultActions, USUAL_SIZES } from '../../../src/tournament/preflop/default-actions.js';
import { fromPassive, parseAction } from '../../../src/tournament/preflop/lines.js';
import { LIMPERS, type PreflopSizes } from '../../../src/tournament/preflop/types.js';
import type { Action, Round } from '../../../src/tournament/solver/round.js';
import { fractionOf, isUnreadable, numberOf, refuse } from '../../tournament/amount.js';
import type { Decision, LineLock, Sizes, Tournament, Tree } from '../../tournament/model.js';
import {
  exactWalkTo,
  isSameDecision,
  unlessFaulty,
  type Walk,
} from '../../tournament/tree/walk.js';

const listed = (sizes: Sizes, field: string): number[] | undefined =>
  isUnreadable(sizes) ? refuse(sizes, field) : sizes;

export const rulesOf = (tree: Tree): PreflopSizes => ({
  open: listed(tree.open, 'open') ?? USUAL_SIZES.open,
  reraise: listed(tree.reraise, 'reraise') ?? USUAL_SIZES.reraise,
  raises: numberOf(tree.raises, 'raises') ?? USUAL_SIZES.raises,
  commit: fractionOf(tree.commit, 'commit') ?? USUAL_SIZES.commit,
  limps: checkChoice('limps', tree.limps || USUAL_SIZES.limps, LIMPERS),
  callers: numberOf(tree.callers, 'callers') ?? USUAL_SIZES.callers,
});

/** What is set at one decision. Without `walk` it does not fit the hand, and waits until it does. */
export interface Placed {
  at: Decision;
  walk?: Walk;
  actions: string[];
}

/** The names that actions have at a decision, if they can all be taken there. */
const namesAt = ({ round }: Walk, actions: string[]): Action[] | undefined =>
  round.seat < 0 || actions.length === 0
    ? undefined
    : unlessFaulty(() => actions.map((action) => parseAction(action, round, 'actions')));

export const editsOf = (table: Tournament): Placed[] =>
  table.tree.edits.map(({ at, actions }) => {
    const walk = exactWalkTo(table, at);
    const names = walk && namesAt(walk, actions);
    return walk && names ? { at, walk, actions: fromPassive(walk.round, names) } : { at, actions };
  });

export const locksAt = ({ tree }: Tournament, at: Decision): LineLock[] =>
  tree.locks.filter((lock) => isSameDecision(lock.at, at));

/** One for each decision. A range that is locked for a raise is not handed to an all-in. */
export const locksOf = (table: Tournament): Placed[] =>
  table.tree.locks
    .filter((lock) => locksAt(table, lock.at)[0] === lock)
    .map(({ at }) => {
      const [walk, actions] = [
        exactWalkTo(table, at),
        locksAt(table, at).map(({ action }) => action),
      ];
      return walk && namesAt(walk, actions)?.join() === actions.join()
        ? { at, walk, actions }
        : { at, actions };
    });

/** By line, the actions that edits and locks keep in the tree: those locked, and those on the way. */
export function neededBy(table: Tournament): (line: string) => string[] {
  const locks = locksOf(table);
  const steps = [...editsOf(table), ...locks].flatMap(({ walk }) => walk?.steps ?? []);
  return (line) => [
    ...steps.filter(([round]) => round.line === line).map(([, action]) => action),
    ...locks.filter(({ walk }) => walk?.round.line === line).flatMap(({ actions }) => actions),
  ];
}

export type Choices = (round: Round) => Action[];

/** The choices at each decision, as the engine will have them before the line adds any. */
export function choicesIn(table: Tournament): Choices {
  const rules = unlessFaulty(() => rulesOf(table.tree)) ?? USUAL_SIZES;
  const [edits, needed] = [editsOf(table), neededBy(table)];
  return (round) => {
    const edit = edits.find(({ walk }) => walk?.round.line === round.line);
    const actions = [...(edit?.actions ?? defaultActions(round, rules)), ...needed(round.line)];
    return fromPassive(round, actions as Action[]);
  };
}

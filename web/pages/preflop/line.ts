// The line that the page shows, and the decision on it that is in view.
import { kindOf, type ActionKind } from '../../../src/calculators/preflop/words.js';
import type { Move } from '../../../src/calculators/preflop/strategy.js';
import type { Step } from '../../../src/tournament/preflop/lines.js';
import type { Round } from '../../../src/tournament/solver/round.js';
import type { Tournament, Tree } from '../../tournament/model.js';
import { decisionOf, walkOf, walkTo, type Walk } from '../../tournament/tree/walk.js';
import { choicesIn, type Choices } from './tree.js';

export interface Place {
  /** The whole line. It has no steps if the one that was asked for does not fit. */
  line: Walk;
  fits: boolean;
  /** The part of it that leads to the decision in view. */
  view: Walk;
}

export const upTo = ({ steps, round }: Walk, count: number): Walk => ({
  steps: steps.slice(0, count),
  round: steps.at(count)?.[0] ?? round,
});

export const after = ({ steps, round }: Walk, action: Step[1]): Walk => ({
  steps: [...steps, [round, action]],
  round: round.after(action),
});

export const movesIn = (steps: Step[]): Move[] =>
  steps.map(([{ seat }, action]) => ({ seat: seat + 1, action }));

/** Undefined while the table has a fault. */
export function placeIn(table: Tournament): Place | undefined {
  const asked = table.line && walkTo(table, table.line);
  const line = asked ?? walkOf(table, '');
  return line && { line, fits: !table.line || !!asked, view: upTo(line, table.step ?? Infinity) };
}

/** The steps whose actions are in the tree only because the line takes them. */
export const addedBy = ({ steps }: Walk, choices: Choices): Step[] =>
  steps.filter(([round, action]) => !choices(round).includes(action));

const withLine = (table: Tournament, line: Walk, step = Infinity): Tournament => ({
  ...table,
  line: line.steps.length > 0 ? decisionOf(table, line) : undefined,
  step: step < line.steps.length ? step : undefined,
});

/** Puts a decision in view. Going back keeps the rest of the line, until another action is picked. */
export function goTo(table: Tournament, target: Walk): Tournament {
  const line = placeIn(table)?.line;
  const count = target.steps.length;
  const isOnLine = line && upTo(line, count).round.line === target.round.line;
  return isOnLine ? withLine(table, line, count) : withLine(table, target);
}

const isRaise = (kind: ActionKind): boolean => kind === 'raise' || kind === 'all-in';

/** The raise of the nearest size, short of all in if there is one. */
function nearestRaise(round: Round, action: Step[1], choices: Choices): Step[1] | undefined {
  const distance = (other: Step[1]): number =>
    other === 'A' ? Number.MAX_VALUE : Math.abs(round.stakeAfter(other) - round.stakeAfter(action));
  return choices(round)
    .filter((other) => isRaise(kindOf(other)))
    .sort((a, b) => distance(a) - distance(b))
    .at(0);
}

/** Changes the tree. The line follows a raise to its new size, and ends where its action is gone. */
export function withTree(table: Tournament, changes: Partial<Tree>): Tournament {
  const next = { ...table, tree: { ...table.tree, ...changes } };
  const place = placeIn(table);
  if (!place?.fits) return next;
  const [added, choices] = [addedBy(place.line, choicesIn(table)), choicesIn(next)];
  let line = upTo(place.line, 0);
  for (const step of place.line.steps) {
    const [{ round }, [before, action]] = [line, step];
    if (round.seat !== before.seat) break;
    const stays = added.includes(step) || choices(round).includes(action);
    const taken = stays
      ? action
      : kindOf(action) === 'raise' && nearestRaise(round, action, choices);
    const longer = taken && walkOf(table, `${round.line} ${taken}`);
    if (!longer || longer.round.seat < 0) break;
    line = longer;
  }
  return withLine(next, line, table.step);
}

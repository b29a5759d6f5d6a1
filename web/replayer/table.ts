// A played hand as the table of the tournament pages.
import {
  handAt,
  lastDecisionOf,
  movesBeforeFlop,
  preflopMove,
} from '../../src/calculators/shared/hand-at-decision.js';
import type { PlayedMove } from '../../src/review/hands/hand-states.js';
import type { PlayedHand } from '../../src/review/hands/played-hand.js';
import { DEEPEST_PREFLOP_STACK } from '../../src/tournament/preflop/spot.js';
import type { Inputs } from '../app/address.js';
import { fromInputs } from '../tournament/link.js';
import type { Tournament, Tree } from '../tournament/model.js';
import { actionOf, withHand } from '../tournament/paste/apply.js';
import { rowsInForce } from '../tournament/prizes.js';
import { decisionOf, walkOf, walkTo, type Walk } from '../tournament/tree/walk.js';

/** With the prizes and the field of `money`, or else for chips. Bounties count if it says how they grow. */
export function tableAt(hand: PlayedHand, money: Inputs, decision?: PlayedMove): Tournament {
  const given = fromInputs({ ...money, behind: 'equilibrium' });
  const table = withHand(given, handAt(hand, decision), 'progressive');
  const { form, chips } = given.prizes;
  const isListed = form === 'amounts' || form === 'percents';
  const forChips = chips || (isListed && rowsInForce(given.prizes).length === 0);
  return {
    ...table,
    prizes: { ...table.prizes, chips: forChips },
    bounties: forChips || !money.progressive ? { ...table.bounties, kind: 'none' } : table.bounties,
    currency: given.currency || table.currency,
  };
}

/** Whether the last two seats posted the blinds, and nobody else did, as the solvers have it. */
export const hasPlainBlinds = ({ irregular, actions, players }: PlayedHand): boolean =>
  !irregular &&
  actions.every(({ kind, seat }) => kind !== 'small-blind' || seat === players.length - 1);

/** At a full table with deep stacks, limps and cold calls take the usual tree past the solver's limit. */
function treeFor({ table: { stacks, blinds } }: PlayedHand, usual: Tree, { steps }: Walk): Tree {
  const calls = steps.filter(([, action]) => action === 'C').length;
  const deep = stacks.filter((stack) => stack > DEEPEST_PREFLOP_STACK * blinds[1]).length;
  if (calls === 0 || stacks.length < 7 || deep < 2) return usual;
  return { ...usual, raises: 2, callers: calls > 2 ? 0 : undefined };
}

function walkBefore(table: Tournament): Walk | undefined {
  return table.line && walkTo(table, table.line);
}

/**
 * A decision before the flop, in view on a line that goes on through the hero's last action. So every
 * decision of the hero is in one tree, with the sizes that were used. Undefined if no line has that betting.
 */
export function preflopSpot(
  hand: PlayedHand,
  money: Inputs,
  decision: PlayedMove,
): { table: Tournament; line: Walk } | undefined {
  const moves = movesBeforeFlop(hand);
  const heroLast = lastDecisionOf(hand) ?? decision;
  const last = moves.indexOf(heroLast) > moves.indexOf(decision) ? heroLast : decision;
  const table = tableAt(hand, money, decision);
  const [view, before] = [table, tableAt(hand, money, last)].map(walkBefore);
  const action = actionOf(preflopMove(last), hand.table.blinds[1]);
  const line = before && walkOf(table, `${before.round.line} ${action}`);
  if (!view || !line) return undefined;
  const tree = treeFor(hand, table.tree, line);
  return {
    table: { ...table, tree, line: decisionOf(table, line), step: view.steps.length },
    line,
  };
}

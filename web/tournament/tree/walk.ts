// Decisions that name their players, as lines of the table as it now stands, and back.
import { FichaError } from '../../../src/base/error.js';
import { parseAction, parseLine, type Step } from '../../../src/tournament/preflop/lines.js';
import { Round } from '../../../src/tournament/solver/round.js';
import { post } from '../../../src/tournament/table/posting.js';
import { checkStacks } from '../../../src/tournament/table/stacks.js';
import { checkForcedBets } from '../../../src/tournament/table/table.js';
import { isUnreadable } from '../amount.js';
import type { Decision, Tournament } from '../model.js';
import { MOST_SEATS } from '../players.js';
import { antesOf, levelOf, seatsOf } from '../table-options.js';
import { Unfinished } from '../unfinished.js';

/** The steps of a line, and the betting after them. */
export type Walk = ReturnType<typeof parseLine>;

/** Undefined where the input is faulty or unfinished, which the page's answer reports. */
export function unlessFaulty<Value>(make: () => Value): Value | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof FichaError || error instanceof Unfinished) return undefined;
    throw error;
  }
}

/** The betting once blinds and antes are in. */
export const startOf = (table: Tournament): Round | undefined =>
  unlessFaulty(() => {
    if (table.players.length > MOST_SEATS) return undefined;
    const blinds = levelOf(table);
    const stacks = checkStacks(seatsOf(table, blinds[1]).stacks);
    const forced = checkForcedBets({ blinds, ...antesOf(table, blinds[1]) }, stacks.length);
    const ante = Math.min(...forced.antes);
    return new Round({ posting: post(stacks, forced), ante, bigBlind: blinds[1] });
  });

/** The way to a decision, on which everyone who is not named folds. Undefined if it cannot come up. */
export function walkTo(table: Tournament, decision: Decision): Walk | undefined {
  const start = isUnreadable(decision) ? undefined : startOf(table);
  if (!start || isUnreadable(decision)) return undefined;
  const steps: Step[] = [];
  let round = start;
  function take(token: string): void {
    const action = parseAction(token, round, 'line');
    steps.push([round, action]);
    round = round.after(action);
  }
  function foldTo(player?: number): boolean {
    while (round.seat >= 0 && table.players[round.seat].id !== player) take('F');
    return round.seat >= 0 || player === undefined;
  }
  return unlessFaulty(() => {
    for (const { player, action } of decision.turns) {
      if (!foldTo(player)) return undefined;
      take(action);
    }
    return foldTo(decision.player) ? { steps, round } : undefined;
  });
}

export const decisionOf = ({ players }: Tournament, { steps, round }: Walk): Decision => ({
  turns: steps.flatMap(([{ seat }, action]) =>
    action === 'F' ? [] : [{ player: players[seat].id, action }],
  ),
  player: round.seat < 0 ? undefined : players[round.seat].id,
});

export const isSameDecision = (a: Decision, b: Decision): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

/** As `walkTo`, but no action may change its meaning, as a raise does that has become all in. */
export function exactWalkTo(table: Tournament, decision: Decision): Walk | undefined {
  const walk = walkTo(table, decision);
  return walk && isSameDecision(decisionOf(table, walk), decision) ? walk : undefined;
}

/** Of a line as the command takes it. */
export function walkOf(table: Tournament, line: string): Walk | undefined {
  const start = startOf(table);
  return start && unlessFaulty(() => parseLine(line, start, 'line'));
}

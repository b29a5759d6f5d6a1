// Lines and actions as text, checked against the rules of betting.
import { checkText } from '../../base/checks.js';
import type { Action, Round } from '../solver/round.js';
import { inputError } from './problems.js';

/** An action, and the betting that it was taken in. */
export type Step = [round: Round, action: Action];

/** A raise to more big blinds than this, and than the stack, was meant in chips. */
const CHIPS_FROM = 100;

export const raiseTo = (bigBlinds: number): Action => `R${Number(bigBlinds.toFixed(2))}`;

/** The bet to match, in big blinds. */
export const betOf = ({ bet, opening }: Round): number => (bet - opening.ante) / opening.bigBlind;

/** Folding or checking, then calling, then raises by size. */
export function fromPassive(round: Round, actions: Iterable<Action>): Action[] {
  const size = (action: Action): number => (action === 'F' ? -1 : round.stakeAfter(action));
  return [...new Set(actions)].sort((a, b) => size(a) - size(b));
}

/**
 * Takes either letter case and a decimal comma. An action is given the one name that it has here: a
 * raise of all that can be called is `A`, and going all in for no more than the bet is `C`.
 */
export function parseAction(token: string, round: Round, field: string): Action {
  const [, letter, size] =
    /^(?:([FXCA])|R(\d+(?:[.,]\d+)?)(?:BB)?)$/.exec(checkText(field, token).trim().toUpperCase()) ??
    [];
  if (!letter && !size) throw inputError('action-unreadable', { field, token });
  const { line, seat, facesBet, canRaise } = round;
  const named = (letter ?? `R${Number(size.replace(',', '.'))}`) as Action;
  const { posting, bigBlind } = round.opening;
  if (Number(named.slice(1)) > Math.max(CHIPS_FROM, posting.stacks[seat] / bigBlind)) {
    throw inputError('raise-in-chips', { field, token, size: Number(named.slice(1)) / bigBlind });
  }
  const action = size && round.stakeAfter(named) >= round.most ? 'A' : named;
  if (action === 'A' && !canRaise) return 'C';
  if (action === 'C' && !facesBet) return 'X';
  if (action === 'X' && facesBet)
    throw inputError('action-illegal', { field, line, token, seat: seat + 1 });
  // Sizes are written to a hundredth of a big blind.
  const min = betOf(round) + round.leastRaise / round.opening.bigBlind;
  if (action[0] === 'R' && Number(action.slice(1)) < min - 0.01) {
    throw inputError('raise-too-small', { field, line, token, min });
  }
  return action;
}

/** The steps of a line, and the betting after them, which may be over. */
export function parseLine(
  text: string,
  start: Round,
  field: string,
): { steps: Step[]; round: Round } {
  const steps: Step[] = [];
  let round = start;
  for (const token of checkText(field, text)
    .split(/[\s-]+|,(?!\d)/)
    .filter(Boolean)) {
    if (round.seat < 0) throw inputError('line-past-the-end', { field, line: round.line });
    const action = parseAction(token, round, field);
    steps.push([round, action]);
    round = round.after(action);
  }
  return { steps, round };
}

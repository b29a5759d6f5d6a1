import type { ReactElement } from 'react';
import { findDecision } from '../../../src/calculators/pushfold/report.js';
import type { PushFoldDecision, PushFoldResult } from '../../../src/tournament/pushfold/types.js';
import { positionOf } from '../../../src/tournament/table/positions.js';
import { useLocale } from '../../app/language.js';
import {
  ChoiceRow,
  showDepth,
  Steps,
  type ChoiceEntry,
  type StepEntry,
} from '../../tournament/solution/Steps.js';
import { isAllInByPosting, nextDecision } from './strategy.js';

interface Props {
  result: PushFoldResult;
  decision: PushFoldDecision;
  onChoose: (decision: PushFoldDecision) => void;
}

export type Action = 'fold' | 'call' | 'all-in';

/** What a seat has done by the time of a decision. Nothing, if its turn has not come. */
export function actionOf(
  result: PushFoldResult,
  { seat: acting, facing }: PushFoldDecision,
  seat: number,
): Action | undefined {
  if (facing[0] === seat || isAllInByPosting(result, seat)) return 'all-in';
  if (facing.includes(seat)) return 'call';
  return seat < acting ? 'fold' : undefined;
}

export const playOf = ({ facing }: PushFoldDecision): Action =>
  facing.length > 0 ? 'call' : 'all-in';

export function useActionNames(): Record<Action, string> {
  const { say } = useLocale();
  return { fold: 'Fold', call: 'Call', 'all-in': say('All in', 'All-in') };
}

/** Every seat with what it did. A tap goes back to a seat, or on to it with folds between. */
export function Line({ result, decision, onChoose }: Props): ReactElement {
  const locale = useLocale();
  const names = useActionNames();
  const count = result.players.length;
  const leadsTo = (seat: number): PushFoldDecision | undefined =>
    findDecision(
      result,
      seat,
      decision.facing.filter((other) => other < seat),
    ) ??
    // The big blind has nothing to decide unless someone is in.
    findDecision(result, seat, [...decision.facing, decision.seat]);
  const steps = result.players.map(({ stack }, at): StepEntry => {
    const [action, target] = [actionOf(result, decision, at + 1), leadsTo(at + 1)];
    return {
      position: positionOf(at + 1, count),
      text: action ? names[action] : showDepth(stack / result.blinds[1], locale),
      action,
      isInView: at + 1 === decision.seat,
      isLocked: target?.locked,
      onChoose: target && (() => onChoose(target)),
    };
  });
  return <Steps steps={steps} rows={count > 6 ? 2 : 1} />;
}

export function Choices({ result, decision, onChoose }: Props): ReactElement {
  const names = useActionNames();
  const position = positionOf(decision.seat, result.players.length);
  const actions: Action[] = [playOf(decision), 'fold'];
  const choices = actions.map((action): ChoiceEntry => {
    const next = nextDecision(result, decision, action !== 'fold');
    return {
      action,
      label: `${position}: ${names[action]}`,
      onChoose: next && (() => onChoose(next)),
    };
  });
  return <ChoiceRow choices={choices} />;
}

import { ArrowRight, Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { findDecision } from '../../../src/calculators/pushfold/report.js';
import type { PushFoldDecision, PushFoldResult } from '../../../src/tournament/pushfold/types.js';
import { positionOf } from '../../../src/tournament/table/positions.js';
import { useLocale } from '../../app/language.js';
import { variables } from '../../ui/classes.js';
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
  const { say, brief } = useLocale();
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
  return (
    <div
      className="line"
      role="group"
      aria-label={say('The hand, seat by seat', 'A mão, assento por assento')}
      style={variables({ '--seats': count, '--in-row': count > 6 ? Math.ceil(count / 2) : count })}
    >
      {result.players.map(({ stack }, at) => {
        const [action, target] = [actionOf(result, decision, at + 1), leadsTo(at + 1)];
        const acts = at + 1 === decision.seat;
        return (
          <button
            key={at}
            aria-pressed={acts}
            data-action={action}
            disabled={!target}
            onClick={() => target && onChoose(target)}
          >
            <small>
              {positionOf(at + 1, count)}
              {target?.locked && <Lock role="img" aria-label={say('locked', 'travado')} />}
            </small>{' '}
            <b>
              {acts
                ? say('To act', 'Na vez')
                : action
                  ? names[action]
                  : `${brief(stack / result.blinds[1], stack < 100 * result.blinds[1] ? 1 : 0)} bb`}
            </b>
          </button>
        );
      })}
    </div>
  );
}

/** The two choices in the colours of the grid. Each leads to the next seat's decision. */
export function Choices({ result, decision, onChoose }: Props): ReactElement {
  const names = useActionNames();
  const position = positionOf(decision.seat, result.players.length);
  const actions: Action[] = [playOf(decision), 'fold'];
  return (
    <div className="choices">
      {actions.map((action) => {
        const next = nextDecision(result, decision, action !== 'fold');
        return (
          <button
            key={action}
            data-action={action}
            aria-disabled={!next}
            onClick={() => next && onChoose(next)}
          >
            {`${position}: ${names[action]}`}
            {next && <ArrowRight aria-hidden />}
          </button>
        );
      })}
    </div>
  );
}

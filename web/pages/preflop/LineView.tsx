import type { ReactElement } from 'react';
import { fromAggressive } from '../../../src/calculators/preflop/strategy.js';
import { kindOf, marksOf } from '../../../src/calculators/preflop/words.js';
import type { PreflopDecision } from '../../../src/tournament/preflop/types.js';
import type { Action, Round } from '../../../src/tournament/solver/round.js';
import { positionOf } from '../../../src/tournament/table/positions.js';
import { useLocale } from '../../app/language.js';
import type { Tournament } from '../../tournament/model.js';
import {
  ChoiceRow,
  showDepth,
  Steps,
  type ChoiceEntry,
  type StepEntry,
} from '../../tournament/solution/Steps.js';
import type { Walk } from '../../tournament/tree/walk.js';
import { coloursOf } from './ActionGrid.js';
import { after, upTo, type Place } from './line.js';
import { choicesIn, locksOf } from './tree.js';
import { shortName } from './words.js';

interface Props {
  place: Place;
  onChoose: (target: Walk) => void;
}

/** Each action of the line, and then the seats that follow if they fold. A tap goes to that decision. */
export function Line({ table, place, onChoose }: Props & { table: Tournament }): ReactElement {
  const locale = useLocale();
  const { line, view } = place;
  const count = table.players.length;
  const choices = choicesIn(table);
  const locked = locksOf(table).map(({ walk }) => walk?.round.line);
  const depthOf = ({ opening }: Round, seat: number): string =>
    showDepth(opening.posting.stacks[seat] / opening.bigBlind, locale);

  function entry(target: Walk, action?: Action): StepEntry {
    const { round } = target;
    return {
      position: positionOf(round.seat + 1, count),
      text: action ? shortName(action, round.line, locale) : depthOf(round, round.seat),
      action: action && kindOf(action),
      isInView: round.line === view.round.line,
      isLocked: locked.includes(round.line),
      onChoose: () => onChoose(target),
    };
  }

  const steps = line.steps.map(([, action], at) => entry(upTo(line, at), action));
  for (let next = line; next.round.seat >= 0; next = after(next, 'F')) {
    steps.push(entry(next));
    if (!choices(next.round).includes('F')) break;
  }
  // The big blind has nothing to decide unless someone is in, but keeps its place.
  if (!steps.some(({ position }) => position === 'BB'))
    steps.push({ position: 'BB', text: depthOf(line.round, count - 1) });
  return <Steps steps={steps} rows={count > 5 ? 2 : 1} />;
}

export function Choices({
  place: { view },
  decision,
  onChoose,
}: Props & { decision: PreflopDecision }): ReactElement {
  const locale = useLocale();
  const [marks, colours] = [marksOf(decision), coloursOf(decision)];
  const choices = fromAggressive(decision).map((at): ChoiceEntry => {
    const action = decision.actions[at] as Action;
    const next = after(view, action);
    return {
      action: kindOf(action),
      background: colours[at],
      label: (
        <span>
          <small>
            {action !== 'F' && <kbd aria-hidden>{marks[at][0]}</kbd>}
            {shortName(action, decision.line, locale)}
          </small>{' '}
          <b>{locale.percent(decision.shares[at], 1)}</b>
        </span>
      ),
      onChoose: next.round.seat < 0 ? undefined : () => onChoose(next),
    };
  });
  return <ChoiceRow choices={choices} />;
}

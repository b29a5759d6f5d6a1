import type { ReactElement } from 'react';
import type { PushFoldDecision, PushFoldResult } from '../../../src/tournament/pushfold/types.js';
import type { PictureProps } from '../../page/types.js';
import { positionOf } from '../../tournament/table.js';
import { choosing, chosenSeats } from './spot.js';

interface Props extends Pick<
  PictureProps<PushFoldResult>,
  'result' | 'inputs' | 'locale' | 'change'
> {
  decision?: PushFoldDecision;
}

/** Picks a seat, and then what it faces. Each choice shows the share of hands that goes all in. */
export function Chooser({ result, inputs, locale, change, decision }: Props): ReactElement {
  const { say, percent, brief } = locale;
  const { players, decisions, blinds } = result;
  const count = players.length;
  const seat = decision?.seat ?? chosenSeats(inputs, count).seat;
  const [first, second] = decision?.facing ?? [];
  const own = decisions.filter((each) => each.seat === seat);
  const option = (each: PushFoldDecision, label: string, pressed: boolean): ReactElement => (
    <button
      key={each.facing.join()}
      aria-pressed={pressed}
      onClick={() => change(choosing(each.seat, each.facing, count))}
    >
      {label}{' '}
      <small>{`${each.facing.length > 0 ? 'call' : 'push'} ${percent(each.share, 0)}`}</small>
    </button>
  );
  const nobody = say('Nobody', 'Ninguém');
  const optionsAfter = (faced: number[], chosen?: number): ReactElement[] =>
    own
      .filter(
        ({ facing }) =>
          facing.length <= faced.length + 1 && faced.every((other) => facing[0] === other),
      )
      .map((each) => {
        const next = each.facing.at(faced.length);
        return option(each, next ? positionOf(next - 1, count) : nobody, next === chosen);
      });
  const callers = first ? optionsAfter([first], second) : [];

  return (
    <div className="panel chooser">
      <fieldset>
        <legend>{say('Seat', 'Assento')}</legend>
        <div>
          {players.map(({ stack }, at) => (
            <button
              key={at}
              aria-pressed={seat === at + 1}
              onClick={() => change(choosing(at + 1, [], count))}
            >
              {positionOf(at, count)} <small>{brief(stack / blinds[1], 1)} bb</small>
            </button>
          ))}
        </div>
      </fieldset>
      {own.length > 0 && (
        <fieldset>
          <legend>{say('Who has pushed', 'Quem deu push')}</legend>
          <div>{optionsAfter([], first)}</div>
        </fieldset>
      )}
      {callers.length > 1 && (
        <fieldset>
          <legend>{say('Who has called', 'Quem pagou')}</legend>
          <div>{callers}</div>
        </fieldset>
      )}
    </div>
  );
}

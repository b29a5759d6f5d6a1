import type { ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import { HandInput } from '../../controls/HandInput.js';
import { linesOf } from '../../page/inputs.js';
import type { ControlProps } from '../../page/types.js';
import { SeatSelect } from '../../tournament/SeatSelect.js';
import { playersOf, positionOf, seatNumber, seatToken } from '../../tournament/table.js';
import { Icon } from '../../views/Icon.js';

const MOST_OPPONENTS = 5;

/** Your seat, and those that are all in. Choosing a seat that is taken swaps the two. */
export function SeatsControl({ inputs, change, problem }: ControlProps): ReactElement {
  const { say } = useLocale();
  const count = playersOf(inputs).stacks.length;
  const tokens = [inputs.hero ?? '', ...linesOf(inputs.villain)];
  const seats = tokens.map((token) => seatNumber(token, count));
  const set = ([hero, ...villains]: string[], range = inputs.range): void =>
    change({ hero, villain: villains.join('\n'), range });
  function choose(at: number, token: string): void {
    const taken = seats.indexOf(seatNumber(token, count));
    set((taken < 0 ? tokens : tokens.with(taken, tokens[at])).with(at, token));
  }
  function add(): void {
    let seat = count;
    while (seats.includes(`${seat}`)) seat--;
    set([...tokens, seatToken(seat, count)]);
  }
  const labelOf = (at: number): string => {
    if (at === 0) return say('Your seat', 'Seu assento');
    return at === 1 ? say('Who is all in', 'Quem está all-in') : `All-in ${at}`;
  };
  const villains = tokens.length - 1;

  return (
    <>
      <div className="fields">
        {tokens.map((token, at) => (
          <div key={at} className="half">
            <SeatSelect
              label={labelOf(at)}
              inputs={inputs}
              value={token}
              invalid={problem && (problem.field === 'hero') === (at === 0)}
              onChange={(chosen) => choose(at, chosen)}
            />
          </div>
        ))}
      </div>
      {problem && <p className="hint fault">{problem.message}</p>}
      {(count > 2 || villains > 1) && (
        <div className="row spread entry-actions">
          {villains < Math.min(MOST_OPPONENTS, count - 1) && (
            <button className="add" onClick={add}>
              <Icon name="plus" />
              {say('Another all-in', 'Outro all-in')}
            </button>
          )}
          {villains > 1 && (
            <button
              className="quiet"
              onClick={() =>
                set(
                  tokens.slice(0, -1),
                  linesOf(inputs.range)
                    .slice(0, villains - 1)
                    .join('\n'),
                )
              }
            >
              {say('One fewer', 'Um a menos')}
            </button>
          )}
        </div>
      )}
    </>
  );
}

/** A hand or range for each opponent. One that is left empty is the same as the first. */
export function RangesControl({
  field,
  value,
  inputs,
  change,
  problem,
}: ControlProps): ReactElement {
  const { say } = useLocale();
  const count = playersOf(inputs).stacks.length;
  const villains = linesOf(inputs.villain);
  const ranges = villains.map((_, at) => linesOf(value)[at] ?? '');
  const labelOf = (villain: string): string => {
    const position = positionOf(Number(seatNumber(villain, count)) - 1, count);
    return villains.length > 1 ? `${say(...field.label)}: ${position}` : say(...field.label);
  };
  return (
    <div className="stack">
      {villains.map((villain, at) => {
        const last = at === villains.length - 1;
        return (
          <div key={at}>
            <HandInput
              range
              label={labelOf(villain)}
              hint={last && field.hint ? say(...field.hint) : undefined}
              placeholder={at > 0 ? ranges[0] : undefined}
              error={last ? problem?.message : undefined}
              value={ranges[at]}
              inputs={inputs}
              onChange={(typed) => change({ range: ranges.with(at, typed).join('\n') })}
            />
          </div>
        );
      })}
    </div>
  );
}

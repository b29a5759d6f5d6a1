import type { ReactElement } from 'react';
import type { Inputs } from '../app/address.js';
import { useLocale } from '../app/language.js';
import { AS_TYPED, Labelled } from '../controls/Labelled.js';
import { playersOf, positionOf, seatNumber, seatToken } from './table.js';

/** In a longer list, a seat's number is typed. */
const MOST_LISTED = 100;

interface Props {
  label: string;
  inputs: Inputs;
  value: string;
  invalid?: boolean;
  onChange: (token: string) => void;
}

export function SeatSelect({ label, inputs, value, invalid, onChange }: Props): ReactElement {
  const { say } = useLocale();
  const { stacks, names } = playersOf(inputs);
  const count = stacks.length;
  const seat = seatNumber(value, count);
  const known = /^[1-9]\d*$/.test(seat) && Number(seat) <= count;
  return (
    <Labelled label={label}>
      {({ id }) =>
        count > MOST_LISTED ? (
          <input
            {...AS_TYPED}
            id={id}
            inputMode="numeric"
            aria-invalid={invalid || undefined}
            value={seat}
            onChange={({ target }) => onChange(target.value)}
          />
        ) : (
          <select
            id={id}
            aria-invalid={invalid || undefined}
            value={seat}
            onChange={({ target }) => onChange(seatToken(Number(target.value), count))}
          >
            {!known && (
              <option value={seat} disabled>
                {value || say('Choose…', 'Escolha…')}
              </option>
            )}
            {stacks.map((stack, at) => (
              <option key={at} value={at + 1}>
                {positionOf(at, count)} · {names[at].trim() || stack}
              </option>
            ))}
          </select>
        )
      }
    </Labelled>
  );
}

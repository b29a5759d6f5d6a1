// The fields of the pages that take cards.
import type { ReactElement } from 'react';
import type { Phrase } from '../../src/i18n/locale.js';
import { useLocale } from '../app/language.js';
import type { ControlProps, Field } from '../page/types.js';
import { choice, same, toggle, type FieldOptions } from './fields.js';
import { HandInput, type HandKind } from './HandInput.js';

export function cards(
  name: string,
  label: Phrase,
  { most, range, ...options }: FieldOptions & HandKind = {},
): Field {
  function Control({ field, value, inputs, change, problem }: ControlProps): ReactElement {
    const { say } = useLocale();
    return (
      <HandInput
        label={say(...field.label)}
        hint={field.hint && say(...field.hint)}
        placeholder={field.placeholder && say(...field.placeholder)}
        error={problem?.message}
        {...{ value, inputs, most, range }}
        onChange={(text) => change({ [name]: text })}
      />
    );
  }
  return { name, label, Control, ...options };
}

export const BOARD_FIELD = cards('board', ['Board', 'Mesa'], {
  most: 5,
  placeholder: ['None, or like Kh7d2c', 'Nenhuma, ou como Kh7d2c'],
});

export const DEAD_FIELD = cards('dead', ['Dead cards', 'Cartas mortas'], {
  most: 52,
  hint: ['Cards known to be out of play.', 'Cartas que se sabe estarem fora do jogo.'],
});

export const GAME_FIELD = choice(
  'game',
  ['Game', 'Jogo'],
  [
    ['', same("Hold'em")],
    ['omaha', ['Omaha (4 to 6 cards)', 'Omaha (4 a 6 cartas)']],
    ['omaha-hilo', same('Omaha hi-lo')],
    ['shortdeck', same('Short deck')],
  ],
);

export const TRIPS_FIELD = toggle(
  'tripsBeatStraight',
  ['Trips beat a straight', 'Trinca ganha de sequência'],
  {
    when: ({ game }) => game === 'shortdeck',
  },
);

// The fields that go with a count of outs.
import { amount, choice } from './fields.js';

export const STREET_FIELD = choice(
  'street',
  ['Dealt so far', 'Cartas na mesa'],
  [
    ['', ['The flop: two cards to come', 'Flop: faltam duas cartas']],
    ['turn', ['The turn: one card to come', 'Turn: falta uma carta']],
  ],
);

export const UNSEEN_FIELD = amount('unseen', ['Unseen cards', 'Cartas não vistas'], {
  half: false,
  hint: [
    'By default, all but your hand and the board.',
    'Por padrão, todas menos a sua mão e a mesa.',
  ],
});

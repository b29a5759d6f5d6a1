import { expect, test } from 'vitest';
import { figures, fixture } from './testing/figures.js';

const ESCAPE = fixture('winamax-escape-drop.txt');

test('money that the site drops is won with the pot', async () => {
  expect(await figures(ESCAPE)).toEqual([{ lontra: 115, tatu: -5, quati: -10 }]);
});

test.each([
  ['small blind 0.05€ out of position\nlontra posts big blind 0.10€', '1€'],
  ['small blind 0.15€ out of position\nlontra posts big blind 0€', '1€'],
  ['small blind 0.05€ out of position\nlontra posts big blind 0.10€', '1.05€'],
])('both blinds to come in, as %s, then a raise to %s', async (posts, to) => {
  const text = ESCAPE.replace('Dealt', `lontra posts ${posts} out of position\nDealt`)
    .replace('to 1€', `to ${to}`)
    .replaceAll('2.15€', '2.20€');
  expect(await figures(text)).toEqual([{ lontra: 115, tatu: -5, quati: -10 }]);
});

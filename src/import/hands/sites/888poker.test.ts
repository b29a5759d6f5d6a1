import { expect, test } from 'vitest';
import { formatCard } from '../../../cards/card.js';
import { readAll } from '../testing/read-all.js';
import { figures, fixture } from './testing/figures.js';

const DUTCH = fixture('888-dutch-cards.txt');

test.each([
  ['Ah, 9h', 'Hc, Vd, Bs'],
  ['Eh, 9h', 'Kc, Dd, Kns'],
  ['Тh, 9h', 'Кc, Дd, Вs'],
  ['Ac, 9c', 'Kt, Qd, Jp'],
])('the cards %s and %s', async (hole, flop) => {
  const { hands } = await readAll(DUTCH.replace('Ah, 9h', hole).replace('Hc, Vd, 4s', flop));
  expect([...hands[0].hero.cards, ...hands[0].board].map(formatCard).join('')).toBe('Ah9hKcQdJs');
});

test('cards in an unknown language are not guessed', async () => {
  expect(await figures(DUTCH.replace('Ah, 9h', 'Rh, 9h'))).toEqual(['impossible-cards']);
});

import { expect, test } from 'vitest';
import { textStore } from './store.js';

const newStore = () => textStore('test', ['pot', 'call', 'implied'], { pot: '100', call: '50' });
const type = (store, changes, edit) => store.set((texts) => ({ ...texts, ...changes }), edit);
const arrive = (store, inputs, carry) =>
  store.open({ page: 'pot-odds', inputs, carry }, ['pot', 'call']);

test('a word is undone as one step, and a new change ends what could be redone', () => {
  const store = newStore();
  for (const pot of ['2', '25', '250']) type(store, { pot }, 'pot');
  type(store, { call: '75' }, 'call');
  store.undo();
  expect(store.get()).toEqual({ pot: '250', call: '50' });
  store.undo();
  expect([store.get().pot, store.canUndo]).toEqual(['100', false]);
  store.redo();
  expect(store.get().pot).toBe('250');
  type(store, { implied: '9' });
  expect(store.canRedo).toBe(false);
});

test('a link clears the rest and can be undone, unless it only carries a figure or is the page’s own', () => {
  const store = newStore();
  type(store, { implied: '9' });
  arrive(store, { call: '50', pot: '100' });
  arrive(store, { call: '20' }, true);
  expect(store.get()).toEqual({ pot: '100', call: '20', implied: '9' });
  arrive(store, { pot: '300' });
  expect(store.get()).toEqual({ pot: '300' });
  store.undo();
  expect(store.get().implied).toBe('9');
});

import { expect, test } from 'vitest';
import { formatSaved, parseSaved, withItem, withItems, withRestored } from './format.js';

const SAVED = { ranges: [{ name: 'BTN <b>', text: '22+,A2s+' }], structures: [] };

test('what is exported comes back, and any part of it is damaged', () => {
  const text = formatSaved(SAVED);
  expect(parseSaved(text)).toEqual(SAVED);
  for (let end = 0; end < text.length; end++)
    expect(parseSaved(text.slice(0, end))).toBe('damaged');
});

test.each([
  ['null', 'damaged'],
  ['{"format":"ficha-saved","version":1,"ranges":[null],"structures":[]}', 'damaged'],
  ['{"format":"ficha-saved","version":1,"ranges":[]}', 'damaged'],
  ['{"format":"ficha-saved","version":2}', 'newer'],
])('%s is %s', (text, fault) => expect(parseSaved(text)).toBe(fault));

test('adding replaces nothing and repeats nothing', () => {
  const mine = [{ name: 'Open', text: 'AA' }];
  const theirs = [{ name: 'Open', text: 'KK' }, ...mine];
  const both = withItems(mine, theirs);
  expect(both).toEqual([...mine, { name: 'Open (2)', text: 'KK' }]);
  expect(withItems(both, theirs)).toEqual(both);
});

test('a renamed or restored item keeps its place, and takes no name from another', () => {
  const [a, b] = ['A', 'B'].map((name) => ({ name, text: 'AA' }));
  expect(withItem([a, b], { name: 'C', text: 'KK' }, 'A')).toEqual([{ name: 'C', text: 'KK' }, b]);
  expect(withRestored([b], a, 0)).toEqual([a, b]);
  expect(withRestored([b], { name: 'B', text: 'KK' }, 0)).toEqual([
    { name: 'B (2)', text: 'KK' },
    b,
  ]);
});

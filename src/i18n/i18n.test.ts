import { expect, test } from 'vitest';
import { CATALOGS } from './explain.js';
import { createLocale } from './locale.js';

const [en, pt] = [createLocale('en'), createLocale('pt-BR')];

test('no two catalogs share a code', () => {
  const codes = CATALOGS.flatMap(Object.keys);
  expect(codes.filter((code, at) => codes.indexOf(code) !== at)).toEqual([]);
});

test('numbers take the marks of the language', () => {
  expect([en.number(-1234567.5, 2), pt.number(1234.5, 2)]).toEqual(['-1,234,567.50', '1.234,50']);
  expect([en.number(-0.001, 2), en.signed(0.001, 2), en.signed(3)]).toEqual(['0.00', '0.00', '+3']);
  expect([en.brief(12.5), pt.brief(48000)]).toEqual(['12.5', '48.000']);
});

test('only what is certain shows as 100%, and only what is impossible as 0%', () => {
  expect([0.9997, 1, 0.0003, 0].map((chance) => en.percent(chance, 1))).toEqual([
    '>99.9%',
    '100.0%',
    '<0.1%',
    '0.0%',
  ]);
});

import { expect, test } from 'vitest';
import { Arguments } from '../arguments.js';
import { read } from './index.js';

test.each([
  ['1.125', '0.375', ['thousands-doubted']],
  ['R$ 1,125', 'R$ 0,50', ['thousands-doubted']],
  ['1.125', '375', []],
  ['10,000', '3,000', []],
  ['1,125', '37.50', []],
  ['1.125bb', '0.375bb', []],
])('a pot of %s and a call of %s draw %j', (pot, call, codes) => {
  const typed = new Map([
    ['pot', [pot]],
    ['call', [call]],
  ]);
  const args = new Arguments(typed, () => Promise.reject(new Error('No files')));
  read(args);
  expect(args.warnings.map(({ code }) => code)).toEqual(codes);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatAddress, parseAddress } from './address.js';

const inputs = fc.dictionary(
  fc.constantFrom('stacks', 'names', 'winRate'),
  fc.string({ unit: 'binary', minLength: 1 }),
  { noNullPrototype: true },
);

test('whatever was typed comes back from a link', () => {
  fc.assert(
    fc.property(inputs, (typed) => {
      const link = formatAddress({ page: 'bankroll', mode: 'cash', inputs: typed });
      const { hash } = new URL(`https://example.org/${link}`);
      expect(parseAddress(hash)).toEqual({ page: 'bankroll', mode: 'cash', inputs: typed });
    }),
  );
});

test('a link cut anywhere in its inputs is known to be damaged', () => {
  const link = formatAddress({ page: 'icm', inputs: { stacks: '5000\n3000', names: 'João v=1' } });
  for (let end = link.indexOf('?') + 1; end < link.length; end++) {
    expect(parseAddress(link.slice(0, end))).toEqual({ page: 'icm', fault: 'damaged' });
  }
});

test('a broken escape is damage, and a later version is told apart', () => {
  expect(parseAddress('#/icm?names=%E0%A4&v=1').fault).toBe('damaged');
  expect(parseAddress('#/icm?names=A&v=2').fault).toBe('newer');
});

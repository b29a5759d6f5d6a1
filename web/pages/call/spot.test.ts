import { expect, test } from 'vitest';
import { fromInputs } from '../../tournament/link.js';
import { classOf, seatsBehind } from './spot.js';

test.each([
  ['QdAh', 'AQo'],
  ['7♠ 6♠', '76s'],
  ['aqS', 'AQs'],
  ['tt', 'TT'],
])('%s is the cell %s', (hand, cell) => {
  expect(classOf(hand)).toBe(cell);
});

test.each([
  [{ hero: 'bb', villain: '1' }, []],
  [{ hero: 'btn', villain: '1' }, [4, 5]],
  [{ hero: '1', villain: 'sb', posted: '800;0;0;200;400' }, []],
  [{ hero: '1', villain: 'bb', posted: '800;800;0;200;400' }, [2]],
])('with %j, the seats still to act are %j', (inputs, behind) => {
  const stacks = '5000\n5000\n5000\n5000\n5000';
  expect(seatsBehind(fromInputs({ stacks, blinds: '200/400', ...inputs }))).toEqual(behind);
});

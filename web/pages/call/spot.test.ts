import { expect, test } from 'vitest';
import { fromInputs } from '../../tournament/link.js';
import { askCall } from '../../tournament/options.js';
import { classOf, behindOf } from './spot.js';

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
  const table = fromInputs({ stacks, blinds: '200/400', chips: '1', ...inputs });
  expect(behindOf(table, 'cards').seats).toEqual(behind);
});

const SPOT = { stacks: '5000\n5000\n5000', blinds: '200/400', chips: '1' };
const CALL = { ...SPOT, hero: 'sb', villain: 'btn', range: '40%' };

test.each([
  ['a link that does not say', CALL, 'fold'],
  ['the equilibrium', { ...CALL, behind: 'equilibrium' }, 'equilibrium'],
  ['the equilibrium after a raise', { ...CALL, behind: 'equilibrium', posted: '900;;;' }, 'fold'],
  ['the equilibrium without cards', { ...CALL, behind: 'equilibrium', range: '' }, 'fold'],
  ['their own ranges', { ...CALL, behind: 'ranges', ranges: '40%\n\nTT+' }, ['TT+']],
  ['a range for all', { ...CALL, behind: 'QQ+' }, ['QQ+']],
])('%s asks for what can be had', (_name, inputs, behind) => {
  expect(askCall(fromInputs(inputs), 'cards').options.behind).toEqual(behind);
});

test('a table from another page counts the players behind', () => {
  expect(fromInputs(SPOT).behind).toBe('equilibrium');
});

import { describe, expect, test } from 'vitest';
import { findDecision } from '../../../src/calculators/pushfold/report.js';
import { callOrFold, pushFold } from '../../../src/index.js';
import { fromInputs } from '../../tournament/link.js';
import { askCall } from '../../tournament/options.js';
import { moveButton } from '../../tournament/players.js';
import { askSpot, callAddress } from './spot.js';
import { frequencyOf, nextDecision, rangeOf } from './strategy.js';

const THREE = { stacks: '4000\n3000\n5000', blinds: '200/400', prizes: '65\n35' };

function solved(inputs) {
  const table = fromInputs(inputs);
  return { table, result: pushFold(askSpot(table).options) };
}

test('noise is hidden in a solved range, and kept in a locked one', () => {
  const push = solved(THREE).result.decisions[0];
  const noisy = { AA: 0.99, KK: 0.4, '72o': 0.01 };
  const hands = Object.fromEntries(
    Object.keys(push.hands).map((hand) => [hand, { frequency: noisy[hand] ?? 0, gain: 0 }]),
  );
  expect(rangeOf({ ...push, hands })).toBe('AA,KK:0.4');
  expect(frequencyOf({ ...push, hands, locked: true }, '72o')).toBe(0.01);
});

test('the line ends when everyone has folded to the big blind', () => {
  const { result } = solved(THREE);
  const smallBlind = nextDecision(result, result.decisions[0], false);
  expect(smallBlind).toMatchObject({ seat: 2, facing: [] });
  expect(nextDecision(result, smallBlind, true)).toMatchObject({ seat: 3, facing: [2] });
  expect(nextDecision(result, smallBlind, false)).toBeUndefined();
});

test('a lock follows its player, and waits while they are the big blind', () => {
  const table = fromInputs({ ...THREE, locks: 'sb=AA' });
  const [once, twice] = [moveButton(table), moveButton(moveButton(table))];
  expect(askSpot(once).options.locks).toEqual([{ seat: 1, facing: [], range: 'AA' }]);
  expect(askSpot(twice).options.locks).toBeUndefined();
  expect(askSpot(moveButton(twice)).options.locks).toMatchObject([{ seat: 2 }]);
});

describe('the link to Call or fold', () => {
  const follow = ({ inputs }) => callOrFold(askCall(fromInputs(inputs), 'cards').options);

  test.each([
    { stacks: '4000\n3000', blinds: '200/400', ante: '50', prizes: '65\n35', bounties: '10' },
    { stacks: '10bb\n8bb', chips: '1', prizes: '65\n35' },
  ])('gives the same gain where nothing differs: %j', (inputs) => {
    const { table, result } = solved({ ...inputs, posted: '900;0;', locks: 'sb=22+,A2+' });
    const decision = findDecision(result, 2, [1]);
    const address = callAddress(table, result, decision, 'KQs');
    const { call, fold } = follow(address);
    expect(call - fold).toBeCloseTo(decision.hands.KQs.gain, 4);
    expect(address.inputs.prizes).toBe('65\n35');
  });

  test('is not offered from a push', () => {
    const { table, result } = solved(THREE);
    expect(callAddress(table, result, result.decisions[0], 'AA')).toBeUndefined();
  });

  test('keeps in the hand a player whom the blind put all in', () => {
    const { table, result } = solved({ ...THREE, stacks: '4000\n150\n5000' });
    const address = callAddress(table, result, findDecision(result, 3, [1]), 'AA');
    expect(address.inputs).toMatchObject({ hero: 'bb', villain: 'btn\nsb' });
    expect(address.inputs.range).toMatch(/\nrandom$/);
  });
});

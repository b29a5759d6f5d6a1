import { expect, test } from 'vitest';
import { describeRange, equity, preflop, pushFold, rangePresets } from '../index.js';
import { CLASS_COMBOS, formatClass } from './combos.js';
import { SOLVED_ORDER } from './generated/presets.js';
import { PRESET_POSITIONS, presetNamed, PRESETS, presetTable } from './preset-names.js';
import { presetWeights } from './presets.js';

const HANDS = CLASS_COMBOS.map((_, at) => formatClass(at));
const weightsOf = (name) => presetWeights(presetNamed(name));
const read = (range, more = {}) => describeRange({ range, ...more });

test('the shoves and calls are those of the push/fold solver', () => {
  const { decisions } = pushFold(presetTable(10));
  PRESET_POSITIONS.forEach((position, at) => {
    for (const [name, seat, facing] of [
      [`${position}-shove-10bb`, at + 1, ''],
      [`bb-call-${position}-shove-10bb`, 9, `${at + 1}`],
    ]) {
      const { hands } = decisions.find((of) => of.seat === seat && of.facing.join() === facing);
      const losses = weightsOf(name).map((weight, hand) => {
        const { gain } = hands[HANDS[hand]];
        return Math.max(0, gain) - weight * gain;
      });
      expect(Math.max(...losses), name).toBeLessThan(0.01);
    }
  });
});

// Nine seats take half a minute. The last three play nearly the same game.
test('the opens and their answers lose next to nothing by the preflop solver', () => {
  const { decisions } = preflop({ ...presetTable(25, 3), limps: 'none' });
  function loss(line, names) {
    const { actions, hands } = decisions.find((decision) => decision.line === line);
    const [first, second] = names.map(weightsOf);
    return HANDS.reduce((sum, hand, at) => {
      const { values } = hands[hand];
      const best = (kind) => Math.max(...values.filter((_, action) => kind.test(actions[action])));
      const parts = actions.includes('C')
        ? [
            first[at] * best(/C/),
            second[at] * best(/[RA]/),
            (1 - first[at] - second[at]) * values[0],
          ]
        : [
            second[at] * best(/R/),
            (first[at] - second[at]) * best(/A/),
            (1 - first[at]) * values[0],
          ];
      const lost = best(/./) - parts[0] - parts[1] - parts[2];
      return sum + (lost * CLASS_COMBOS[at].length) / 1326;
    }, 0);
  }
  expect(loss('', ['btn-open-25bb', 'btn-raise-25bb'])).toBeLessThan(0.005);
  expect(loss('F', ['sb-open-25bb', 'sb-raise-25bb'])).toBeLessThan(0.005);
  expect(loss('R2 F', ['bb-call-btn-raise-25bb', 'bb-3bet-btn-raise-25bb'])).toBeLessThan(0.01);
  expect(loss('', ['hj-open-25bb', 'hj-raise-25bb'])).toBeGreaterThan(0.01);
});

test.each(['open', 'shove'])('the order to %s has every hand, the most played first', (order) => {
  const ranges = PRESETS.filter(({ kind }) => kind === `*-${order}`).map(presetWeights);
  const played = SOLVED_ORDER[order].map((hand) => ranges.reduce((sum, of) => sum + of[hand], 0));
  expect(played).toEqual(played.toSorted((a, b) => b - a));
  expect(new Set(SOLVED_ORDER[order]).size).toBe(169);
  expect(read(`${order}1%`).range).toBe('KK+');
  expect(read(`${order}10%,${order} 10%-30%`).range).toBe(read(`${order}30%`).range);
});

test('a plain percentage is still by equity against a random hand', () => {
  expect(read('30%').hands).not.toHaveProperty('98s');
  expect(read('shove30%').hands).toHaveProperty('98s');
  expect(read('shove30%')).not.toHaveProperty('ordering');
});

test('a name is a term like any other, and says where it comes from', () => {
  for (const { name, range, share } of rangePresets().presets.filter((_, at) => at % 7 === 0))
    expect(read(name.toUpperCase())).toMatchObject({ range, share: expect.closeTo(share, 9) });
  const whole = read('utg+1-open-25bb').combos;
  expect(read('utg+1-open-25bb:0.5').combos).toBe(whole / 2);
  expect(read('utg+1-open-25bb!AA').combos).toBe(whole - 6);
  expect(equity({ players: ['AhKh', 'co-shove-8bb'] }).warnings).toMatchObject([
    { code: 'solved-range', details: { seat: 2, solver: 'pushfold' } },
  ]);
});

test.each([
  ['btn-open-100bb', 'holdem', 'preset-unknown'],
  ['mp-shove-10bb', 'holdem', 'preset-unknown'],
  ['btn', 'holdem', 'preset-unknown'],
  ['open150%', 'holdem', 'preset-unknown'],
  ['open1%', 'shortdeck', 'preset-not-for-game'],
])('%s is refused in %s', (token, game, code) =>
  expect(() => read(`KK, ${token}`, { game })).toThrow(
    expect.objectContaining({ code, details: expect.objectContaining({ token }) }),
  ),
);

import { expect, test } from 'vitest';
import { createLocale } from '../../src/i18n/locale.js';
import { layOut } from './ChartLayout.js';

const axis = { show: String };
const lineTo = (name, x, y) => ({
  name,
  points: [
    [0, 0],
    [x, y],
  ],
});
const layoutOf = (lines, x = axis) => layOut({ x, y: axis, lines }, 360, 200, createLocale('en'));
const texts = (ticks) => ticks.map(({ text }) => text);

test('ticks are round, short, and whole for a count', () => {
  const { xTicks, yTicks } = layoutOf([lineTo('A', 2, -7500)], { ...axis, whole: true });
  expect(texts(xTicks)).toEqual(['0', '1', '2']);
  expect(texts(yTicks)).toEqual(['−6k', '−4k', '−2k', '0']);
});

test('the names of lines that end together stay apart, and inside the chart', () => {
  const { ends, frame } = layoutOf([lineTo('A', 9, 100), lineTo('B', 9, 100)]);
  expect(ends[1].y).toBe(100);
  expect(((ends[1].y - ends[0].y) / 100) * (frame.bottom - frame.top)).toBeCloseTo(15);
});

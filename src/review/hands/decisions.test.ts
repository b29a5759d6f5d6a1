import { expect, test } from 'vitest';
import { review } from '../../import.js';
import { sourcesOf } from '../../import/hands/source.js';
import { explain, pushFold } from '../../index.js';
import { reviewSources } from './review.js';
import { fixtures } from './testing/histories.js';

const FILES = fixtures();
const GAME = FILES['sit-and-go.txt'];
const HANDS = GAME.split(/(?=PokerStars Hand)/);
const prizes = [40.5, 24.3, 16.2];

async function judged(text, options = {}) {
  const result = await review({ files: [text], prizes, ...options });
  for (const warning of result.warnings)
    expect(explain(warning, 'pt-BR')).not.toMatch(/undefined|NaN/);
  const codes = result.warnings
    .map(({ code }) => code)
    .filter((code) => !code.startsWith('tournament'));
  return { ...result.pushFold, codes };
}

test('a loose call on the bubble costs what the solver says, and comes first', async () => {
  const { decisions, mistakes, cost, codes } = await judged(GAME);
  expect(decisions.map(({ id, hand, action, best }) => [id, hand, action, best])).toEqual([
    ['2001', 'ATo', 'call', 'fold'],
    ['2003', 'K7s', 'fold', 'push'],
    ['2002', '72o', 'fold', 'fold'],
    ['2004', 'QQ', 'call', 'call'],
  ]);
  const solved = pushFold({
    stacks: [600, 4500, 4000, 4400],
    blinds: [200, 400],
    ante: 25,
    prizes,
  });
  const call = solved.decisions.find(({ seat, facing }) => seat === 4 && `${facing}` === '2');
  expect(decisions[0]).toMatchObject({ stackBb: 11, playersLeft: 4, share: call.share });
  expect(decisions[0].cost).toBeCloseTo(-call.hands.ATo.gain, 5);
  expect(cost).toBeCloseTo(decisions[0].cost + decisions[1].cost, 5);
  expect([mistakes, codes]).toEqual([2, []]);
});

test.each([{ onProgress: 5 }, { signal: {} }])('%j is refused', (options) =>
  expect(judged(GAME, options)).rejects.toMatchObject({ code: 'wrong-type' }),
);

test('hands from before a player arrived are not taken for the last table', async () => {
  const { decisions, codes } = await judged(
    [HANDS[0].replaceAll('Caio :)', 'Ivo'), ...HANDS.slice(1)].join(''),
  );
  expect([decisions.map(({ id }) => id).sort(), codes]).toEqual([
    ['2002', '2003', '2004'],
    ['field-needed'],
  ]);
});

test('each spot that is not judged is listed, with the reason', async () => {
  const text = [HANDS[0].replaceAll('Caio :)', 'Ivo'), ...HANDS.slice(1)].join('');
  const { decisions, unjudged } = await judged(text, { maxSpots: 1 });
  expect(decisions.map(({ id }) => id)).toEqual(['2004']);
  expect(unjudged.map(({ id, reason }) => [id, reason])).toEqual([
    ['2001', 'field-needed'],
    ['2002', 'over-limit'],
    ['2003', 'over-limit'],
  ]);
  expect((await judged(GAME)).unjudged).toEqual([]);
});

test('a spot that the solver fails on is listed as unsolved', async () => {
  const failing = (questions) => Promise.resolve(questions.map(() => ({})));
  const { pushFold } = await reviewSources(() => sourcesOf([HANDS[0]]), { prizes }, failing);
  expect(pushFold).toMatchObject({ decisions: [], unjudged: [{ id: '2001', reason: 'unsolved' }] });
});

test('a place beyond the table shows that a field is needed', async () => {
  const hand = HANDS[1].replace('4th', '12th');
  expect(await judged(hand)).toMatchObject({ decisions: [], codes: ['field-needed'] });
  const field = { playersLeft: 12, averageStack: 3000 };
  expect(await judged(hand, field)).toMatchObject({ decisions: [{ playersLeft: 12 }], codes: [] });
  expect((await judged(HANDS[1], field)).codes).toEqual(['field-unused']);
});

test('a lone hand is taken for the last table, with a warning', async () => {
  expect(await judged(HANDS[0])).toMatchObject({ mistakes: 1, codes: ['field-assumed'] });
});

test('deeper stacks and limped pots are left alone, and the limit keeps the latest', async () => {
  expect((await judged(GAME, { maxStack: 10 })).decisions.map(({ id }) => id)).toEqual(['2002']);
  expect((await judged(FILES['pokerstars-pt.txt'])).codes).toEqual(['spots-none']);
  expect(await judged(GAME, { maxSpots: 1 })).toMatchObject({
    spots: 4,
    decisions: [{ id: '2004' }],
    codes: ['spots-trimmed'],
  });
});

test('bounties count when asked for, and make a call worth more', async () => {
  const options = { maxStack: 40, others: [3000, 3000] };
  const without = await judged(FILES['pokerstars-knockout.txt'], options);
  const counted = await judged(FILES['pokerstars-knockout.txt'], { ...options, progressive: 0.5 });
  expect(without.codes).toContain('bounties-not-counted');
  expect(counted.decisions[0].gain).toBeGreaterThan(without.decisions[0].gain + 1);
});

test.each([
  ['option-needs', { prizes: undefined, maxSpots: 5 }],
  ['option-needs', { playersLeft: 20 }],
  ['prizes-rising', { prizes: [1, 2] }],
  ['tournament-not-found', { tournament: '1' }],
  ['average-stack-too-low', { playersLeft: 5, averageStack: 10 }],
])('refuses with %s', async (code, options) => {
  await expect(judged(HANDS[0], options)).rejects.toMatchObject({ code });
});

import { expect, test } from 'vitest';
import { readAll } from '../testing/read-all.js';
import { figures, fixture } from './testing/figures.js';

const HANDS = fixture('coinpoker.txt');
const allIn = (ending) =>
  HANDS.replace(
    /Hero: raises[^]*/,
    `Hero: ALLIN ₮24.90
tatu: ALLIN ₮19.75
Hero: RETURN ₮5
*** FLOP *** [Kd 4s 2h]
*** TURN *** [Kd 4s 2h] [Kc]
*** RIVER *** [Kd 4s 2h Kc] [7c]
${ending}
Total pot ₮40 | Rake ₮1 | Splash Fee ₮0.10
`,
  );

test('cash hands are in USDT', async () => {
  expect(await figures(HANDS)).toMatchObject([{ Hero: 68 }, { Hero: -25 }]);
  expect((await readAll(HANDS)).hands[0]).toMatchObject({ site: 'coinpoker', currency: 'USDT' });
});

test('a splash is nobody’s winnings, and is flagged', async () => {
  const text = HANDS.replace('Hero: posts', 'SPLASH dropped ₮2\n$&').replace('₮1.50 |', '₮3.50 |');
  expect((await figures(text))[0]).toEqual({ Hero: 68, tatu: -75 });
  expect((await readAll(text)).hands[0].caveats).toEqual(['splash-not-counted']);
});

test.each([
  ['Hero collected ₮38.90 from pot', 1890, undefined],
  ['Hero collected ₮31 from pot', 1100, ['cash-out-assumed']],
  ['Hero cashed out the hand for ₮31 | Cash Out Fee ₮0.30\n'.repeat(2), 1100, ['cash-out-assumed']],
])('an all-in that ends in %s', async (ending, net, caveats) => {
  expect(await figures(allIn(ending))).toEqual([{ Hero: net, tatu: -2000 }]);
  expect((await readAll(allIn(ending))).hands[0].caveats).toEqual(caveats);
});

test('chips of a tournament are no money', async () => {
  const text = HANDS.replace("Table 'Lanterna'", "Tournament '₮5 Lanterna' '77'");
  const [hand] = (await readAll(text)).hands;
  expect(hand).toMatchObject({
    currency: undefined,
    tournament: { id: '77', name: '₮5 Lanterna' },
  });
});

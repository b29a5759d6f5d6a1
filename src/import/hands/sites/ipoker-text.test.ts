import { expect, test } from 'vitest';
import { readAll } from '../testing/read-all.js';
import { figures } from './testing/figures.js';

const HAND = `GAME #71 Version:21.1 Uncalled:Y Texas Hold'em NL €0.05/€0.10 2026-04-03 11:00:00/GMT
Table Olinda
Seat 1: Bia (€10.00 in chips) DEALER
Seat 3: Rui (€10.00 in chips)
Bia: Post SB €0.05
Rui: Post BB €0.10
*** HOLE CARDS ***
Dealt to Bia [SQ D10]
Bia: Raise (NF) €0.30
Rui: Call €0.20
*** FLOP *** [S3 S9 C4]
Rui: Bet €0.40
Bia: Fold
*** SUMMARY ***
Total pot €0.57 Rake €0.03
Rui: wins €0.57
`;

test('a cash hand, with the suit before each rank', async () => {
  expect(await figures(HAND)).toEqual([{ Bia: -30, Rui: 27 }]);
  const [hand] = (await readAll(HAND)).hands;
  expect(hand).toMatchObject({ site: 'ipoker', currency: 'EUR', hero: { cards: [43, 33] } });
});

test("a tournament's chips carry a sign, and are no money", async () => {
  const text = HAND.replace('€0.05/€0.10', 'Tournament').replace(
    'Olinda',
    'Olinda, 12, 34 (Tournament: Olinda Buy-In: €4.50 + €0.50)',
  );
  expect((await readAll(text)).hands).toMatchObject([
    { currency: undefined, tournament: { id: '34', currency: 'EUR', buyIn: 500 } },
  ]);
});

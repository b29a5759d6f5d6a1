import { expect, test } from 'vitest';
import { run } from '../../../src/calculators/shared/paste.js';
import { fromInputs, toInputs } from '../link.js';
import { withPaste } from './apply.js';

const BEFORE = fromInputs({
  stacks: '5\n3\n2',
  names: 'Ana\nBia',
  prizes: '9\n1',
  pool: '10',
  hero: '2',
  villain: '1',
  locks: '1=AA',
});

const HAND = `PokerStars Hand #5001: Tournament #902, $5.00+$5.00+$1.00 USD Hold'em No Limit - Level V (50/100) - 2026/05/01 18:00:00 ET
Table '902 2' 9-max Seat #3 is the button
Seat 1: Téo (900 in chips, $5 bounty)
Seat 2: Rui (4000 in chips, $7.50 bounty)
Seat 3: Bia (3000 in chips, $5 bounty)
Rui: posts the ante 100
Téo: posts small blind 50
Rui: posts big blind 100
*** HOLE CARDS ***
Dealt to Bia [Ac 9d]
Bia: raises 100 to 200
Téo: raises 700 to 900 and is all-in
Rui: folds
Bia: folds
Uncalled bet (700) returned to Téo
Téo collected 600 from pot
*** SUMMARY ***
Total pot 600 | Rake 0`;

const read = (text: string): ReturnType<typeof run> =>
  run({ kind: 'stacks', source: { text } }, { readBytes: () => Promise.reject(new Error()) });
const pasted = async (text: string): Promise<unknown> =>
  toInputs(withPaste(BEFORE, await read(text)));

test('a hand gives the table as it stood when the hero faced the all-in', async () => {
  expect(await pasted(HAND)).toMatchObject({
    ...{
      stacks: '3000\n900\n4000',
      names: 'Bia\nTéo\nRui',
      blinds: '50/100',
      bbAnte: '100',
      ante: '',
    },
    ...{ bounties: '5;5;7.5;', bountyKind: 'progressive', posted: '200;;;', prizes: '9\n1' },
    ...{ hero: 'btn', villain: 'sb', hand: 'Ac9d', locks: '' },
  });
});

test('a hand that is cut off says so', async () => {
  const paste = await read(HAND.slice(0, HAND.indexOf('Rui: folds')));
  expect(paste.hand).toBeUndefined();
  expect(paste.skipped).toMatchObject({ reason: 'cut-off' });
});

test('roles stay with the names that stay, and big blinds stay big blinds', async () => {
  expect(await pasted('Bia 25bb\nCaio 12,5bb\nDavi 8bb')).toMatchObject({
    stacks: '25bb\n12.5bb\n8bb',
    hero: 'btn',
    villain: '',
    locks: '',
  });
});

test('percentages do not borrow the pool, nor erase the amounts', async () => {
  expect(await pasted('Ana 40\nBia 30\n\nPrizes\n1st 50%\n2nd-3rd 25%')).toMatchObject({
    structure: 'percent',
    percents: '50%\n2x25%',
    pool: '',
    prizes: '9\n1',
  });
});

test.each([
  ['1º R$ 12.500,00\n2º R$ 2.750,50', 'USD', 'BRL'],
  ['1st 500 €\n2nd 300 €', '', 'EUR'],
  ['1st $500\n2nd $300', 'CAD', 'CAD'],
  ['1st 500\n2nd 300', 'BRL', 'BRL'],
])('the prizes %j turn the currency %j into %s', async (text, currency, expected) => {
  const paste = await run({ source: { text }, kind: 'prizes' }, {});
  expect(withPaste({ ...BEFORE, currency }, paste).currency).toBe(expected);
});

test.each([
  ['blinds 50k/100k', '50000/100000', []],
  ['Nível 12 - Blinds: 500/1.000 (ante 100)', '500/1000', ['ante 100']],
  ['Blinds 1/2k/2k', '1000/2000', ['ante 2k']],
  ['Next blinds 200/400', '', ['Next blinds 200/400']],
  ['Blinds 100/200\nBlinds 200/400', '', ['Blinds 100/200', 'Blinds 200/400']],
])('beside the stacks, %j gives the blinds %j', async (line, blinds, skipped) => {
  const text = `Ana 4,2M\nBia 900k\n${line}`;
  expect(await pasted(text)).toMatchObject({ stacks: '4200000\n900000', blinds });
  expect((await read(text)).warnings.flatMap(({ details }) => details.tokens)).toEqual(skipped);
});

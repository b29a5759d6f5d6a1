import { describe, expect, test } from 'vitest';
import { review } from '../../../import.js';
import { readAll } from '../testing/read-all.js';
import { figures, fixture } from './testing/figures.js';

const [BIA, RUI, LIA] = ['"Bia @ b1"', '"Rui, "o" @ 2 @ r-2"', '"Lia @ l_3"'];
const hand = (number, entries) => [
  `-- starting hand #${number} (id: h${number})  (No Limit Texas Hold'em) (dealer: ${LIA}) --`,
  `Player stacks: #1 ${BIA} (50.00) | #4 ${RUI} (50.00) | #9 ${LIA} (80.00)`,
  ...entries,
  `-- ending hand #${number} --`,
];
const BLINDS = [`${BIA} posts a small blind of 0.50`, `${RUI} posts a big blind of 1.00`];
const STRADDLED = hand(1, [
  'Your hand is 7♣, 2♦',
  ...BLINDS,
  `${LIA} posts a missing small blind of 0.50`,
  `${LIA} posts a missed big blind of 1.00`,
  `${BIA} posts a straddle of 2.00`,
  `${RUI} folds`,
  `${LIA} raises to 6.00`,
  `${BIA} folds`,
  `Uncalled bet of 4.00 returned to ${LIA}`,
  `${LIA} collected 5.50 from pot`,
]);
const RUN_TWICE = hand(2, [
  'Your hand is A♠, 10♠',
  ...BLINDS,
  `${LIA} folds`,
  `${BIA} raises to 50.00 and go all in`,
  `${RUI} calls 50.00 and go all in`,
  `${RUI} chooses to  run it twice.`,
  `${BIA} shows a A♠, 10♠.`,
  `${RUI} shows a K♥, K♦.`,
  'Flop:  [A♦, 8♣, 3♥]',
  'Turn: A♦, 8♣, 3♥ [4♠]',
  'River: A♦, 8♣, 3♥, 4♠ [9♣]',
  'Flop (second run):  [A♥, 2♣, 6♦]',
  `${BIA} collected 50.00 from pot with Pair, A's (combination: A♠, A♦, 10♠, 9♣, 8♣)`,
  `${BIA} collected 50.00 from pot with Pair, A's on the second run`,
]);
const BOMB_POT = hand(3, [
  `${BIA} posts a bet of 3.00 (bomb pot bet)`,
  `${RUI} calls 3.00 (bomb pot bet)`,
  `${LIA} calls 3.00 (bomb pot bet)`,
  'Flop:  [A♦, 8♣, 3♥]',
  'Flop (second board):  [A♥, 2♣, 6♦]',
  `${BIA} bets 5.00`,
  `The player "Lia @ new" changed the ID from l_3 to new because authenticated login.`,
  `${RUI} folds`,
  `"Lia @ new" folds`,
  `${BIA} collected 9.00 from pot`,
]);
const ENTRIES = [...STRADDLED, ...RUN_TWICE, ...BOMB_POT];
const nets = (Bia, rui, Lia) => ({ Bia, 'Rui, "o" @ 2': rui, Lia });
const NETS = [nets(-200, -100, 300), nets(5000, -5000, 0), nets(600, -300, -300)];

const rowsOf = (entries, mark = ',') =>
  entries.map((entry, at) => {
    const time = new Date(Date.UTC(2026, 3, 3, 20, 0, at));
    return [`"${entry.replaceAll('"', '""')}"`, time.toISOString(), 100 * +time].join(mark);
  });
const logOf = (entries, mark = ',') =>
  [['entry', 'at', 'order'].join(mark), ...rowsOf(entries, mark).reverse(), ''].join('\n');

test('a straddle, missed blinds, two runs and a bomb pot', async () => {
  expect(await figures(logOf(ENTRIES))).toEqual(NETS);
  expect((await readAll(logOf(ENTRIES))).hands).toMatchObject([
    { id: 'h1', line: ENTRIES.length + 1, currency: undefined, time: Date.UTC(2026, 3, 3, 20) },
    { runs: 2, boardAtLastBet: 0 },
    { bigBlind: 100, boardAtLastBet: 5 },
  ]);
});

test.each([
  ['with semicolons and CRLF', logOf(ENTRIES, ';').replaceAll('\n', '\r\n')],
  ['under a title', `Friday's game\n\n${logOf(ENTRIES)}`],
  ['with no header', rowsOf(ENTRIES).reverse().join('\n')],
  ['with its columns moved', logOf(ENTRIES).replace(/^(.+),(.+),(.+)$/gm, ',$3,$2,$1')],
  ['oldest first', ['entry,at,order', ...rowsOf(ENTRIES)].join('\n')],
  ['in two logs, joined', logOf([...STRADDLED, ...RUN_TWICE]) + logOf([...BLINDS, ...BOMB_POT])],
])('%s', async (_, text) => expect(await figures(text)).toEqual(NETS));

test('a walk with no small blind', async () => {
  const walk = [BLINDS[1], `${LIA} folds`, `${BIA} folds`, `${RUI} collected 0 from pot`];
  expect(await figures(logOf(hand(1, walk)))).toEqual([nets(0, 0, 0)]);
});

test('a log that starts and ends within hands', async () => {
  expect(await figures(logOf(ENTRIES.slice(4, -2)))).toEqual([NETS[1], 'no-header', 'cut-off']);
});

test('a side bet is not passed over', async () => {
  const paid = `${RUI} paid 2.00 for the 7-2 bounty to ${LIA}`;
  expect(await figures(logOf([...STRADDLED, paid, ...RUN_TWICE]))).toEqual([NETS[1], 'unreadable']);
});

test("a log and another site's hands in one text are not dropped in silence", async () => {
  const [log, other] = [logOf(ENTRIES), fixture('bovada.txt')];
  for (const text of [log + other, other + log]) expect(await figures(text)).toContain('no-header');
});

describe('the hero', () => {
  const heroes = async (entries) =>
    (await readAll(logOf(entries))).hands.map(({ hero }) => hero?.name);

  test('is who shows "your hand", in earlier hands too', async () => {
    expect(await heroes(ENTRIES)).toEqual(['Bia', 'Bia', 'Bia']);
  });

  test('is the one left when the others show other cards', async () => {
    const shows = [`${LIA} shows a 9♥.`, `${RUI} shows a 3♥, 3♠.`];
    expect(await heroes([...STRADDLED, ...shows])).toEqual(['Bia']);
  });

  test('is never guessed, and can be named', async () => {
    const files = [logOf(STRADDLED)];
    expect((await review({ files })).warnings).toContainEqual(
      expect.objectContaining({ code: 'hero-unknown' }),
    );
    expect((await review({ files, hero: 'Lia' })).cash[0].net).toBe(3);
  });
});

test("a tournament's chips are no cash", async () => {
  const log = logOf([`The player ${BIA} is in the tournament with a stack of 50.`, ...RUN_TWICE]);
  expect(await review({ files: [log] })).toMatchObject({ cash: [], tournaments: [{ chips: 50 }] });
});

test('an amount that cannot be read spoils only its hand', async () => {
  const log = logOf(ENTRIES).replace('a big blind of 1.00', 'a big blind of 1.00001');
  expect(await figures(log)).toEqual([NETS[0], NETS[2], 'unreadable']);
});

test('chips are not taken for any currency, and a warning says so', async () => {
  expect(await review({ files: [logOf(ENTRIES)] })).toMatchObject({
    cash: [{ currency: null, net: 54 }],
    warnings: [{ code: 'chips-unpriced', details: { count: 3 } }],
  });
});

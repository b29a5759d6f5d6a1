// Pastes as players bring them: what is read, and what is said of the rest.
import { describe, expect, test } from 'vitest';
import { readPrizes, readStacks } from '../../api/tables.js';
import { explain } from '../../api/errors.js';

const said = ({ warnings }) =>
  warnings.map(({ code, details }) => [
    code.replace('table-', ''),
    details.token ?? details.column,
  ]);
const refusal = (code, details = {}) =>
  expect.objectContaining({ code, details: expect.objectContaining(details) });
const playersOf = ({ names, stacks }) => names.map((name, at) => `${name}=${stacks[at]}`).join(' ');

describe('stacks', () => {
  test.each([
    '1\tAna\t52,000 (26 BB)\n2\tBia\t31,500 (15.5 BB)',
    '1\tAna 52,000\n2\tBia 31,500',
    '14 Ana 52k\n15 Bia 31,5k',
    '🥇 Ana 52000\n🥈 Bia 31500',
    '1️⃣ *Ana* 52000🔥\n2️⃣ *Bia* 31500',
    'Table 1 Seat 3 Ana 52000\nTable 1 Seat 4 Bia 31500',
    'Seat\u00a01:\u00a0Ana\u00a0(52000\u00a0in\u00a0chips)\nSeat 2: Bia (31 500 in chips)',
    '[21:03, 25/12/2026] Ana: 52k\n[21:03, 25/12/2026] Bia: 31,5k',
    '25/12/2026 21:03 - Ana: tô com 52 mil\n25/12/2026 21:04 - Caio: Bia 31.500',
    'Ana, [25.12.2026 21:03]\n52k\n\nBia, [25.12.2026 21:04]\n31,5k',
    '\x1b[1mAna\x1b[0m 52000\nBia \x1b[32m31500\x1b[0m',
    'Ana 52k, Bia 31,5k',
    'Ana: 52000; Bia: 31500',
    'Ana 52000 Bia 31500',
    '1. Ana 52000 2. Bia 31500',
    '52000 - Ana\n31500 - Bia',
    'Ana 52 000\nBia 31 500',
    'Ana,52,000\nBia,31,500',
    'Ana.....52000\nBia-31500',
    'Ana 26 BB (52000)\nBia 15 big blinds (31500)',
    'Player,Stack\nAna,5.2E+04\nBia,31500',
    'Nome;Fichas (mil)\nAna;52\nBia;31,5',
    'Rank\nPlayer\nChips\n1\nAna\n52,000\n2\nBia\n31,500',
    'Ana\tBia\n52000\t31500',
    'Player\tStack\tPlayer\tStack\nAna\t52000\tBia\t31500',
    'Player\tChips\n1\tAna\t52000\n2\tBia\t31500',
    'Rank  Player  Country   Chips\n1     Ana     Brazil   52,000\n2     Bia              31,500',
    '┌─────┬─────┐\n│ Ana │ 52000 │\n│ Bia │ 31500 │\n└─────┴─────┘',
  ])('reads %j with nothing to report', (text) => {
    expect(readStacks(text)).toEqual({
      names: ['Ana', 'Bia'],
      stacks: [52000, 31500],
      warnings: [],
    });
  });

  test.each([
    ['Silva, Ana 52,500\nLima, Bia 31,000', 'Silva, Ana=52500 Lima, Bia=31000'],
    ['BOB 5000\nRON 3000\nReal 2000\nSAR 1000', 'BOB=5000 RON=3000 Real=2000 SAR=1000'],
    ['BTN 4000 SB 3000 BB 2000', 'BTN=4000 SB=3000 BB=2000'],
    ['R2D2 5000\nAgent 47 12000\n50 Cent 4000', 'R2D2=5000 Agent 47=12000 50 Cent=4000'],
    ['1 K Silva 5000\n2 Dong Ko 3000', 'K Silva=5000 Dong Ko=3000'],
    ['777: 5000; Ana: 3000', '777=5000 Ana=3000'],
  ])('keeps the names of %j', (text, players) => {
    const read = readStacks(text);
    expect([playersOf(read), read.warnings]).toEqual([players, []]);
  });

  test.each([
    ['Ana 5000\nBia 3000\nCaio 0', 'players-out', 'Caio'],
    ['Ana 5000\nCaio eliminado\nBia 3000', 'players-out', 'Caio'],
    ['Name,Stack,Status\nAna,5000,\nBia,3000,\nCaio,,out', 'players-out', 'Caio'],
    [
      'Seat 1: Ana (5000 in chips, $5 bounty)\nSeat 2: Bia (3000 in chips)',
      'text-left-out',
      '$5 bounty',
    ],
    ['Ana 5000 ▲ 8000\nBia 3000 -500', 'text-left-out', '▲ 8000'],
    ['Ana\n5000\n+200\nBia\n3000', 'text-left-out', '+200'],
    ['Ana\t5000 -9000\nBia\t3000 +100', 'text-left-out', '-9000'],
    ['Ana 5000 25\nBia 3000 15', 'column-used', '2 (5000)'],
    ['Ana\t5000\t9000\nBia\t3000\t-500', 'column-used', '2 (5000)'],
    ['14\tAna\t5000\n27\tBia\t3000', 'column-used', '3 (5000)'],
    ['Sunday Million 109\nAna 5000\nBia 3000', 'lines-skipped', 'Sunday Million 109'],
    ['Player;Stack\nAna;5000\nBia;3000\nAverage;4000', 'lines-skipped', 'Average;4000'],
    [
      '[21:03] Ana: 5000\n[21:03] Ana: volto em 5 min\n[21:04] Bia: 3000',
      'lines-skipped',
      'volto em 5 min',
    ],
    [
      'Hand #12: Level V (30/60)\nSeat 1: Ana (5000 in chips)\nSeat 2: Bia (3000 in chips)\nAna: posts small blind 30\nBia: raises 60 to 120',
      'lines-skipped',
      'Hand #12: Level V (30/60)',
    ],
  ])('says what it left out of %j', (text, code, token) => {
    const read = readStacks(text);
    expect([playersOf(read), said(read)]).toEqual(['Ana=5000 Bia=3000', [[code, token]]]);
  });

  test.each([
    ['Bigger 55\nAna 5230\nBia 3111', 'row-doubtful', 'Bigger 55'],
    ['5000\n3000\n2000\n-----\n10000', 'row-doubtful', '10000'],
    ['Ana 5000\nBia 3000\nBB: 200', 'row-doubtful', 'BB: 200'],
    ['[21:03] Ana: 5000\n[21:05] Bia: vamos deixar 200', 'row-doubtful', 'vamos deixar 200'],
    ['[21:03] Ana: 5000\n[21:05] Ana: 5500', 'name-repeated', 'Ana'],
    ['Ana 4,2M\nBia 850k\nCaio 2,65', 'stack-tiny', 'Caio 2,65'],
    ['Ana 5000, Bia 3000\nCaio 2000', 'line-split', 'Ana 5000, Bia 3000'],
    ['Ana 5000\nBia 1999 3000', 'number-in-name', 'Bia 1999 3000'],
    ['1 500\n2 300', 'first-number-is-rank', '1 500'],
    ['Ana 5000\nBia 3000\nTotal 9000', 'total-differs', 'Total 9000'],
  ])('names its doubt about %j, in both languages', (text, code, token) => {
    const read = readStacks(text);
    expect(said(read)[0]).toEqual([code, token]);
    for (const language of ['en', 'pt-BR']) {
      expect(explain(read.warnings[0], language)).toContain(`"${token}"`);
    }
  });

  test.each([
    ['Ana 5 250\nBia 3 500', [5250, 250]],
    ['Ana: 500 250\nBia: 300', [500_250, 250]],
    ['Ana 1M 200k\nBia 850k', [1e6, 2e5]],
    ['Ana 5000 + 2000\nBia 3000', [5000, 2000]],
    ['Agent 47 676 000\nBia 507 000', [47_676_000, 676_000]],
  ])('refuses %j, and names both readings', (text, readings) => {
    expect(() => readStacks(text)).toThrow(refusal('table-row-ambiguous', { line: 1, readings }));
  });

  test('refuses a number that was cut at its comma and ran into the notes', () => {
    expect(() => readStacks('Player,Stack,Notes\nAna,52,500\nBia,31,250')).toThrow(
      refusal('table-row-too-wide'),
    );
  });

  test('never takes the ranks for the stacks when the stacks cannot be read', () => {
    expect(() => readStacks('1 Ana\n2 Bia')).toThrow(refusal('table-missing'));
    expect(() => readStacks('1\tAna\t52.000pts\n2\tBia\t31.000pts')).toThrow(
      refusal('table-row-unreadable'),
    );
  });

  test.each([
    'Stacks: 5000 3000\nPrizes: 500 300',
    'Ana 5000\nBia 3000\n\n1st $500\n2nd $300',
    'Player Stack Prize\nAna 5000 500\nBia 3000 300',
    'Player,Stack\nAna,5000\nBia,3000\n\nRemaining payouts\n1st $500\n2nd $300',
  ])('finds both stacks and prizes in %j', (text) => {
    expect(readStacks(text)).toMatchObject({
      stacks: [5000, 3000],
      prizes: [500, 300],
      warnings: [],
    });
  });
});

describe('prizes', () => {
  test.each([
    '1st $1,200\n2nd–3rd $750',
    '1\t$1,200 (44%)\n2-3\t$750 (28%)',
    '1st 44% ($1,200)\n2nd & 3rd 28% ($750)',
    'Place,Prize\n1.0,1200.00\n2.0,750.00\n3.0,750.00',
    '1 - 1 200 € (44%)\n2 - 3 - 750 € (28%)',
    '1st $1,200, 2nd $750, 3rd $750',
    '1 1200\n2/3 750',
    '1º 1200\n2º, 3º 750',
    '1st − 1200\n2nd−3rd − 750',
    '1 Ana 1200\n2 Xu 750\n3 Xi 750',
    '1:1200\n2-3:750',
    '1. 1200 2. 750 3. 750',
    '🥇 $1200 🥈 $750 🥉 $750',
    'First place: Ana - $1,200\nSecond: Bia - $750\nThird: Caio - $750',
    '$1,200 - 1st\n$750 - 2nd-3rd',
    '$1,200\n$750 x 2',
    '1\n1200\n2-3\n750',
    '1st\t2nd\t3rd\n1200\t750\t750',
    '1\t1\t1200\n2\t3\t750',
    'Place;Players;Prize\n1;1;1200\n2;2;750',
    'Place\tPrize\tPlace\tPrize\n1\t1200\t3\t750\n2\t750',
    '1,200; 2 × 750',
    '5 jogadores, 3 pagos: 1.200; 2 × 750.',
    '[21:03, 25/12/2026] Ana: 1º 1,2 mil\n[21:03, 25/12/2026] Ana: 2º e 3º 750 cada',
  ])('reads %j with nothing to report', (text) => {
    expect(readPrizes(text)).toEqual({ prizes: [1200, 750, 750], warnings: [] });
  });

  test.each([
    ['1\t$109 Ticket\n2\t$40\n3\t$40', 'tickets-counted', '$109 Ticket'],
    ['1 $109 + $20 bounty\n2-3 $40', 'text-left-out', '+ $20 bounty'],
    ['1 $109 Main Event ticket\n2-3 $40', 'tickets-counted', '$109 Main Event ticket'],
    ['1st $109 + trophy\n2nd-3rd $40', 'text-left-out', '+ trophy'],
    ['1st $109\n2nd-3rd $80 ($40 each)', 'text-left-out', '$80'],
    ['1st $109\n2nd-3rd $40\nBubble $10', 'lines-skipped', 'Bubble $10'],
    ['Prize pool\n$189\n1st\n$109\n2nd-3rd\n$40', 'lines-skipped', 'Prize pool'],
  ])('says what it made of %j', (text, code, token) => {
    const read = readPrizes(text);
    expect([read.prizes, said(read)]).toEqual([[109, 40, 40], [[code, token]]]);
  });

  test.each([
    ['1st 2x $109 ticket', [109, 218]],
    ['1st $500\n2nd-3rd split $400', [400, 200]],
    ['Place;Total prize\n1;500\n2-3;400', [400, 200]],
    ['500\n200 x 3', [3, 200]],
  ])('refuses %j, and names both readings', (text, readings) => {
    expect(() => readPrizes(text)).toThrow(refusal('table-row-ambiguous', { readings }));
  });

  test('reads a printed count of over a thousand, and refuses a list that was cut short', () => {
    expect(readPrizes('500; 1.200 × 30').prizes).toHaveLength(1201);
    expect(() => readPrizes('500; 300; …; 50; 20')).toThrow(refusal('table-row-unreadable'));
  });
});

describe('limits', () => {
  test.each([
    ['table-line-too-long', () => '1,'.repeat(1_000_001)],
    ['table-line-too-long', () => 'Ana 5, '.repeat(1500)],
    ['table-too-long', () => '\n'.repeat(500_001)],
    ['table-too-many-words', () => `${'1 '.repeat(100)}\n`.repeat(25_001)],
    ['table-too-many-headers', () => 'Player;Stack\nAna;5\n'.repeat(1001)],
    ['list-too-long', () => '5 '.repeat(100_001)],
  ])('%s', (code, text) => {
    expect(() => readStacks(text())).toThrow(refusal(code));
  });
});

describe('rows that are not paid', () => {
  test.each([
    '~Caio 8k~',
    '~~Caio~~ 8k',
    'Caio ~8k~',
    'Caio 8k ❌',
    'Caio 8k❌',
    '❌ Caio 8k',
    'Caio 8k (caiu)',
    'Caio 8k - já caiu',
    'Caio 8k (busted by Ana)',
    'Caio 8k eliminado em 5º',
    'Caio (out) 8k',
    'Caio - out - 8k',
    'Caio OUT 8k',
    'Eliminado: Caio 8k',
  ])('%j is out', (line) => {
    const read = readStacks(`Ana 52k\n${line}\nBia 31k`);
    expect([playersOf(read), said(read)]).toEqual([
      'Ana=52000 Bia=31000',
      [['players-out', expect.stringContaining('Caio')]],
    ]);
  });

  test.each([
    'Player,Chips,Status\nAna,52000,Playing\nCaio,8000,Eliminated\nBia,31000,Sitting out',
    'Jogador;Fichas;Situação\nAna;52000;Ativa\nCaio;8000;Eliminado (5º)\nBia;31000;',
    'Player,Chips,Out?\nAna,52000,no\nCaio,8000,yes\nBia,31000,',
    'Player,Chips,Active\nAna,52000,✅\nCaio,8000,❌\nBia,31000,✅',
    'Player,Chips\nAna,52000\nCaio (out),8000\nBia,31000',
    'Ana 52k, Caio 8k ❌, Bia 31k',
  ])('Caio is out in %j', (text) => {
    const read = readStacks(text);
    expect([playersOf(read), said(read)]).toEqual([
      'Ana=52000 Bia=31000',
      [['players-out', expect.stringContaining('Caio')]],
    ]);
  });

  test.each([
    'Ana 52k\nCaio ~8k',
    'Ana 52k\nAll Out 8k',
    'Ana 52k\nBusted Flush 8k',
    'Ana 52k\n💀 Caio 8k',
    'Ana 52k (busted Bia)\nCaio 8k',
    'Ana 52k\nCaio 8k sitting out',
    'Player,Chips,Add-on\nAna,52000,✅\nCaio,8000,❌',
  ])('both are in: %j', (text) => {
    expect(readStacks(text).stacks).toEqual([52000, 8000]);
  });

  test('a status that is not known is quoted', () => {
    const read = readStacks('Player,Chips,Status\nAna,52000,Playing\nCaio,8000,Gone home');
    expect(said(read)).toEqual([['text-left-out', 'Gone home']]);
  });

  test.each([
    'Ana 52.000\nBia 31.000\nAdd-on 10.000',
    'Ana 52.000\nBia 31.000\nRe-entry: 10.000',
    'Ana 52.000\nBia 31.000\nRebuy duplo 20.000 fichas',
    'Jogador;Fichas\nAna;52.000\nBia;31.000\nAdd-on;10.000',
  ])('what chips cost is no player in %j', (text) => {
    const read = readStacks(text);
    expect([playersOf(read), said(read)[0][0]]).toEqual(['Ana=52000 Bia=31000', 'lines-skipped']);
  });

  test.each(['Rake;10%;R$ 300,00', 'Dealers;5%;R$ 150,00', 'Taxa da casa;;R$ 90,00'])(
    '%j under the prizes is skipped',
    (footer) => {
      const read = readPrizes(`Colocação;%;Valor\n1º;60%;R$ 1.350,00\n2º;40%;R$ 900,00\n${footer}`);
      expect([read.prizes, said(read)]).toEqual([[1350, 900], [['lines-skipped', footer]]]);
    },
  );

  test.each([
    'Ticket to Sunday Million 2027',
    'Ticket to the Big 109',
    '2027 Main Event seat',
    'Seat to the $10,000 GTD',
    'Xbox 360',
  ])('the number in %j is no prize', (prize) => {
    const read = () => readPrizes(`1st ${prize}\n2nd $50\n3rd $20`);
    expect(read).toThrow(refusal('table-prize-not-money', { line: 1 }));
  });

  test.each(['Ticket 109', 'Ticket worth 109', '$109 ticket to Sunday Million 2027'])(
    '%j is worth 109',
    (prize) => expect(readPrizes(`1st ${prize}\n2nd $50`).prizes).toEqual([109, 50]),
  );
});

test('a stack that may be either of two numbers is refused with both', () => {
  expect(() => readStacks('João 4.200k\nMaria 900k')).toThrow(
    refusal('table-row-ambiguous', { line: 1, readings: [4200, 4200000] }),
  );
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readPrizes, readStacks } from '../../api/tables.js';
import { FichaError } from '../../base/error.js';

const codes = ({ warnings }) => warnings.map(({ code }) => code);
const inputError = (code, details = {}) =>
  expect.objectContaining({ code, details: expect.objectContaining(details) });

describe('stacks', () => {
  const TABLE = { names: ['Ana', 'João Jr', 'Caio'], stacks: [5000, 3000, 2000] };

  test.each([
    'Ana 5000\nJoão Jr 3000\nCaio 2000',
    'Ana: 5k\nJoão Jr - 3 mil\nCaio=2.000 fichas',
    'Ana 5 000\nJoão Jr 3\u00a0000\nCaio 2\u202f000',
    "1. Ana 5,000\n2º João Jr 3'000\n3rd Caio 2.000\n",
    '- Ana 5000 (25 BB)\n- João Jr 3,000 15bb\n- Caio (2000)',
    'Seat 1: Ana (5,000 in chips)\nSeat 3: João Jr (3000 in chips)\nSeat 8: Caio (2000 in chips) is sitting out',
    'Ana\t5000\r\n\r\nJoão Jr\t3000\r\nCaio\t2000\r\n',
    '1\tAna\t5000\n2\tJoão Jr\t3000\n3\tCaio\t2000',
    '1st\tAna\t5000\n2nd\tJoão Jr\t3000\n3rd\tCaio\t2000',
    'Ana,5000\nJoão Jr,"3,000"\nCaio,2000',
    '\ufeffsep=;\nJOGADOR;FICHAS\n"Ana";5.000\n;\nJoão Jr;3.000,00\nCaio;2.000;;',
    'Stack,Name,Note\n5000,Ana,"two\nlines"\n3000,João Jr,\n2000,Caio,x',
    'Rank Player Chips\n1 Ana 5000\n2 João Jr 3000\n3 Caio 2000',
    'Ana, 5,000\nJoão Jr, 3,000\nCaio, 2,000',
    'Ana\n5,000\nJoão Jr\n3,000\n\nCaio\n2,000',
    'Player Stack\nAna 5000\nJoão Jr 3000\nCaio 2000',
    'Nick | Count\n--- | ---\nAna | 5000\nJoão Jr | 3000\nCaio | 2000',
    'Player\tChips\nAna\t5000\nJoão Jr\t3000\nPlayer\tChips\nCaio\t2000',
  ])('reads %j', (text) => {
    expect(readStacks(text)).toEqual({ ...TABLE, warnings: [] });
  });

  test.each([
    '5000\n3000\n1430',
    '5 000\n3 000\n1 430',
    '5000,3000,1430',
    '5,000, 3,000, 1,430',
    'Stacks:\n5000 3000 1430',
    '1 5000\n2 3000\n3 1430',
    '5000\t3000\t1430',
  ])('reads the bare amounts of %j', (text) => {
    expect(readStacks(text)).toMatchObject({ names: ['A', 'B', 'C'], stacks: [5000, 3000, 1430] });
  });

  test('takes the Stack column of a Markdown table, and says so', () => {
    const table = readStacks(
      '| # | Player | Bounty | **Stack** | Stack (BB) |\n|--:|:--|--|--|--|\n' +
        '| 1 | a\\|b | $50 | 5,000 | 25 |\n| 2 | Bia | $75 | 3,000 | 15 |',
    );
    expect(table).toMatchObject({ names: ['a|b', 'Bia'], stacks: [5000, 3000] });
    expect(table.warnings).toMatchObject([{ details: { column: '4 (Stack)' } }]);
  });

  test('asks for the column when no heading says, and takes the answer', () => {
    const text = 'Ana;5000;50\nBia;3000;75';
    expect(() => readStacks(text)).toThrow(inputError('table-column-unclear'));
    expect(() => readStacks('Ana,5,250\nBia,3,500')).toThrow(inputError('table-column-unclear'));
    expect(readStacks(text, { column: '2' }).stacks).toEqual([5000, 3000]);
    expect(readStacks(`Name;Day 1;Day 2\n${text}`, { column: 'day 2' }).stacks).toEqual([50, 75]);
    expect(() => readStacks(text, { column: '9' })).toThrow(inputError('table-column-unclear'));
  });

  test('reads UTF-16 and Windows-1252', () => {
    const text = 'Jogador\tFichas\r\nAna\t5.000\r\nJoão Jr\t3.000\r\nCaio\t2.000\r\n';
    expect(readStacks(Buffer.from(`\ufeff${text}`, 'utf16le'))).toMatchObject(TABLE);
    expect(readStacks(Buffer.from(text, 'latin1'))).toMatchObject(TABLE);
  });

  test.each([' ', '\t', ';'])('keeps names that look like anything, split by %j', (mark) => {
    const names = ['Player 2', '777', '<b>x</b>', '🦈', 'Ana', 'Ana', 'Totalitarian'];
    const text = names.map((name, at) => `${name}${mark}${500 + at}`).join('\n');
    expect(readStacks(text)).toMatchObject({ names, stacks: names.map((_, at) => 500 + at) });
  });

  test.each([
    ['Final table\nAna 5000\nJoão Jr 3000\nCaio 2000\nTotal 10000', [1, 5]],
    ['Event 12\n\nName;Stack\nAna;5000\nJoão Jr;3000\nCaio;2000\nTOTAL:;R$ 10.000', [1, 7]],
    ['Name,Stack\nAna,5000\nJoão Jr,3000\nCaio,2000\n,10000', [5]],
  ])('skips titles and totals, and says so: %j', (text, lines) => {
    const warnings = [{ code: 'table-lines-skipped', details: { lines } }];
    expect(readStacks(text)).toMatchObject({ ...TABLE, warnings });
  });

  test.each([
    ['Ana 5000\nBia\nCaio 2000', 'table-row-unreadable', 2],
    ['Ana 5000\n\nBia 3O00', 'table-row-unreadable', 3],
    ['Ana 12abc\nBia 3000', 'table-row-unreadable', 1],
    ['Ana,NaN\nBia,3000\nCaio,2000', 'table-row-unreadable', 1],
    ['Name;Stack\nNick;#DIV/0!\nBia;3000', 'table-row-unreadable', 2],
    ['Player 1 5000\nPlayer 2', 'table-row-unreadable', 2],
    ['Name,Stack,Note\nAna,5000,"a\nb"\nBia,,late', 'table-row-unreadable', 4],
    ['Name\tStack\nAna\t5000\n\nBia', 'table-row-unreadable', 4],
    ['Name,Stack\nAna,5000\nBia,3,000', 'table-row-too-wide', 3],
    ['Name,Stack,Bounty\nAna,5000,1\nBia,3,000,1', 'table-row-too-wide', 3],
    ['Name,Stack\nAna,5000\n"Bia,3000\nCaio,2000', 'table-quote-broken', 3],
    ['Ana 5000\nBia 3000 15', 'table-row-ambiguous', 2],
    ['Ana 5000\nBia 1 430', 'table-row-ambiguous', 2],
    ['Ana 5000\nBia 3000\n\n1st 500', 'table-row-ambiguous', 4],
    ['Ana 5000\nBia 3000\n\n500\n300', 'table-row-ambiguous', 4],
    ['Ana 5000\nBia -40', 'table-row-without-chips', 2],
    ['Ana;5000\nBia;-40', 'table-row-without-chips', 2],
  ])('refuses %j', (text, code, line) => {
    expect(() => readStacks(text)).toThrow(inputError(code, { line }));
  });

  test('mixes big blinds with chips only if the big blind is known', () => {
    expect(() => readStacks('Ana 25bb\nBia 3000')).toThrow(inputError('stack-units-mixed'));
    expect(readStacks('Ana 25bb\nBia 3000', { bigBlind: 200 }).stacks).toEqual([5000, 3000]);
    const headed = 'Player;Stack (BB)\nAna;25\nBia;1,500';
    expect(readStacks(headed, { bigBlind: 200 }).stacks).toEqual([5000, 300]);
  });

  test.each([
    'Ana 5000\nBia 3000\nCaio 2000\n\nPrizes\n1st $500\n2nd $300',
    'Place;Prize\n1;500\n2;300\n\nPlayer;Stack\nAna;5000\nBia;3000\nCaio;2000',
    'Player,Stack,Prize\nAna,5000,500\nBia,3000,300\nCaio,2000,',
  ])('finds the prizes beside the stacks in %j', (text) => {
    const table = readStacks(text);
    expect(table).toMatchObject({ stacks: [5000, 3000, 2000], warnings: [] });
    expect(table.prizes?.filter(Boolean)).toEqual([500, 300]);
    expect(codes(readStacks(text, { ignorePrizes: true }))).toContain('table-prizes-replaced');
  });

  test('refuses what holds no stacks', () => {
    for (const text of ['', '\n\n', 'Player,Stack\n', 'Place;Prize\n1;500']) {
      expect(() => readStacks(text)).toThrow(inputError('table-missing'));
    }
    expect(() => readStacks('PK\x03\x04\0\0')).toThrow(inputError('table-not-text'));
  });
});

describe('prizes', () => {
  test.each([
    ['1st place:  $8,000,000\n2nd place:  $5,000,000', [8e6, 5e6]],
    ['1st — $211.8k\n2nd — $150k', [211_800, 150_000]],
    ['1º lugar R$ 48.000\n2º lugar R$\u00a033.000,50', [48_000, 33_000.5]],
    ['1st - 48 000\n2nd - 1 430', [48_000, 1430]],
    ['1º lugar R$ 48.000', [48_000]],
    ['1 R$ 500', [500]],
    ['1\t500', [500]],
    ['1 500\n2 300\n3 200', [500, 300, 200]],
    ['2 500\n1 300', [2500, 1300]],
    ['1 - 500\n2 - 3 - 300 each', [500, 300, 300]],
    ['1. $500 (50%)\n2. Bia $300', [500, 300]],
    ['3rd 200\n2nd 300\n1st 500', [500, 300, 200]],
    ['500,300,200', [500, 300, 200]],
    ['383,93; 327,50', [383.93, 327.5]],
    ['500 2x100', [500, 100, 100]],
    ['500\n2x100', [500, 100, 100]],
    ['1\t$500\t50%\n2-3\t$250\t25%', [500, 250, 250]],
    ['Posição;Prêmio (R$)\n1º;500\n2º ao 3º;250\nTotal;1000', [500, 250, 250]],
    ['From,To,Payout\n1,1,500\n2,3,250', [500, 250, 250]],
    ['Place,Prize\n1,500\n2,300', [500, 300]],
  ])('reads %j', (text, prizes) => {
    expect(readPrizes(text).prizes).toEqual(prizes);
  });

  test.each(['10-18 $21.60', '10º–18º R$ 21,60', '10th to 18th: 21.60', '10-18\t21,6'])(
    '%j is nine prizes',
    (tier) => {
      const { prizes } = readPrizes(`1-9 100\n${tier}`);
      expect(prizes.slice(9)).toEqual(Array(9).fill(21.6));
    },
  );

  test('takes percentages of a pool', () => {
    const { prizes } = readPrizes('1-9 - 5%\n10th -18th - 1.2%\n19-27th - 0.65%', { pool: 1000 });
    expect([prizes.length, prizes[8], prizes[9], prizes[26]]).toEqual([27, 50, 12, 6.5]);
    expect(readPrizes('Place;%\n1;65\n2;35', { pool: 200 })).toEqual({
      prizes: [130, 70],
      warnings: [],
    });
  });

  test('asks which of several columns of numbers is the prize', () => {
    const text = '1 | 1-9 | 9 | $900,000\n10 | 10-12 | 3 | $550,000';
    expect(() => readPrizes(text)).toThrow(inputError('table-column-unclear'));
    expect(() => readPrizes(text.split('\n')[1])).toThrow(inputError('table-column-unclear'));
    expect(readPrizes(text, { prizeColumn: '4' }).prizes.slice(8)).toEqual([9e5, 55e4, 55e4, 55e4]);
  });

  test.each([
    ['1st 500\n3rd 200', 'prize-places-broken', { line: 2 }],
    ['1;500\n2-4;200\n4-6;100', 'prize-places-broken', { line: 3 }],
    ['1st 500\n2nd a ticket', 'table-row-unreadable', { line: 2 }],
    ['1st a ticket\n2nd 500', 'table-row-unreadable', { line: 1 }],
    ['1st $500 + $100 ticket\n2nd 50', 'table-row-ambiguous', { line: 1, readings: [500, 600] }],
    ['200\n300', 'prizes-rising', {}],
    ['1-999999999 5', 'list-too-long', {}],
  ])('refuses %j', (text, code, details) => {
    expect(() => readPrizes(text)).toThrow(inputError(code, details));
  });

  test('warns of mixed currencies', () => {
    expect(codes(readPrizes('1st $500\n2nd €300'))).toEqual(['currencies-mixed']);
  });
});

test.each([
  '500 300 200',
  '1st\n$500\n2nd place\n$300\n3rd\n$200',
  'Campeão: R$ 500\nVice: R$ 300\n3º: R$ 200',
  'Winner\t500\nRunner-up\t300\n3rd\t200',
  '🥇 R$ 500\n🥈 2º lugar R$ 300\n🥉 200',
  '1° 500 reais\n2° 300 reais\n3° 200 reais',
])('%j is three prizes, with no line left out', (text) => {
  expect(readPrizes(text)).toEqual({ prizes: [500, 300, 200], warnings: [] });
});

test.each(['Players left: 2', 'Level 12', 'Blinds 500/1000', 'Nível 3', 'Mesa 1', 'Buy-in $10'])(
  '%j is not a player',
  (line) => {
    expect(readStacks(`${line}\nAna 5000\nBia 3000`)).toMatchObject({
      stacks: [5000, 3000],
      warnings: [{ code: 'table-lines-skipped', details: { lines: [1] } }],
    });
  },
);

test('under a header, a name that a lobby also uses is a player', () => {
  expect(readStacks('Player,Stack\nAnte,5000\nLevel 9,3000').names).toEqual(['Ante', 'Level 9']);
});

describe("HRC's structure file", () => {
  const knockout = {
    name: 'Big PKO',
    chips: 1e6,
    prizes: { 1: 566, 3: 429, 4: 325 },
    bountyType: 'PKO',
    progressiveFactor: 0.5,
  };
  const file = (structures, folders = []) => JSON.stringify({ name: '/', folders, structures });

  test('a missing place repeats the prize before it, and bounties are owned up to', () => {
    const result = readPrizes(file([knockout]));
    expect(result.prizes).toEqual([566, 566, 429, 325]);
    expect(result.warnings).toEqual([
      {
        code: 'structure-has-bounties',
        details: { name: 'Big PKO', bountyType: 'PKO', progressive: 0.5 },
      },
    ]);
  });

  test('one of several is picked by name or number', () => {
    const text = file([knockout], [{ structures: [{ name: 'Sat', prizes: { 1: 9, 3: 9 } }] }]);
    expect(() => readPrizes(text)).toThrow(
      inputError('structure-unclear', { names: ['Big PKO', 'Sat'] }),
    );
    for (const pick of ['sat', '2']) {
      expect(readPrizes(text, { pick })).toEqual({ prizes: [9, 9, 9], warnings: [] });
    }
  });

  test.each([file([knockout]).slice(0, -9), file([]), file([{ prizes: { 1: 'x' } }])])(
    'refuses %s',
    (text) => {
      expect(() => readPrizes(text)).toThrow(inputError('structure-file-unreadable'));
    },
  );
});

test('any text gives positive amounts or a clear error', () => {
  const piece = fc.constantFrom(
    ...['Ana', 'Stack', 'Prize', 'Place', 'Total', '1st', '2', '500', '1,5', '$', '%', 'bb', '-'],
    ...['\n', '\n', '\t', ' ', '  ', ',', ';', '|', '"', '(', ')', ':', '{'],
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 20, size: 'max' }), (pieces) => {
      const text = pieces.join('');
      for (const read of [() => readStacks(text).stacks, () => readPrizes(text).prizes]) {
        let outcome;
        try {
          outcome = read()[0] > 0;
        } catch (error) {
          outcome = error instanceof FichaError && !/undefined|NaN/.test(error.message);
        }
        expect(outcome).toBe(true);
      }
    }),
    { numRuns: 3000 },
  );
}, 60_000);

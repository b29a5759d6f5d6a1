import { describe, expect, test } from 'vitest';
import { codes, column, left, read } from './testing/outcomes.js';

/** The profits, and the warnings without their common start. Rows are separated by " / ". */
async function outcome(rows: string, options = {}): Promise<[unknown[], string[]]> {
  const file = await read(rows.replaceAll(' / ', '\n'), options);
  const doubts = codes(file).map((code) => code.replace('results-', ''));
  return [column(file, 'net'), doubts.filter((code) => !/kind-assumed|rows-unread/.test(code))];
}

describe.each<[string, [string, number[], ...string[]][]]>([
  [
    'rebuys',
    [
      ['Buy-in,Rebuys,Prize / 20,10,0', [-220], 'count-or-money'],
      ['Buy-in,Rebuys,Prize / 11,11,0', [-22], 'count-or-money'],
      ['Buy-in,Rebuys,Prize / 100,$50,0 / 100,1,0', [-150, -101], 'count-or-money'],
      ['Buy-in,Rebuys,Prize / 50,2,0', [-150]],
      ['Buy-in,Rebuys ($),Prize / 20,10,0', [-30]],
      ['Buy-in,Rebuys (#),Prize / 20,10,0', [-220]],
      ['Buy-in,Rebuys,Prize,Profit / 20,10,0,-30', [-30]],
    ],
  ],
  [
    'other columns of money',
    [
      ['Buy-in,Rake,Prize / 11,1,0', [-12], 'fee-added'],
      ['Buy-in,Rake,Prize / 10,1,0', [-11]],
      ['Buy-in (incl. rake),Rake,Prize / 11,1,0', [-11]],
      ['Buy-in,Prize,Bounties / 10,0,3', [-7], 'bounties-added'],
      ['Buy-in,Prize,Bounties / 10,0,32.50', [22.5]],
      ['Buy-in,Rebuy 2,Cash out / 100,50,0', [-100], 'column-unused'],
      ['Buy-in,Entries,Prize / 100,2,0', [-100], 'column-unused'],
      ['Buy-in,Entries,Prize / 100,250,0', [-100]],
      ['Profit,Expenses / 100,20', [100], 'column-unused'],
      ['Site,Profit,,Site,Profit / A,1,,B,7', [1], 'column-unused'],
      ['Buy-in,Cost,Prize / 100,15,0', [-15], 'cost-below-buy-in'],
      ['Result,Profit / 100,100 / -50,50 / 20,70', [100, -50, 20]],
      ['Buy-in,Result,Prize / 10,45,0 / 10,1,100', [-10, 90]],
      ['Buy-in,Result / 10,0 / 10,100', [0, 100], 'no-losses'],
    ],
  ],
  [
    'a word for the sign',
    [
      ['Result,Profit / Win,100 / Loss,50', [100, -50], 'sign-from-word'],
      ['Resultado;Valor / Lucro;100 / Prejuízo;50', [100, -50], 'sign-from-word'],
      ['Won?,Profit / Yes,100 / No,50', [100, -50], 'sign-from-word'],
      ['Result,Profit / Win,100 / Loss,-50', [100, -50]],
      ['Result,Profit / Loss,50 / Loss,-20', [50, -20], 'word-differs'],
      ['Live,Profit / Yes,100 / No,50', [100, 50]],
    ],
  ],
  [
    'an amount cut at its comma',
    [
      ['Profit,Notes / $1,200 / $200,ok', [200], 'amount-split'],
      ['Buy-in,Cash out,Notes / 200,1,250 / 100,150,ok', [50], 'amount-split'],
      ['Profit,Hands,Hours / 12,50,, / 200,400,4', [200], 'amount-split'],
      ['Buy-in,Prize / $1,200 / $50,$0 / $50,$100', [-50, 50], 'amount-split'],
      ['Profit,Hands / 1,000 / 5,300', [5], 'amount-split'],
      ['Buy-in,Cash out / 100,150 / 1,200', [50, 199]],
      ['Profit / 1,200.50 / -30', [1200.5, -30]],
      ['Profit,Notes / -5,tired, left early', [-5]],
    ],
  ],
  [
    'words of deposits',
    [
      [
        'Torneio;Buy-in;Prêmio;Obs / Big 22;22;;Rakeback pagou a entrada / Depositors Special;5;;',
        [-22, -5],
      ],
      ['Tournament,Buy-in,Prize / Bonus Hunt,10,', [-10]],
      ['Stakes,Hours,Profit,Notes / 1/2,3,-80,bonus / ,,200,Deposit via Skrill', [-80]],
      ['Type,Place,Profit / Deposit,Bank,100 / Cash,Aria,-3', [-3]],
      ['Stakes,Hands,Profit,Notes / NL25,,40,Rakeback promo', [40], 'row-counted'],
      ['Type,Profit / Cash out,100 / Cash,-3', [-3]],
      ['Buy-in,Prize,Notes / 200,,Deposit', [-200], 'row-counted'],
      ['Profit,Notes / 9,deposit bonus cleared / 200,Deposit', [9], 'row-counted', 'row-left-out'],
      ['Site,Profit,, / A,1,Deposits,300', [1]],
    ],
  ],
  [
    'words of totals',
    [
      ['Event,Buy-in,Prize / Total KO,5,0 / Total KO,5,0', [-5, -5]],
      ['Site,Mood,Profit,Notes / A,average,5, / B,good,-7,total tilt', [5, -7]],
      ['Date,Site,Profit / 2026-01-01,A,1 / 2026-01-02,B,2 / 2026-01-31,Total,3', [1, 2]],
      ['Date,Profit / 2026-01-01,1 / 2026-01-02,2 / Jan 2026,3 / 2026-02-02,-5', [1, 2, -5]],
      ['Date,Profit / 2026-01-01,1 / 2026-01-02,2 / ,9', [1, 2], 'row-left-out'],
      ['Profit / 1 / 2 / 3', [1, 2, 3], 'row-counted'],
    ],
  ],
  [
    'blinds, currencies and exports',
    [
      ['Blinds,Buy-in,Cash out / 25/50,50,80', [30], 'blinds-large'],
      ['Limite;Lucro (R$) / NL25;-80', [-80], 'blinds-named'],
      ['Currency,Profit (USD) / EUR,5', [5], 'currency-differs'],
      ['2026-01-01,7 / Date,Profit / 2026-01-02,5', [5], 'rows-above'],
      ['Rede,ID do Jogo,Stake,Rake,Resultado / A,1,9,1,-9', [-10], 'rake-assumed'],
      ['Network,Game ID,Stake,Rake,Result,ReEntries/Rebuys / A,1,20,2,-64,2', [-66]],
      [
        'starttime,variant,netprofit,sharesincomings / 2026-01-01,Tournament,-5,5',
        [-5],
        'shares-assumed',
      ],
    ],
  ],
])('%s', (_, cases) => {
  test.each(cases)('%s', async (rows, profits, ...doubts) => {
    expect(await outcome(rows)).toEqual([profits, doubts]);
  });
});

test('a column that the user sets is in no doubt', async () => {
  const rows = 'Buy-in,Rebuys,Prize / 20,10,0';
  expect(await outcome(rows, { columns: { rebuyCost: 'Rebuys' } })).toEqual([[-30], []]);
  expect(await outcome(rows, { columns: { rebuys: 'Rebuys' } })).toEqual([[-220], []]);
  expect(await outcome(rows, { columns: { rebuys: null } })).toEqual([[-20], []]);
});

test.each([
  ['Profit (RUB)\n5', 'RUB'],
  ['Buy-in PEN,Prize PEN\n5,9', 'PEN'],
  ['profit_sek\n5', 'SEK'],
  ['Lucro em USDT\n5', 'USDT'],
  ['Profit (CAD)\n$5', 'CAD'],
  ['Lucro (R$)\n$5', 'USD'],
  ['Ccy,Profit\nMXN,$5', 'MXN'],
])('the currency of %j', async (text, currency) => {
  expect(column(await read(text), 'currency')).toEqual([currency]);
});

test.each(['Currency,Stake,Prize\nEUR,1,$5', 'Currency,Stake,Prize\n,$10,R$ 300'])(
  'two currencies are not added in %j',
  async (text) => {
    const file = await read(`${text}\nEUR,1,5`, { kind: 'tournament' });
    expect(left(file)).toEqual(['2 currencies-differ']);
  },
);

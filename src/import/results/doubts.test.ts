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
    'top-ups, bounties and expenses',
    [
      ['Stakes,Buy-in,Reload,Cash out / 1/2,200,100,600 / 1/2,200,200,0', [300, -400]],
      ['Stakes,Buy-in,Top up,Cash out / 1/2,$200,$100,$600 / 1/2,$200,,$0', [300, -200]],
      ['Blinds;Buy-in;Recarga;Saída / 1/2;200;100;600', [300]],
      ['Buy-in,Top-ups,Cash out / 200,2,500', [-100]],
      ['Buy-in,Rebuys,Top-up,Cash out / 200,1,50,500', [100], 'column-unused'],
      ['Buy-in,Rebuys,Top-up,Cash out / 20,$20,5,50', [10], 'column-unused'],
      ['Buy-in,Prize,KO winnings / $100,$300,$50 / $100,$0,$25', [250, -75]],
      ['Buy-in,Prize,KOs won ($),Travel / 100,300,50,0 / 100,0,25,25', [250, -100]],
      ['Buy-in;Prêmio;KOs;Ganhos com KO / 100;0;3;75', [-25]],
      ['Buy-in,Prize,Travel,Hotel / 100,0,25,80', [-125], 'column-unused'],
    ],
  ],
  [
    'counts of entries and games',
    [
      ['Buy-in;Prêmio;Nº de entradas / 100;0;3 / 100;250;1', [-300, 150]],
      ['Buy-in,Prize,# of buy-ins / 100,0,3', [-300]],
      ['Buy-in,Prize,Entries / 10,0,9 / 10,0,6', [-10, -10], 'column-unused'],
      ['Qtd;Buy-in;Premiação / 10;5;80 / 12;5;70', [30, 10], 'buy-in-multiplied'],
      ['Games,Buy-in,Winnings / 10,$5,$80', [30], 'buy-in-multiplied'],
      ['Games,Buy-ins,Winnings / 10,$50,$80', [30], 'column-unused'],
      ['Games,Total buy-in,Winnings / 10,$50,$80', [30], 'rows-summed'],
      ['Games,Buy-in,Cash out / 3,50,80', [30], 'column-unused'],
    ],
  ],
  [
    'the price of a rebuy',
    [
      ['Buy-in;Rebuys;Valor rebuy;Add-on;Prêmio / 50;2;30;50;0 / 50;0;30;50;600', [-160, 500]],
      ['Buy-in,Rebuys,Rebuy price,Prize / 50,2,30,0 / 50,1,,0', [-110, -100]],
      [
        'Buy-in;Rebuys;Valor do rebuy;Prêmio / 50;2;30;0 / 50;3;30;0',
        [-110, -140],
        'price-or-total',
      ],
      ['Buy-in,Rebuys,Rebuy cost,Prize / 50,2,60,0 / 50,1,30,0', [-110, -80]],
      ['Buy-in,Rebuys,Rebuy cost,Prize / 50,2,100,0', [-150]],
      ['Buy-in,Rebuys,Rebuy cost,Prize / 50,2,70,0', [-120], 'price-or-total'],
      ['Buy-in,Rebuys,Rebuy cost,Prize / 50,1,50,0 / 50,1,,0', [-100, -50], 'column-unused'],
      ['Buy-in,Add-on,Add-on price,Prize / 50,yes,30,0 / 50,no,30,0', [-80, -50]],
    ],
  ],
  [
    'columns that were not read',
    [
      ...['Massage', 'Table charge', 'Seguro', 'Last longer', 'Extra', '%', '', 'Time ($)'].map(
        (header): [string, number[], string] => [
          `Buy-in;${header};Prize / 100;15;0`,
          [-100],
          'column-unused',
        ],
      ),
      ['Total cost,Prize,Side pot / 100,0,$20 each', [-100], 'column-unused'],
      ['Buy-in,Prize,Seat / 100,0,$530', [-100], 'column-unused'],
      [
        '#,Buy-in,Prize,Place,Field size,Tournament ID / 1,10,0,45,300,77 / 2,5,0,9,90,81',
        [-10, -5],
      ],
      ['Buy-in,Prize,Running total,ROI %,$/hr,Prize pool / 10,0,-$10,-100%,-$5,$900', [-10]],
      ['Buy-in;Prêmio;Saldo (R$);Posição final;Nº de jogadores / 10;0;990;12;80', [-10]],
      ['Buy-in,Prize,Total / 10,0,-10 / 10,50,40', [-10, 40]],
      ['Profit,Massage / -5,15', [-5]],
    ],
  ],
  [
    'money told in a note',
    [
      ['Buy-in,Prize,Notes / 100,0,3 bullets', [-100], 'note-unused'],
      ['Buy-in;Prêmio;Obs / 100;0;fiz rebuy', [-100], 'note-unused'],
      ['Buy-in,Prize,Notes / 100,0,$40 in bounties', [-100], 'note-unused'],
      ['Event,Buy-in,Prize / Daily (2 bullets),100,0', [-100], 'note-unused'],
      ['Event,Buy-in,Prize,Notes / $11 Rebuy,11,0,no rebuys; 1 bullet; 250 entries', [-11]],
      ['Buy-in,Rebuys,Prize,Notes / 100,2,0,3 bullets', [-300]],
      ['Profit,Notes / -300,3 bullets', [-300]],
    ],
  ],
  [
    'a row with no sign of play',
    [
      ['Descrição;Resultado / Pix pro site;500 / Cash NL50;120', [120], 'row-left-out'],
      ['Descrição;Resultado / Mandei;500 / Cash NL50;120 / NL50;-5', [500, 120, -5], 'row-counted'],
      ['Site,Hours,Profit / Skrill,,500 / Aria,3,120 / Aria,2,-50', [500, 120, -50], 'row-counted'],
      ['Type,Buy-in,Prize / Sent,500, / MTT,10, / MTT,20,', [-500, -10, -20], 'row-counted'],
      ['Notes,Profit / tired,500 / ran well,-20 / NL50,7', [500, -20, 7]],
    ],
  ],
  [
    'a plain amount',
    [
      [
        'Description,Amount / Deposit,500 / Cash game,120 / Cash game,-50',
        [120, -50],
        'row-left-out',
      ],
      ['Torneio;Valor / Main;100 / Mini;20', [100, 20], 'no-losses'],
      ['Stakes,W/L,Amount / 1/2,W,200 / 1/2,L,250', [200, -250], 'sign-from-word'],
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

test.each(['W/L', 'How it went', ''])('wins and losses under %j give the signs', async (header) => {
  const rows = `Site,${header},Cash / A,W,200 / B,L,250 / C,W,5 / D,BE,0`;
  const signed = [[200, -250, 5], ['sign-from-word']];
  expect(await outcome(rows, { columns: { net: 'Cash' } })).toEqual(signed);
  expect(await outcome(rows, { columns: { netBeforeFee: 3 } })).toEqual(signed);
});

test('the user chooses between the price of a rebuy and their total', async () => {
  const rows = 'Buy-in,Rebuys,Rebuy cost,Prize / 50,2,70,0';
  expect(await outcome(rows, { columns: { rebuyPrice: 3 } })).toEqual([[-190], []]);
  expect(await outcome(rows, { columns: { rebuyCost: 3 } })).toEqual([[-120], []]);
});

test('a cash-out on its own row counts where buy-ins have theirs', async () => {
  const rows = 'Type,Amount / Buy-in,-100 / Cash out,250';
  await expect(outcome(rows)).rejects.toMatchObject({ code: 'results-header-missing' });
  expect(await outcome(rows, { columns: { net: 2 } })).toEqual([[-100, 250], ['row-counted']]);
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

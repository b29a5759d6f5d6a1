import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explain } from '../../api/errors.js';
import { reviewResults } from '../../api/results.js';
import { cashBankroll } from '../../bankroll/cash.js';
import { tournamentBankroll } from '../../bankroll/tournament.js';
import { FichaError } from '../../base/error.js';
import { createLocale } from '../../i18n/locale.js';
import { resultsReport } from '../../calculators/results/report.js';

const review = (lines, options = {}) => reviewResults({ file: lines.join('\n'), ...options });
const first = async (lines, options?) => (await review(lines, options)).groups[0];
const times = (count, line) => Array(count).fill(line);

describe('cash', () => {
  test('rates are in big blinds of each session, and the downswing in money', async () => {
    const { cash, ...group } = await first([
      'Date,Blinds,Hands,Hours,Profit',
      '2026-01-05,1/2,100,2,$60',
      '2026-01-20,1/2,300,6,-$100',
      '2026-02-01,2/5,400,2,$300',
    ]);
    expect(group).toEqual({ currency: 'USD', count: 3, net: 260, tournaments: null });
    // 30, -50 and 60 bb over 1, 3 and 4 hundred hands.
    expect(cash.winRate.value).toBe(5);
    expect(cash.winRate.sd).toBeCloseTo(Math.sqrt((25 ** 2 + 65 ** 2 / 3 + 40 ** 2 / 4) / 2));
    expect(cash.hourly.value).toBe(26);
    expect(cash.worstDownswing).toEqual({
      amount: 100,
      count: 1,
      from: '2026-01-20',
      to: '2026-01-20',
      recovered: true,
    });
    expect(cash.byStake).toMatchObject([
      { stake: [2, 2], net: -40, winRate: { value: -5 } },
      { stake: [5, 5], count: 1 },
    ]);
    expect(cash.byMonth).toMatchObject([
      { month: '2026-01', count: 2 },
      { month: '2026-02', net: 300 },
    ]);
    expect(cash.curve.map(({ net }) => net)).toEqual([0, 60, -40, 260]);
    expect(cash.plan).toBeNull();
  });

  const sessions = [...times(12, 'NL50,1000,2,170'), ...times(8, 'NL50,1000,2,-160')];

  test('the bankroll is what the calculator gives for the measured rate', async () => {
    const terms = { risk: 0.01, bankroll: 900 };
    const { cash } = await first(['Stakes,Hands,Hours,Profit', ...sessions], terms);
    const typed = cashBankroll({
      winRate: 7.6,
      sd: cash.winRate.sd,
      bigBlind: 0.5,
      sample: 20_000,
      ...terms,
    });
    expect(cash.plan).toMatchObject({
      basis: 'winRate',
      recommendedMoney: typed.recommendedMoney,
    });
    expect(cash.plan.riskOfRuin).toBeCloseTo(typed.riskOfRuin, 9);
    expect(cash.plan.doubt.riskOfRuin).toBeCloseTo(typed.doubt.riskOfRuin, 9);
  });

  test('hours or bare sessions give the same bankroll as hands', async () => {
    const lines = ['Stakes,Hands,Hours,Profit', ...sessions];
    const { minimumMoney } = (await first(lines)).cash.plan;
    for (const [basis, options] of [
      ['hourly', { columns: { hands: null } }],
      ['perSession', { columns: { hands: null, hours: null } }],
      ['winRate', { columns: { hands: null }, handsPerHour: 500 }],
    ]) {
      expect((await first(lines, options)).cash.plan).toMatchObject({
        basis,
        minimumMoney: expect.closeTo(minimumMoney, 6),
      });
    }
  });
});

describe('tournaments', () => {
  test('the ROI is on all that was paid, and the top three go with their costs', async () => {
    const { tournaments } = await first([
      'Buy-in,Rebuys,Prize',
      '10,,100',
      '10,1,60',
      '20,,50',
      '10,,15',
      '40,,0',
    ]);
    expect(tournaments).toMatchObject({
      net: 125,
      cost: 100,
      averageCost: 20,
      roi: { value: 1.25 },
      roiWithoutTopThree: -0.7,
    });
    expect(tournaments.roi.sd).toBeCloseTo(Math.hypot(77.5, 15, 5, 7.5, 90) / 2 / 20);
    expect(tournaments.roi.interval[0]).toBe(-1);
    expect(tournaments.byStake.map(({ count }) => count)).toEqual([3, 1, 1]);
  });

  test('results spread as the prizes predict need the bankroll of those prizes', async () => {
    const lines = [
      'Buy-in,Prize',
      ...[45, 27, 18].flatMap((prize) => times(23, `10,${prize}`)),
      ...times(111, '10,0'),
    ];
    const { roi, plan } = (await first(lines, { risk: 0.01 })).tournaments;
    const typed = tournamentBankroll({
      buyIn: 10,
      roi: 0.15,
      field: 9,
      prizes: [45, 27, 18],
      risk: 0.01,
    });
    expect(roi.value).toBeCloseTo(0.15, 9);
    expect(plan.minimumMoney).toBeCloseTo(typed.minimumMoney, 6);
    expect(plan.normal.minimumMoney).toBeCloseTo((typed.normal.minimumMoney * 180) / 179, 6);
  });

  test('no bankroll is enough for a loser', async () => {
    const { tournaments } = await first(['Buy-in,Prize', '10,50', ...times(11, '10,0')]);
    expect(tournaments.plan.recommendedMoney).toBeNull();
  });

  test('many buy-ins are put in bands', async () => {
    const { tournaments } = await first([
      'Buy-in,Prize',
      ...Array.from({ length: 22 }, (_, buyIn) => `${buyIn},0`),
    ]);
    expect(tournaments.byStake.map(({ stake }) => stake.join('-'))).toEqual([
      '0-0',
      '1-1',
      '2-4',
      '5-9',
      '10-19',
      '20-21',
    ]);
  });
});

describe('currencies', () => {
  const lines = [
    'Blinds;Hands;Profit',
    '1/2;100;R$ 100',
    '1/2;100;US$ 10',
    '1/2;100;R$ -20',
    '1/2;100;5 €',
  ];
  const totals = ({ groups }) => groups.map(({ currency, net }) => `${currency} ${net}`);

  test('stay apart unless a rate is given, which leaves big blinds as they were', async () => {
    expect(totals(await review(lines))).toEqual(['BRL 80', 'EUR 5', 'USD 10']);
    const joined = await review(lines, { currency: 'R$', rates: { usd: 5, GBP: 7 } });
    expect(totals(joined)).toEqual(['BRL 130', 'EUR 5']);
    expect(joined.groups[0].cash.winRate.value).toBe(15);
    expect(joined.rates).toEqual({ USD: 5 });
    expect(joined.warnings).toContainEqual({
      code: 'results-rate-unused',
      details: { currency: 'GBP' },
    });
  });

  test('unmarked amounts join a currency only if it is most of the file', async () => {
    expect(totals(await review(['Profit', '$1', '$2', '4']))).toEqual(['USD 7']);
    expect(totals(await review(['Profit', '$1', '2', '4']))).toEqual(['null 6', 'USD 1']);
    expect(totals(await review(['Profit', '$1', '2', '4'], { currency: 'BRL' }))).toEqual([
      'BRL 6',
      'USD 1',
    ]);
  });

  test.each([{ rates: { USD: 5 } }, { bankroll: 100 }])(
    '%j needs to know its currency',
    async (options) => {
      await expect(review(lines, options)).rejects.toThrow(/needs currency/);
    },
  );
});

describe('blinds in another currency than the profit', () => {
  const rows = ['Limite;Mãos;Lucro (R$)', '$0,25/$0,50;1000;108', '$0,25/$0,50;1000;-54'];
  const warned = ({ warnings }) =>
    warnings.map((warning) => explain(warning, 'en')).filter((text) => /blinds/.test(text));

  test('give no win rate without an exchange rate', async () => {
    const result = await review(rows);
    expect(result.groups).toMatchObject([{ currency: 'BRL', net: 54, cash: { winRate: null } }]);
    expect(warned(result)).toEqual([expect.stringMatching(/"USD" and profit in "BRL"/)]);
  });

  test.each([
    { rates: { USD: 5.4 } },
    { currency: 'BRL', rates: { USD: 5.4 } },
    { currency: 'USD', rates: { BRL: 1 / 5.4 } },
    { currency: 'EUR', rates: { USD: 0.9, BRL: 1 / 6 } },
  ])('give the same one with %j', async (options) => {
    const result = await review(rows, options);
    expect(result.groups[0].cash.winRate.value).toBeCloseTo(1, 5);
    expect(warned(result)).toEqual([]);
  });

  test('lend theirs to an unmarked profit, with a warning if another was chosen', async () => {
    const unmarked = ['Stakes,Hands,Profit', '$1/$2,100,50'];
    expect((await review(unmarked)).groups[0].currency).toBe('USD');
    expect(warned(await review(unmarked, { currency: 'BRL' }))).toHaveLength(1);
  });
});

test('whatever the cells hold, every row is accounted for and every figure can be printed', async () => {
  const amount = fc.oneof(
    fc.nat(300).map(String),
    fc.constantFrom('', '-', '0', '0.001', '-5', '1e14', 'x', '€3'),
  );
  const row = fc.tuple(
    fc.constantFrom('Cash', 'MTT', 'Cash', 'MTT', 'Saque'),
    fc.constantFrom('1/2', 'NL2', ''),
    amount,
    amount,
    amount,
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(row, { minLength: 1, maxLength: 90, size: 'max' }),
      fc.constantFrom('Prize', 'Profit'),
      async (rows, last) => {
        const result = await review([
          `Type,Blinds,Hands,Buy-in,${last}`,
          ...rows.map(String),
        ]).catch((error) => error);
        if (result instanceof FichaError) return;
        expect(
          result.groups.reduce((count, group) => count + group.count, result.skipped.length),
        ).toBe(rows.length);
        expect(JSON.parse(JSON.stringify(result))).toEqual(result);
        for (const lang of ['en', 'pt-BR']) {
          const texts = [
            resultsReport(result, createLocale(lang)),
            result.warnings.map((warning) => explain(warning, lang)),
          ];
          expect(JSON.stringify(texts)).not.toMatch(/NaN|Infinity|undefined|null|-0[.,]00(?!\d)/);
        }
      },
    ),
    { numRuns: 120 },
  );
});

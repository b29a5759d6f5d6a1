import { expect, test } from 'vitest';
import { reviewResults } from '../../api/results.js';
import { cashBankroll } from '../../bankroll/cash.js';

const review = (lines, options = {}) => reviewResults({ file: lines.join('\n'), ...options });
const times = (count, line) => Array(count).fill(line);

test('results split by venue and game, whatever the case or accents', async () => {
  const { groups } = await review([
    'Venue,Game,Hours,Profit',
    ',,1,5',
    'Aria,NLH,2,100',
    'São João,PLO,4,-40',
    'sao joao,NLH,4,120',
  ]);
  expect(groups[0].cash.byVenue).toMatchObject([
    { name: 'São João', count: 2, net: 80, hourly: { value: 10 } },
    { name: 'Aria', net: 100 },
    { name: null, net: 5 },
  ]);
  expect(groups[0].cash.byGame.map(({ name, net }) => `${name} ${net}`)).toEqual([
    'NLH 220',
    'PLO -40',
    'null 5',
  ]);
});

test('the rarest of very many venues share a row, and nothing is lost', async () => {
  const rows = Array.from({ length: 130 }, (_, at) => `Club ${at},10,0`);
  const { byVenue } = (await review(['Venue,Buy-in,Prize', ...rows])).groups[0].tournaments;
  expect([byVenue.length, byVenue.at(-1)]).toMatchObject([101, { name: null, net: -300 }]);
});

const LEDGER = [
  'Date,Type,Profit',
  '2026-01-01,Cash,$-30',
  '2026-01-01,Deposit,$500',
  '2026-01-02,Withdrawal,$100',
  '2026-01-02,Cash,$80',
  '2026-01-03,Deposit,R$1000',
];

test('each currency has its own bankroll, until a rate joins them', async () => {
  const { groups, bankrolls, warnings } = await review(LEDGER);
  expect(groups).toMatchObject([{ currency: 'USD', count: 2, net: 50 }]);
  expect(bankrolls).toMatchObject([
    { currency: 'USD', deposits: 500, withdrawals: -100, results: 50, balance: 450 },
    { currency: 'BRL', balance: 1000 },
  ]);
  expect(bankrolls[0].curve.map(({ balance }) => balance)).toEqual([0, 500, 470, 550, 450]);
  expect(warnings.map(({ code }) => code)).toContain('results-currencies-apart');

  const joined = await review(LEDGER, { currency: 'BRL', rates: { USD: 5 } });
  expect(joined.bankrolls).toMatchObject([{ currency: 'BRL', deposits: 3500, balance: 3250 }]);
});

const cash = (repeats) => [
  'Stakes,Hands,Profit,Notes',
  ...times(3 * repeats, 'NL50,1000,170,'),
  ...times(2 * repeats, 'NL50,1000,-160,'),
];

test.each([300, 1500, 4000, 20_000])(
  'a bankroll of %i supports the highest stake at which the calculator asks for no more',
  async (bankroll) => {
    const { winRate, supported, hands } = (await review(cash(40), { bankroll })).groups[0].cash;
    const planAt = (bigBlind) =>
      cashBankroll({ winRate: winRate.value, sd: winRate.sd, sample: hands, bigBlind });
    const highest = (needed) =>
      [0.02, 0.05, 0.1, 0.2, 0.25, 0.5, 1, 2, 5, 10].findLast(
        (blind) => needed(planAt(blind)) <= bankroll,
      );
    expect(supported.ifRateHolds.bigBlind).toBe(highest((plan) => plan.recommendedMoney));
    expect(supported.withDoubt.bigBlind).toBe(
      highest(({ doubt, buyIn }) => Math.ceil(1.2 * doubt.minimumBuyIns) * buyIn),
    );
  },
);

test('a short record, a losing one or an empty bankroll supports less', async () => {
  const supported = async (lines, bankroll?) =>
    (await review(lines, { bankroll })).groups[0].cash.supported;
  expect(await supported(cash(4))).toBeNull();
  expect(await supported(cash(4), 5000)).toMatchObject({
    ifRateHolds: { bigBlind: 1 },
    withDoubt: null,
  });
  const none = { ifRateHolds: null, withDoubt: null };
  expect(await supported(cash(4), 0)).toMatchObject(none);
  expect(await supported([...cash(4), 'NL50,1000,-2000,'], 5000)).toMatchObject(none);
});

test("the plan takes the record's own bankroll once it has a deposit, unless one is given", async () => {
  const bankrollOf = async (row, options?) =>
    (await review([...cash(4), row], options)).groups[0].cash.plan.bankroll;
  expect(await bankrollOf(',,1000,Deposit')).toBe(1760);
  expect(await bankrollOf(',,1000,Deposit', { bankroll: 50 })).toBe(50);
  expect(await bankrollOf(',,100,Rakeback')).toBeNull();
});

test('tournaments are supported up to an average buy-in', async () => {
  const rows = [...times(80, '10,0'), ...times(20, '10,70')];
  const { plan, supported } = (await review(['Buy-in,Prize', ...rows], { bankroll: 1000 }))
    .groups[0].tournaments;
  const { buyIn } = supported.ifRateHolds;
  expect(buyIn * plan.recommendedBuyIns).toBeLessThanOrEqual(1000);
  expect((buyIn + 0.01) * plan.recommendedBuyIns).toBeGreaterThan(1000);
});

test('live and online stakes together support what the same big blinds at one stake do', async () => {
  const sessions = (stakes, bigBlind) =>
    [150, -100, 120, -110].flatMap((won) => times(5, `${stakes},4,${won * bigBlind}`));
  const supported = async (...rows) =>
    (await review(['Stakes,Hours,Profit', ...rows.flat()], { bankroll: 9000 })).groups[0].cash
      .supported;
  const mixed = await supported(sessions('NL10', 0.1), sessions('NL10', 0.1), sessions('2/5', 5));
  expect(mixed).toEqual(await supported(...times(3, sessions('1/2', 2))));
  // 15 bb a session with a variance of 14,771 needs 1,475 bb, and a fifth more.
  expect(mixed).toMatchObject({ buyIns: 18, ifRateHolds: { bigBlind: 5 } });
});

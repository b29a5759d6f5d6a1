import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../base/random.js';
import { cashBankroll } from './cash.js';
import { normalTail } from './normal.js';
import { parseBigBlind, parseBuyIn } from './notation.js';
import { brownianRuin, expectSound, frequency, normals, tolerance } from './testing/play.js';

const codes = ({ warnings }) => warnings.map(({ code }) => code);

describe('the requirement', () => {
  test('5 bb/100 at sd 80 and 1% needs 2,947 bb, and 36 buy-ins with the buffer', () => {
    const plan = cashBankroll({ winRate: 5, sd: 80, risk: 0.01 });
    expect(plan.minimumBigBlinds).toBeCloseTo(2947.3, 1);
    expect(plan).toMatchObject({ recommendedBuyIns: 36, recommendedMoney: 3600, warnings: [] });
  });

  test('NL5 needs 125', () => {
    const plan = cashBankroll({ winRate: 6, sd: 90, risk: 0.05, bigBlind: 0.05, bankroll: 150 });
    expect(plan.minimumBigBlinds).toBeCloseTo(2022.1, 1);
    expect(plan).toMatchObject({ recommendedMoney: 125, withdrawable: 25, moveDownAt: 62.5 });
  });

  test('float noise never adds a buy-in', () => {
    for (let buyIns = 5; buyIns <= 200; buyIns += 5) {
      const risk = Math.exp((-2 * 5 * buyIns * 100) / 80 ** 2);
      expect(cashBankroll({ winRate: 5, sd: 80, risk }).recommendedBuyIns).toBe((buyIns * 6) / 5);
    }
  });

  test.each([0, -3])('no bankroll is enough at %d bb/100', (winRate) => {
    const plan = cashBankroll({ winRate, sd: 80, bankroll: 1e6 });
    expect(plan).toMatchObject({ minimumBuyIns: null, recommendedMoney: null, riskOfRuin: 1 });
    expect(codes(plan)).toEqual(['not-a-winner']);
  });

  test('without variance one buy-in is still needed, and less than one is ruin', () => {
    const plan = cashBankroll({ winRate: 5, sd: 0, bankroll: 99 });
    expect(plan).toMatchObject({ minimumBuyIns: 1, recommendedBuyIns: 1, riskOfRuin: 1 });
  });

  test.each([{ risk: 0 }, { risk: 1 }, { sd: -1 }, { bigBlind: 0 }, { bankroll: -1 }])(
    '%o is refused',
    (bad) => expect(() => cashBankroll({ winRate: 5, sd: 80, ...bad })).toThrow('out-of-range'),
  );

  test('caution, rakeback and withdrawals change the rate that is planned on', () => {
    const plan = cashBankroll({
      ...{ winRate: 5, preset: 'holdem', bigBlind: 0.5, cautious: true },
      ...{ rake: 10, rakeback: 0.3, withdrawal: 200, volume: 20_000 },
    });
    expect(plan.planned).toEqual({ winRate: 4 + 3 - 2, sd: 88, profit: 2.5 });
    expect(plan.minimumBuyIns).toBeCloseTo(cashBankroll({ winRate: 5, sd: 88 }).minimumBuyIns, 9);
  });

  test('every figure is finite, and every risk a probability', () => {
    const rate = (min, max) => fc.double({ min, max, noNaN: true });
    const options = fc.record({
      winRate: rate(-1000, 1000),
      sd: rate(0, 10_000),
      risk: rate(1e-300, 0.999),
      bankroll: rate(0, 1e15),
      sample: fc.integer({ min: 1, max: 1e9 }),
    });
    fc.assert(
      fc.property(options, (given) => expectSound(cashBankroll(given))),
      { numRuns: 300 },
    );
  });
});

describe('against simulation', () => {
  const tries = 8000;
  const [normal, random] = [normals(1), new Random(1)];
  // Steps of 40,000 hands: the bridge makes their length immaterial.
  const ruined = (bankroll, winRate) =>
    brownianRuin(bankroll, { mean: winRate * 400, sd: 80 * 20, steps: 300 }, normal, random);

  test('the minimum has the risk that was asked for', () => {
    const { minimumMoney } = cashBankroll({ winRate: 5, sd: 80, risk: 0.1 });
    const seen = frequency(tries, () => ruined(minimumMoney, 5));
    expect(Math.abs(seen - 0.1)).toBeLessThan(tolerance(0.1, tries));
  });

  test('the risk with doubt is that of a player whose true rate is drawn from the sample', () => {
    const { doubt } = cashBankroll({ winRate: 5, sd: 80, bankroll: 2000, sample: 40_000 });
    const seen = frequency(tries, () => ruined(2000, 5 + 4 * normal()));
    expect(Math.abs(seen - doubt.riskOfRuin)).toBeLessThan(tolerance(seen, tries));
    expect(doubt.chanceOfWinning).toBeCloseTo(0.89435, 5);
    expect(doubt.minimumBuyIns).toBeNull();
  });

  test('half Kelly, resized all the time, halves one bankroll in eight', () => {
    const { money, chanceOfHalving } = cashBankroll({ winRate: 5, sd: 80 }).kelly[1];
    // With the stake in proportion to the bankroll, its logarithm is Brownian.
    const growth = {
      mean: 400 * (5 / money - (80 / money) ** 2 / 2),
      sd: 1600 / money,
      steps: 100,
    };
    const seen = frequency(tries, () => brownianRuin(Math.LN2, growth, normal, random));
    expect(Math.abs(seen - chanceOfHalving)).toBeLessThan(tolerance(seen, tries));
  });
});

test('10,000 hands at sd 80 leave 15.7 bb/100 of doubt', () => {
  expect(cashBankroll({ winRate: 5, sd: 80, sample: 10_000 }).doubt.margin).toBeCloseTo(15.68, 2);
});

test('the minimum with doubt has the accepted risk with doubt', () => {
  const options = { winRate: 6, sd: 90, sample: 100_000 };
  const bankroll = cashBankroll(options).doubt.minimumMoney;
  expect(cashBankroll({ ...options, bankroll }).doubt.riskOfRuin).toBeCloseTo(0.05, 9);
});

test('the curves of ruin run from one buy-in past the given bankroll', () => {
  const { ruinCurve, doubt } = cashBankroll({ winRate: 5, sd: 80, bankroll: 9000, sample: 1e5 });
  expect([ruinCurve[0].bankroll, ruinCurve.at(-1).bankroll]).toEqual([100, 9000]);
  for (const { bankroll, risk } of ruinCurve)
    expect(risk).toBeCloseTo(Math.exp(-bankroll / 640), 12);
  expect(doubt.ruinCurve.at(-1).risk).toBe(doubt.riskOfRuin);
});

test('far tails of the normal keep their digits', () => {
  expect(normalTail(4) / 3.167124183311998e-5).toBeCloseTo(1, 10);
  expect(normalTail(10) / 7.619853024160527e-24).toBeCloseTo(1, 10);
});

test('stakes are read as players write them', () => {
  const blinds = ['$0,02/$0,05', '0.05', 'NL5', '5nl', 'PLO 5'];
  expect(blinds.map((text) => parseBigBlind(text, 'bigBlind'))).toEqual(Array(5).fill(0.05));
  expect(parseBuyIn('$10+$1', 'buyIn')).toEqual({ buyIn: 11, fee: 1 });
  expect(parseBuyIn('12.5+2+10.5', 'buyIn')).toEqual({ buyIn: 25, fee: 2 });
  expect(() => parseBigBlind('5/2', 'bigBlind')).toThrow('stake-unreadable');
  expect(() => parseBuyIn('10+', 'buyIn')).toThrow('stake-unreadable');
});

describe('live play', () => {
  const live = { per: 'hour', winRate: 18, sd: 200, bigBlind: 2, bankroll: 3000 };

  test('an hour of 25 hands gives the plan of the same rates per 100 hands', () => {
    const both = { rakeback: 0.1, withdrawal: 500 };
    const hourly = cashBankroll({ ...live, ...both, rake: 10, volume: 80, sample: 400.4 });
    const hands = { per: undefined, winRate: 36, sd: 200, rake: 20, volume: 2000, sample: 10_010 };
    const counted = cashBankroll({ ...live, ...both, ...hands });
    expect(hourly.planned.winRate).toBe(18 + 1 - 6.25);
    expect(hourly.minimumMoney).toBeCloseTo(counted.minimumMoney, 6);
    expect(hourly.doubt.riskOfRuin).toBeCloseTo(counted.doubt.riskOfRuin, 9);
    expect(hourly.doubt.margin).toBeCloseTo(counted.doubt.margin / 2, 9);
  });

  test('doubts a rate that is large beside its swings, and refuses what is per 100 hands', () => {
    expect(codes(cashBankroll(live))).toEqual([]);
    expect(codes(cashBankroll({ ...live, winRate: 100 }))).toEqual(['live-rate-implausible']);
    expect(codes(cashBankroll({ ...live, winRate: 100, per: 'session' }))).toEqual([]);
    expect(() => cashBankroll({ ...live, sd: undefined, preset: 'plo' })).toThrow(
      'options-conflict',
    );
    expect(() => cashBankroll({ ...live, bigBlind: undefined })).toThrow('option-missing');
  });
});

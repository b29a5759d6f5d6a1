import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectSound, frequency, prizeDraws, swingsOf, tolerance } from '../testing/play.js';
import { tournamentBankroll } from '../tournament.js';
import { tournamentVariance } from './tournament.js';

const prizes = [45, 27, 18];
const sitAndGo = { buyIn: 11, fee: 1, roi: 0.15, field: 9, prizes };
const headsUp = { buyIn: 55, fee: 5, roi: 0.04, field: 2, prizes: [100] };
const usual = tournamentVariance({ ...sitAndGo, tournaments: 200, bankroll: 110 });
const codes = ({ warnings }) => warnings.map(({ code }) => code);

/** Two margins are four standard errors. */
const expectNear = ({ value, margin }, truth, slack = 0) =>
  expect(Math.abs(value - truth)).toBeLessThanOrEqual(2 * margin + slack);

/** The exact chance of each bankroll after so many sit-and-gos. One below `floor` plays no more. */
function convolve(bankroll, count, floor = -Infinity) {
  const place = (11 * 1.15) / 90;
  const outcomes = [[0, 1 - 3 * place], ...prizes.map((prize) => [prize, place])];
  let chances = new Map([[bankroll, 1]]);
  for (let played = 0; played < count; played++) {
    const next = new Map();
    for (const [money, chance] of chances) {
      for (const [prize, share] of outcomes) {
        const after = money < floor ? money : money - 11 + prize;
        next.set(after, (next.get(after) ?? 0) + chance * share);
      }
    }
    chances = next;
  }
  const expected = (valueOf) =>
    [...chances].reduce((total, [money, chance]) => total + chance * valueOf(money), 0);
  return { expected, below: (limit) => expected((money) => Number(money < limit)) };
}

describe('against the exact convolution', () => {
  test('the mean, the sd, the bands and the chance of a loss', () => {
    const { expected, below } = convolve(0, 200);
    expect(usual.mean).toBeCloseTo(expected(Number), 8);
    expect(usual.sd ** 2).toBeCloseTo(
      expected((money) => (money - 330) ** 2),
      5,
    );
    expectNear(usual.chanceOfLoss, below(0));
    usual.percentiles.forEach((share, at) => {
      const { value } = usual.bands.at(-1).profits[at];
      expect(below(value)).toBeLessThan(share + tolerance(share, usual.runs));
      expect(below(value + 1)).toBeGreaterThan(share - tolerance(share, usual.runs));
    });
  });

  test('ruin is being unable to pay an entry, at any point', () => {
    const { below, expected } = convolve(110, 200, 11);
    expectNear(usual.riskOfRuin, below(11));
    expectNear(usual.bands[5].riskOfRuin, convolve(110, 25, 11).below(11));
    expectNear(usual.movingDown.staying.mean, expected(Number) - 110);
    expect(usual.movingDown.staying.riskOfRuin).toEqual(usual.riskOfRuin);
    const risk = convolve(usual.minimumMoney.value, 200, 11).below(11);
    expect(Math.abs(risk - 0.05)).toBeLessThan(tolerance(0.05, usual.runs));
  });

  test('float noise decides no tie', () => {
    const tenth = { buyIn: 1.1, fee: 0.1, prizes: [4.5, 2.7, 1.8], bankroll: 11 };
    const small = tournamentVariance({ ...sitAndGo, ...tenth, tournaments: 200 });
    expect(small.riskOfRuin).toEqual(usual.riskOfRuin);
    expect(small.chanceOfLoss).toEqual(usual.chanceOfLoss);
    expect(small.movingDown.moving.riskOfRuin).toEqual(usual.movingDown.moving.riskOfRuin);
    expect(small.downswings.worst[0].length).toEqual(usual.downswings.worst[0].length);
  });
});

describe('against a plain simulation', () => {
  const tries = 5000;
  const prize = prizeDraws(7, prizes, 11, 0.15);

  test('downswings', () => {
    const swings = Array.from({ length: tries }, () => swingsOf(200, () => prize() - 11));
    const share = (test) => swings.filter(test).length / tries;
    for (const { money, chance } of usual.downswings.byDepth) {
      const seen = share(({ depth }) => depth >= money);
      expectNear(chance, seen, tolerance(seen, tries));
    }
    const median = usual.downswings.worst[0].length.value;
    expect(Math.abs(share(({ length }) => length > median) - 0.5)).toBeLessThan(0.04);
  });

  test('moving down', () => {
    const seen = frequency(tries, () => {
      let [money, stake] = [110, 1];
      for (let played = 0; played < 200 && money >= 11 * stake; played++) {
        money += stake * (prize() - 11);
        if (money <= 55) stake = 0.5;
        if (money >= 110) stake = 1;
      }
      return money < 11 * stake;
    });
    expectNear(usual.movingDown.moving.riskOfRuin, seen, tolerance(seen, tries));
  });

  test('a schedule with action sold', () => {
    const result = tournamentVariance({
      schedule: [
        { ...sitAndGo, perWeek: 4 },
        { ...headsUp, perWeek: 1, sold: 0.4, markup: 1.25 },
      ],
      weeks: 20,
    });
    expect(result).toMatchObject({ tournaments: 100, buyIn: 19.8 });
    expect(result.events[1].cost).toBe(27.5);
    expect(result.events[1].backersRoi).toBeCloseTo(1.04 / 1.25 - 1, 12);
    expect(result.mean).toBeCloseTo(80 * 1.65 + 20 * (0.6 * 57.2 - 27.5), 9);
    expect(codes(result)).toEqual(['markup-above-roi']);

    const duel = prizeDraws(8, [100], 55, 0.04);
    const totals = Array.from({ length: tries }, () => {
      let total = 0;
      for (let at = 0; at < 100; at++) total += at % 5 ? prize() - 11 : 0.6 * duel() - 27.5;
      return total;
    });
    const seen = totals.filter((total) => total < 0).length / tries;
    expectNear(result.chanceOfLoss, seen, tolerance(seen, tries));
    const variance = totals.reduce((all, total) => all + (total - result.mean) ** 2, 0) / tries;
    expect(Math.sqrt(variance) / result.sd).toBeCloseTo(1, 1);
  });
});

test('the risk for ever is the bankroll calculator’s', () => {
  const plan = tournamentBankroll({ ...sitAndGo, bankroll: 110 });
  expect(usual.forever.riskOfRuin).toBeCloseTo(plan.riskOfRuin, 10);
  expect(usual.forever.minimumMoney).toBeCloseTo(plan.minimumMoney, 8);
});

test('a player whose backers pay the whole entry cannot be ruined', () => {
  const free = { ...sitAndGo, sold: 0.9, markup: 1.12, tournaments: 50, bankroll: 0, runs: 200 };
  expect(tournamentVariance(free)).toMatchObject({
    riskOfRuin: { value: 0 },
    forever: { riskOfRuin: 0, minimumMoney: 0 },
  });
});

test('a risk too rare for the runs is flagged', () => {
  const result = tournamentVariance({ ...sitAndGo, tournaments: 10, risk: 0.001, runs: 1000 });
  expect(codes(result)).toEqual(['runs-too-few']);
});

test.each([
  [{ ...sitAndGo }, 'option-missing'],
  [{ ...sitAndGo, tournaments: 10, weeks: 2 }, 'option-needs'],
  [{ ...sitAndGo, tournaments: 10, markup: 1.1 }, 'option-needs'],
  [{ ...sitAndGo, tournaments: 10, sold: 1 }, 'out-of-range'],
  [{ schedule: [{ ...sitAndGo, perWeek: 1 }], weeks: 2, tournaments: 5 }, 'options-conflict'],
  [{ schedule: [{ ...sitAndGo, perWeek: 1000 }], weeks: 1001 }, 'out-of-range'],
  [{ schedule: [], weeks: 2 }, 'stakes-too-many'],
])('bad input %# is refused', (options, code) => {
  expect(() => tournamentVariance(options)).toThrow(code);
});

test('every figure is finite, and every risk a probability', () => {
  const rate = (min, max) => fc.double({ min, max, noNaN: true });
  const options = fc.record({
    buyIn: rate(0.01, 1e9),
    roi: rate(-1, 0.9),
    field: fc.integer({ min: 2, max: 2000 }),
    sold: rate(0, 0.99),
    markup: rate(0.5, 10),
    bankroll: rate(0, 1e15),
    tournaments: fc.integer({ min: 1, max: 100 }),
    runs: fc.constant(100),
  });
  fc.assert(
    fc.property(options, (given) => expectSound(tournamentVariance(given))),
    { numRuns: 150 },
  );
});

describe('rakeback and withdrawals', () => {
  const cashFlow = { rakeback: 0.3, withdrawal: 200, volume: 200 };
  const period = { ...sitAndGo, tournaments: 200, bankroll: 110 };

  test('move every run by the same sum, and give the risk of a bankroll plan', () => {
    const result = tournamentVariance({ ...period, ...cashFlow });
    expect(result.mean).toBeCloseTo(usual.mean + 60 - 200, 6);
    expect(result.median.value).toBeCloseTo(usual.median.value + 60 - 200, 6);
    const plan = tournamentBankroll({ ...sitAndGo, ...cashFlow, bankroll: 110 });
    expect(result.forever.riskOfRuin).toBeCloseTo(plan.riskOfRuin, 9);
    expect(usual).not.toHaveProperty('cashFlow');
  });

  test('a withdrawal does not shrink with the stake', () => {
    const sure = { buyIn: 10, roi: 0, field: 2, prizes: [10, 10], tournaments: 70 };
    const { movingDown } = tournamentVariance({ ...sure, withdrawal: 1, volume: 1, bankroll: 100 });
    expect(movingDown.chanceOfMoving.value).toBe(1);
    expect(movingDown.moving.mean.value).toBeCloseTo(-70, 6);
  });

  test('a year of a schedule has twelve withdrawals', () => {
    const year = { schedule: [{ ...sitAndGo, perWeek: 3 }], weeks: 52, runs: 100 };
    const { mean } = tournamentVariance({ ...year, withdrawal: 10 });
    expect(mean).toBeCloseTo(tournamentVariance(year).mean - 120, 6);
  });

  test('rakeback needs a fee', () => {
    expect(() => tournamentVariance({ ...period, fee: 0, rakeback: 0.3 })).toThrow(
      'rakeback-needs-fee',
    );
  });
});

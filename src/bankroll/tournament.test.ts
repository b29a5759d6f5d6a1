import { describe, expect, test } from 'vitest';
import cases from './cases/tournament-bankroll.json' with { type: 'json' };
import { bankrollLadder, bankrollMix } from './stakes.js';
import { frequency, goesBroke, normals, prizeDraws, tolerance } from './testing/play.js';
import { tournamentBankroll } from './tournament.js';

const codes = ({ warnings }) => warnings.map(({ code }) => code);
const prizes = [45, 27, 18];
const sitAndGo = { buyIn: 11, fee: 1, roi: 0.15, field: 9, prizes };

describe('one tournament', () => {
  test.each(cases)('$field entries match the reference', ({ cost, expected, ...options }) => {
    const plan = tournamentBankroll({ buyIn: cost, ...options });
    expect(plan.sd).toBeCloseTo(expected.sd, 9);
    expect(plan.minimumBuyIns).toBeCloseTo(expected.minimumBuyIns, 6);
    expect(plan.normal.minimumBuyIns).toBeGreaterThan(plan.minimumBuyIns);
    expect(plan.warnings).toEqual([]);
  });

  test('ROI and buy-ins count the fee', () => {
    const plan = tournamentBankroll({ buyIn: 11, fee: 1, roi: 0.15, sd: 1.8, risk: 0.01 });
    expect(plan.minimumBuyIns).toBeCloseTo(49.74, 2);
    expect(plan).toMatchObject({ recommendedMoney: 660, planned: { profit: 1.65 }, warnings: [] });
  });

  test('the risk is that of playing it out', () => {
    const prize = prizeDraws(1, prizes, 11, 0.15);
    const seen = frequency(20_000, () => goesBroke(200, 11, 900, () => prize() - 11));
    const { riskOfRuin } = tournamentBankroll({ ...sitAndGo, bankroll: 200 });
    // The formula is an upper bound, and within one buy-in of the truth.
    const floor = tournamentBankroll({ ...sitAndGo, bankroll: 211 }).riskOfRuin;
    expect(seen).toBeLessThan(riskOfRuin + tolerance(seen, 20_000));
    expect(seen).toBeGreaterThan(floor - tolerance(seen, 20_000));
  });

  test('the risk with doubt is the average over true ROIs', () => {
    const { doubt, sd } = tournamentBankroll({ ...sitAndGo, bankroll: 300, sample: 200 });
    const normal = normals(2);
    const risks = Array.from({ length: 8000 }, () => {
      const roi = 0.15 + (sd / Math.sqrt(200)) * normal();
      return tournamentBankroll({ ...sitAndGo, roi, bankroll: 300 }).riskOfRuin;
    });
    expect(Math.abs(risks.reduce((a, b) => a + b) / 8000 - doubt.riskOfRuin)).toBeLessThan(0.012);
  });

  test('an ROI near zero and a huge prize keep the root', () => {
    const tiny = tournamentBankroll({ ...sitAndGo, roi: 1e-7 });
    expect(tiny.minimumBuyIns / tiny.normal.minimumBuyIns).toBeCloseTo(1, 5);
    const lottery = tournamentBankroll({ buyIn: 1, roi: 0.5, field: 100_000, prizes: [100_000] });
    const rate = Math.log(20) / (lottery.minimumBuyIns - 1);
    expect((1 - 1.5e-5) * Math.exp(rate) + 1.5e-5 * Math.exp(-rate * 99_999)).toBeCloseTo(1, 13);
    expect(rate).toBeGreaterThan(1e-6);
  });

  test('a player who is always paid cannot be ruined, and nobody is paid more often', () => {
    const always = { ...sitAndGo, roi: 30 / 11 - 1, bankroll: 11 };
    expect(tournamentBankroll(always)).toMatchObject({ minimumBuyIns: 1, riskOfRuin: 0 });
    expect(() => tournamentBankroll({ ...sitAndGo, roi: 2 })).toThrow('roi-unreachable');
  });

  test.each([
    [{ sd: 2.5 }, ['sd-fits-small-fields']],
    [{ sd: 2.5, field: 1000 }, ['sd-low-for-field']],
    [{ sd: 3, field: 180 }, ['sd-low-for-field']],
    [{ sd: 1.5, field: 9, prizes }, ['sd-replaced']],
    [{ field: 9, prizes: [50, 30, 20] }, ['prizes-unlike-pool']],
    [{ sd: 1.8, roi: 1.5 }, ['roi-implausible']],
    [{ field: 180, roi: 0 }, ['not-a-winner']],
  ])('%o warns', (options, expected) => {
    expect(codes(tournamentBankroll({ buyIn: 11, roi: 0.15, ...options }))).toEqual(expected);
  });

  test('rakeback returns a share of the fee', () => {
    const plan = tournamentBankroll({ ...sitAndGo, rakeback: 0.35, withdrawal: 50, volume: 100 });
    expect(plan.planned.profit).toBeCloseTo(1.65 + 0.35 - 0.5, 12);
  });
});

describe('several stakes', () => {
  const cash = (bigBlind, winRate, volume = 1) => ({ bigBlind, winRate, sd: 90, volume });

  test('a ladder is sorted, and steps over a stake that is not beaten', () => {
    const stakes = [cash(0.25, 3), cash(0.02, 8), cash(0.1, -1), cash(0.05, 6)];
    const ladder = bankrollLadder({ stakes, bankroll: 700 });
    expect(ladder.stakes.map((rung) => [rung.moveDownAt, rung.moveUpAt, rung.standing])).toEqual([
      [null, 125, 'ready'],
      [62.5, 1225, 'ready'],
      [null, 1225, 'short'],
      [612.5, null, 'stay'],
    ]);
    expect(ladder).toMatchObject({ current: 1, next: { stake: 3, missing: 525 } });
  });

  test('stakes are pooled in money', () => {
    const mix = bankrollMix({
      stakes: [cash(0.1, 6, 30_000), cash(0.25, 3, 10_000)],
      withdrawal: 55,
    });
    const [mean, variance] = [300 * 0.6 + 100 * 0.75 - 55, 300 * 9 ** 2 + 100 * 22.5 ** 2];
    expect(mix.pooled.minimumMoney).toBeCloseTo((variance / (2 * mean)) * Math.log(20), 8);
    expect(mix.largest).toMatchObject({ stake: 1, recommendedMoney: 1225 });
  });

  test('cash and tournaments pool as they play out', () => {
    const stakes = [cash(0.05, 6, 100), { ...sitAndGo, volume: 1 }];
    const riskOf = (bankroll) => bankrollMix({ stakes, bankroll }).pooled.riskOfRuin;
    const [prize, normal] = [prizeDraws(3, prizes, 11, 0.15), normals(3)];
    const profit = () => prize() - 11 + 0.05 * (6 + 90 * normal());
    const seen = frequency(8000, () => goesBroke(150, 11, 800, profit));
    expect(seen).toBeLessThan(riskOf(150) + tolerance(seen, 8000));
    expect(seen).toBeGreaterThan(riskOf(161) - tolerance(seen, 8000));
  });
});

test.each([
  [180, 5, 6],
  [1000, 7, 10],
])('a typical structure for %i entries swings as real ones do', (field, low, high) => {
  const { sd } = tournamentBankroll({ buyIn: 11, fee: 1, roi: 0.2, field });
  expect(sd).toBeGreaterThan(low);
  expect(sd).toBeLessThan(high);
});

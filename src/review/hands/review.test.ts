import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { createLocale } from '../../i18n/locale.js';
import { reviewReport } from '../../calculators/review/report.js';
import { review } from '../../import.js';
import { callOrFold, cashBankroll, equity, explain, FichaError } from '../../index.js';
import { fixtures, madeUpHand, madeUpHands } from './testing/histories.js';

const FILES = fixtures();
const of = (names, options = {}) =>
  review({ files: [names].flat().map((name) => FILES[name]), ...options });
const codes = ({ warnings }) => warnings.map(({ code }) => code);
const equityOf = (options) => equity(options).players[0].equity;

describe('cash', () => {
  test('net, rake and positions, with the winnings in order of time', async () => {
    const { cash, heroes, warnings } = await of('cash.txt');
    expect([heroes, warnings]).toEqual([[{ site: 'ggpoker', name: 'Hero', hands: 4 }], []]);
    expect(cash).toMatchObject([
      { currency: 'USD', hands: 4, net: 2.42, winRate: 605, verdict: 'too-early' },
    ]);
    // Three quarters of one pot, and all of another.
    expect(cash[0]).toMatchObject({ rake: 0.64, jackpotFees: 0.27, plan: null });
    expect(cash[0].byPosition.map(({ position, net }) => [position, net])).toEqual([
      ['CO', 0.15],
      ['BTN', -10],
      ['SB', 7.55],
      ['BB', 4.72],
    ]);
    expect(cash[0].curve.map(({ net }) => net)).toEqual([0, 0.15, 4.87, 12.42, 2.42]);
    expect(cash[0].curve.at(-1).adjusted).toBeCloseTo(cash[0].adjusted.net, 6);
  });

  test('the rate, its sd and the bankroll are those of the plain formulas', async () => {
    const count = 1500;
    const blinds = Array.from({ length: count }, (_, at) => madeUpHand(at).net / 10);
    const mean = blinds.reduce((a, b) => a + b) / count;
    const variance = blinds.reduce((sum, won) => sum + (won - mean) ** 2, 0) / (count - 1);
    const [cash] = (await review({ files: [madeUpHands(count).text], bankroll: 300 })).cash;
    expect(cash.winRate).toBeCloseTo(100 * mean, 5);
    expect(cash.sd).toBeCloseTo(10 * Math.sqrt(variance), 5);
    expect((cash.interval[1] - cash.winRate) / (cash.sd / Math.sqrt(15))).toBeCloseTo(1.9615, 3);
    const plan = cashBankroll({ winRate: cash.winRate, sd: cash.sd, bigBlind: 0.1, bankroll: 300 });
    expect(cash.plan.recommendedMoney).toBe(plan.recommendedMoney);
    expect(cash.plan.riskOfRuin).toBeCloseTo(plan.riskOfRuin, 9);
    expect(cash.curve.length).toBeLessThanOrEqual(1000);
  });

  test.each([
    ['winner', ({ net }) => net >= 0],
    ['loser', ({ net }) => net <= 0],
  ])('a sample can show a %s', async (verdict, keep) => {
    const hands = Array.from({ length: 1800 }, (_, at) => madeUpHand(at)).filter(keep);
    const result = await review({ files: [hands.map(({ text }) => text).join('')] });
    expect(result.cash[0].verdict).toBe(verdict);
    expect(result.cash[0].plan.recommendedBuyIns === null).toBe(verdict === 'loser');
  });
});

describe('all-ins', () => {
  test('on the turn, 37 of 44 cards win a pot that is counted after rake', async () => {
    const allIn = (await of('cash.txt')).allIns.at(-1);
    expect(allIn).toMatchObject({
      players: ['QsQd', 'AhKh'],
      board: 'Qh7h2c3s',
      street: 'turn',
      pot: 19.6,
    });
    expect(allIn.expected).toBeCloseTo((19.6 * 37) / 44 - 10, 6);
    expect(allIn.luckBb).toBeCloseTo((-196 * 37) / 44, 4);
  });

  test('each pot has its own equity, and the short hand is dead in the side pot', async () => {
    const { pots, expected, runs } = (await of('cash.txt')).allIns[1];
    const main = equityOf({ players: ['KcKd', 'AsAd', 'JhJs'] });
    const side = equityOf({ players: ['KcKd', 'JhJs'], dead: 'AsAd' });
    expect([runs, pots]).toEqual([
      2,
      [
        { amount: 11.7, equity: main },
        { amount: 11.7, equity: side },
      ],
    ]);
    expect(expected).toBeCloseTo(11.7 * (main + side) - 10, 6);
  });

  test('every game opens in the equity calculator with the same answer', async () => {
    const { allIns } = await of('pokerstars-cash.txt', { tripsBeatStraight: true });
    expect(allIns.map(({ game }) => game)).toEqual(['holdem', 'shortdeck', 'omaha-hilo']);
    for (const { players, board, game, tripsBeatStraight, equity } of allIns)
      expect(equity).toBeCloseTo(equityOf({ players, board, game, tripsBeatStraight }), 12);
    expect(allIns[1].equity).toBe(1);
  });

  test('a hand that is not shown leaves the result as it was, with a warning', async () => {
    const result = await review({ files: [FILES['pokerstars-cash.txt'].replace(' [As Ks]', '')] });
    expect(result.allIns[0]).toMatchObject({
      players: ['JcJd', 'random'],
      equity: null,
      luck: 0,
      cashedOut: true,
    });
    expect(codes(result)).toContain('all-in-cards-unknown');
  });

  test('a tournament all-in opens in call or fold, with the same pot', async () => {
    const [{ table, hero, villains, pot }] = (await of('sit-and-go.txt')).allIns;
    expect(table).toMatchObject({ stacks: [600, 4500, 4000, 4400], blinds: [200, 400], ante: 25 });
    const { pots } = callOrFold({ ...table, hero, villain: villains, prizes: [50, 30, 20] });
    expect(pots.map(({ chips }) => chips)).toEqual([pot]);
  });
});

describe('tournaments', () => {
  test('a player who busts and plays on has entered twice', async () => {
    const { tournaments, tournamentTotals } = await of('pokerstars-pt.txt');
    expect(tournaments).toMatchObject([
      { entries: 2, cost: 8.8, finishes: [80, 7], prize: 12.5, net: 3.7 },
    ]);
    expect(tournamentTotals[0].roi.value).toBeCloseTo(3.7 / 8.8, 9);
  });

  test("a freeroll takes its prize's currency, and a ticket is no known prize", async () => {
    const game = FILES['sit-and-go.txt'];
    const files = [game.replaceAll('$9.00+$1.00 USD', 'Freeroll ')];
    expect((await review({ files })).tournaments).toMatchObject([
      { currency: 'USD', cost: 0, net: 40.5, roi: null },
    ]);
    const ticket = await review({ files: [game.replace('$40.50', 'a Sunday ticket')] });
    expect(ticket.tournaments).toMatchObject([{ place: 1, prize: null, net: null }]);
  });

  test('summaries join their hands in either order, and count once', async () => {
    const names = ['summaries.txt', 'pokerstars-knockout.txt'];
    const result = await of(names);
    expect(
      result.tournaments.map((t) => [t.id, t.entries, t.cost, t.place, t.bounties, t.net]),
    ).toEqual([
      ['902', 2, 22, 2, 2.5, 10.5],
      ['903', 3, 30, 14, 0, 1021.3],
      ['904', 1, 5, 9, 0, null],
      ['905', 1, 15, 3, 6, 72.2],
      ['906', 1, 3, 2, 0, 21.3],
    ]);
    expect(result.tournaments[0].prizes).toEqual([1000, 30]);
    expect(
      result.tournamentTotals.map(({ currency, count, net }) => [currency, count, net]),
    ).toEqual([
      ['USD', 3, 1053.1],
      ['EUR', 1, 72.2],
    ]);
    expect(codes(result)).toEqual(['tournament-results-unknown']);
    expect((await of([...names.toReversed(), ...names])).tournaments).toEqual(result.tournaments);
  });
});

describe('heroes and repeats', () => {
  test('a repeat counts once, and a cut-off copy does not hide the whole one', async () => {
    const text = FILES['cash.txt'];
    const result = await review({ files: [text.slice(0, 500), text, text] });
    expect(result).toMatchObject({
      hands: 4,
      duplicates: 4,
      skipped: [{ file: '#1', line: 1, reason: 'cut-off' }],
    });
    expect(result.cash[0].net).toBe(2.42);
  });

  test('a hand converted to Open Hand History repeats its original', async () => {
    const converted = FILES['open.ohh'].replace('Club', 'PokerStars').replace('11001', '2001');
    expect(await review({ files: [FILES['sit-and-go.txt'], converted] })).toMatchObject({
      hands: 4,
      duplicates: 1,
    });
  });

  test('hands with no hero count, with a warning that suggests names', async () => {
    const result = await of('two.phhs');
    expect([result.hands, result.cash]).toEqual([2, []]);
    expect(explain(result.warnings[0])).toMatch(/hero.*"Lia", "Bia", "Rui #2"/);
    expect((await of('two.phhs', { hero: 'bia' })).cash[0].net).toBe(40);
  });

  test('a name takes the place of the hero of the file', async () => {
    expect((await of('888poker.txt', { hero: ['Rui'] })).cash[0].net).toBe(-10);
    expect(codes(await of('888poker.txt', { hero: 'Nobody' }))).toEqual(['hero-not-seated']);
    expect(codes(await of(['pokerstars-cash.txt', 'sit-and-go.txt']))).toContain('heroes-mixed');
  });
});

describe('the door', () => {
  test("a browser's File is read in pieces, with progress, and can be aborted", async () => {
    const { text, net } = madeUpHands(300);
    const files = [new File([text], 'hands.txt')];
    const reports = [];
    const { cash } = await review({ files, onProgress: (progress) => reports.push(progress) });
    expect(cash[0].net).toBe(net / 100);
    expect([reports[0].done, reports.at(-1)]).toEqual([
      0,
      { stage: 'reading', done: 1, hands: 300 },
    ]);
    const stop = new AbortController();
    const onProgress = () => stop.abort('enough');
    await expect(review({ files, onProgress, signal: stop.signal })).rejects.toBe('enough');
  });

  test.each([
    ['option-missing', { files: undefined }],
    ['history-not-a-file', { files: [null] }],
    ['no-hands-found', { files: [] }],
    ['no-hands-found', { files: ['Dear diary'] }],
    ['file-too-large', { files: [{ size: 5e9, slice() {} }] }],
    ['encoding-unknown', { encoding: 'klingon' }],
    ['option-unknown', { heros: 'Bia' }],
    ['wrong-type', { hero: 7 }],
    ['option-needs', { bankroll: 100 }],
    ['bankroll-currency-unplayed', { bankroll: 100, currency: 'BRL' }],
  ])('refuses with %s', async (code, options) => {
    const error = await of(['cash.txt', 'winamax.txt'], options).catch((thrown) => thrown);
    expect(error.code).toBe(code);
    expect(error.message + explain(error, 'pt-BR')).not.toMatch(/undefined|NaN/);
  });
});

describe('damage', () => {
  const at = fc.nat(9999);
  const scrap = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.constantFrom(
      '0',
      '9'.repeat(30),
      '\n',
      '[',
      ']',
      '(',
      ')',
      '"',
      '-',
      ' Ah',
      '#',
      ':',
      '<',
      'null',
    ),
  );
  const lineWise = (change) => (text) => {
    const lines = text.split('\n');
    return change(lines, (index) => index % lines.length).join('\n');
  };
  const harm = fc.oneof(
    fc.tuple(at, fc.nat(12), scrap).map(([from, length, put]) => (text) => {
      const start = from % (text.length + 1);
      return text.slice(0, start) + put + text.slice(start + length);
    }),
    at.map((end) => (text) => text.slice(0, end % (text.length + 1))),
    at.map((line) => lineWise((lines, wrap) => lines.toSpliced(wrap(line), 1))),
    fc
      .tuple(at, at)
      .map(([a, b]) => lineWise((lines, wrap) => lines.toSpliced(wrap(a), 0, lines[wrap(b)]))),
    fc
      .tuple(at, fc.constantFrom('0', '1', '-5', '99999999999', ''))
      .map(([nth, number]) => (text) => {
        let left = nth % ((text.match(/\d+/g)?.length ?? 0) + 1);
        return text.replace(/\d+/g, (found) => (left-- === 0 ? number : found));
      }),
  );

  async function survives(file) {
    const result = await review({ files: [file] }).catch((error) => {
      if (error instanceof FichaError) return undefined;
      throw error;
    });
    if (!result) return;
    JSON.stringify(result, (key, value) => {
      if (typeof value === 'number' && !Number.isFinite(value))
        throw new Error(`${key} is ${value}`);
      return value;
    });
    const words = [
      reviewReport(result, createLocale('pt-BR'), true),
      result.warnings.map((w) => explain(w)),
    ];
    expect(JSON.stringify(words)).not.toMatch(/NaN|Infinity|undefined/);
  }

  test('damaged text never crashes the reader, nor gives a figure that is not a number', async () => {
    const damaged = fc
      .tuple(
        fc.constantFrom(...Object.values(FILES)),
        fc.array(harm, { minLength: 1, maxLength: 4 }),
      )
      .map(([text, harms]) => harms.reduce((so, far) => far(so), text));
    await fc.assert(fc.asyncProperty(damaged, survives), { numRuns: 700 });
  });

  test('nor does a damaged zip', async () => {
    const zip = zipSync({
      'a.txt': strToU8(FILES['winamax.txt']),
      'b.zip': zipSync({ c: strToU8('x') }),
    });
    const damaged = fc
      .array(fc.tuple(fc.nat(zip.length - 1), fc.nat(255)), { maxLength: 4 })
      .map((changes) => {
        const copy = zip.slice();
        for (const [index, byte] of changes) copy[index] = byte;
        return copy;
      });
    await fc.assert(fc.asyncProperty(damaged, survives), { numRuns: 250 });
  });
});

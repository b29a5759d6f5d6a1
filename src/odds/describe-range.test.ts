import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deckWithout, formatCard } from '../cards/card.js';
import { cardsOf, COMBOS, formatCombo } from '../cards/combos.js';
import { HOLDEM } from '../cards/game.js';
import { handHits } from '../cards/hits.js';
import { parseRange } from '../cards/range.js';
import { strengthOf } from '../cards/strength.js';
import { describeRange } from '../index.js';

const MADE =
  'straight-flush four-of-a-kind full-house flush straight set trips two-pair overpair top-pair pocket-below-top second-pair weak-pair ace-high nothing';
const DRAWS = 'combo-draw flush-draw open-ended gutshot backdoor-flush-draw overcards';
const LADDERS = [MADE.split(' '), DRAWS.split(' ')];

const text = (cards) => cards.map(formatCard).join('');
const weightsOf = (range) =>
  range ? parseRange(range, { field: 'range' }).weights : new Float64Array(COMBOS);
const total = (weights) => weights.reduce((sum, weight) => sum + weight, 0);
const holds = (combo, cards) => cardsOf(combo).some((card) => cards.includes(card));
function kindsOf(combo, board) {
  const { made, draws } = handHits(HOLDEM, cardsOf(combo), board);
  return [made, ...draws];
}

const cards = fc.shuffledSubarray(deckWithout(HOLDEM, []), { minLength: 8, maxLength: 8 });
const named = fc.record({ kind: fc.constantFrom(...LADDERS.flat()), plus: fc.boolean() });
const term = fc.record({
  all: fc.array(named, { minLength: 1, maxLength: 2 }),
  weight: fc.constantFrom(1, 1, 0.5, 0.25),
});
const termText = ({ all, weight }) =>
  `${all.map(({ kind, plus }) => kind + (plus ? '+' : '')).join('&')}:${weight}`;
const fits = (own, { kind, plus }) =>
  own === kind ||
  (plus && LADDERS.some((ladder) => ladder.slice(0, ladder.indexOf(kind) + 1).includes(own)));

test('a filter keeps what a look at each combo keeps, and its text reads back', () => {
  const range = fc.constantFrom('random', '30%', '22+,A2s+:0.5,KQo:0.75,98s-54s,AhKd:0.125');
  const keeps = fc.array(fc.array(term, { maxLength: 5 }), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(range, cards, keeps, (typed, [a, b, dead, ...rest], streets) => {
      const board = rest.slice(0, 2 + streets.length);
      const unblocked = weightsOf(typed).map((weight, combo) =>
        holds(combo, [dead, ...board])
          ? 0
          : streets.reduce((left, terms, at) => {
              const own = kindsOf(combo, board.slice(0, 3 + at));
              const met = terms.filter(({ all }) =>
                all.every((wanted) => own.some((kind) => fits(kind, wanted))),
              );
              return terms.length ? left * Math.max(0, ...met.map((of) => of.weight)) : left;
            }, weight),
      );
      const kept = unblocked.map((weight, combo) => (holds(combo, [a, b]) ? 0 : weight));
      const [keep, ...earlier] = streets.map((terms) => terms.map(termText)).reverse();
      const [keepFlop, keepTurn] = earlier.reverse();
      const known = { board: text(board), dead: text([dead]), hero: text([a, b]) };
      const result = describeRange({ range: typed, ...known, keep, keepFlop, keepTurn });

      expect(result.combos).toBe(total(kept));
      expect(result.blockers.blocked).toBe(total(unblocked) - total(kept));
      if (streets.flat().length > 0) expect(weightsOf(result.range).join()).toBe(kept.join());
      const only = (weights, kind) =>
        weights.map((weight, combo) => weight && weight * kindsOf(combo, board).includes(kind));
      for (const hit of [...result.hits.made, ...result.hits.draws])
        expect(weightsOf(hit.range).join()).toBe(only(kept, hit.kind).join());
      for (const { kind, blocked } of result.blockers.kinds)
        expect(blocked).toBe(total(only(unblocked, kind)) - total(only(kept, kind)));
    }),
    { numRuns: 30 },
  );
});

test('each combo has the equity and the frequency that dealing every river gives it', () => {
  const [range, hero] = ['TT+,AQs+,76s:0.5', 'JJ,AKs,KQs:0.25'];
  fc.assert(
    fc.property(cards, (some) => {
      const board = some.slice(0, 4);
      const { equity } = describeRange({ range, hero, board: text(board) });
      const dealt = new Map();
      const live = (typed) =>
        [...weightsOf(typed).entries()].filter(([combo, weight]) => weight && !holds(combo, board));
      for (const [theirs, weight] of live(range)) {
        for (const [mine, other] of live(hero).filter(([of]) => !holds(of, cardsOf(theirs)))) {
          for (const river of deckWithout(HOLDEM, [
            ...board,
            ...cardsOf(theirs),
            ...cardsOf(mine),
          ])) {
            const [a, b] = [theirs, mine].map((of) =>
              strengthOf(HOLDEM, [...cardsOf(of), ...board, river]),
            );
            const [won, all] = dealt.get(formatCombo(theirs)) ?? [0, 0];
            const share = (1 + Math.sign(a - b)) / 2;
            dealt.set(formatCombo(theirs), [won + share * weight * other, all + weight * other]);
          }
        }
      }
      const deals = total([...dealt.values()].map(([, all]) => all));
      const tenths = new Array(10).fill(0);
      for (const [won, all] of dealt.values())
        tenths[Math.min(9, Math.floor((10 * won) / all))] += all / deals;
      expect(equity.range.tenths).toEqual(tenths.map((share) => expect.closeTo(share, 9)));
      expect(equity.range.combos).toHaveLength(dealt.size);
      for (const { hand, ...figures } of equity.range.combos) {
        const [won, all] = dealt.get(hand);
        expect(figures.equity).toBeCloseTo(won / all, 9);
        expect(figures.frequency).toBeCloseTo(all / deals, 9);
      }
      expect(equity.range.equity + equity.hero.equity).toBeCloseTo(1, 9);
    }),
    { numRuns: 10 },
  );
});

describe('on K♥ 7♥ 2♣', () => {
  const flop = { range: 'KK+,QQ:0.5,AKs,AQs,87s', board: 'Kh7h2c' };

  test('top pair or better, and the flush draws', () => {
    const result = describeRange({ ...flop, keep: ['Top-Pair+,flush-draw:0,5'] });
    expect(result).toMatchObject({
      range: 'AA,AsKs,AdKd,AcKc,KsKd,KsKc,KdKc,AhQh:0.5',
      combos: 12.5,
      streets: [{ keep: ['top-pair+', 'flush-draw:0.5'], before: { combos: 22 } }],
    });
  });

  test('a street is counted before the next card is known', () => {
    const { streets } = describeRange({ ...flop, board: 'Kh7h2cAs', keepFlop: ['overpair'] });
    expect(streets.map(({ before, combos }) => [before.combos, combos])).toEqual([
      [22, 6],
      [3, 3],
    ]);
  });

  test('nothing kept, a lone combo and a hero that cannot be dealt are no errors', () => {
    expect(describeRange({ ...flop, keep: ['flush'], hero: 'AsAd' })).toMatchObject({
      range: '',
      combos: 0,
      warnings: [{ code: 'nothing-kept' }],
    });
    const lone = describeRange({ ...flop, keep: ['flush-draw'], hero: 'As Ad' });
    expect(lone.equity.range.combos).toMatchObject([{ hand: 'AhQh', frequency: 1 }]);
    const blocked = describeRange({ ...flop, keep: ['set'], hero: 'KK' });
    expect([blocked.equity, blocked.warnings[0].code]).toEqual([undefined, 'hero-blocks-all']);
  });

  test.each([
    [{ keep: ['top-pear'] }, 'kind-unknown', 'keep'],
    [{ keep: ['set&'] }, 'kind-unknown', 'keep'],
    [{ keep: ['set:50'] }, 'percent-sign-missing', 'keep'],
    [{ keep: ['set:150%'] }, 'out-of-range', 'keep'],
    [{ keep: 'set' }, 'wrong-type', 'keep'],
    [{ keep: ['set'], board: '' }, 'keep-needs-board', 'keep'],
    [{ keepTurn: ['set'] }, 'keep-needs-board', 'keepTurn'],
    [{ keep: ['set'], keepFlop: ['set'] }, 'options-conflict', 'keep'],
    [{ hero: 'AKx' }, 'range-unreadable', 'hero'],
  ])('%j is refused', (options, code, field) =>
    expect(() => describeRange({ ...flop, ...options })).toThrow(
      expect.objectContaining({ code, details: expect.objectContaining({ field }) }),
    ),
  );
});

test('"or better" follows the order of hands in short deck', () => {
  const kept = (range, board, kind, more) =>
    describeRange({ range, board, keep: [kind], game: 'shortdeck', ...more }).range;
  expect(kept('AhKh,7s7c', '9h9d7h6h', 'flush+')).toBe('AhKh');
  expect(kept('AhKh,7s7c', '9h9d7h6h', 'full-house+')).toBe('AhKh,7s7c');
  expect(kept('JsTs,7s7c', '9h8d7h', 'straight+')).toBe('JsTs');
  expect(kept('JsTs,7s7c', '9h8d7h', 'set+', { tripsBeatStraight: true })).toBe('7s7c');
});

test('before the flop, a hand blocks combos and has an equity', () => {
  const { blockers, equity } = describeRange({ range: 'KK+,AK', hero: 'AhKh' });
  expect(blockers).toEqual({ combos: 28, blocked: 13, share: 13 / 28, range: 'KK+,AK', kinds: [] });
  expect(equity.range.combos).toHaveLength(15);
});

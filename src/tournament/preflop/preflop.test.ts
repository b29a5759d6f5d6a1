import { describe, expect, test } from 'vitest';
import { CLASS_COMBOS, CLASS_OF } from '../../cards/combos.js';
import { explain, preflop, pushFold } from '../../index.js';
import { againstRange } from '../../odds/preflop.js';
import { CLASS_CHANCES } from '../solver/kernel.js';
import { CLASS_NAMES } from '../solver/spot.js';
import { plainSolve, plainValue } from '../solver/testing/plain-solver.js';
import { preflopJob, PreflopSolver } from './preflop.js';

const blinds = [0.5, 1];
const prizes = [50, 30, 20];
const at = (result, line) => result.decisions.find((decision) => decision.line === line);
const codes = ({ warnings }) => warnings.map(({ code }) => code);
const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
const shareOf = ({ actions, shares }, action) => shares[actions.indexOf(action)];
/** The tree alone is wanted of these. */
const actionsAt = (options, line) =>
  at(preflop({ blinds, iterations: 1, line, ...options }), line).actions.join();

describe('a small tree, beside a plain solver', () => {
  const samples = CLASS_COMBOS.map(([combo]) => combo);
  const against = CLASS_NAMES.map((_, other) =>
    againstRange(
      samples,
      Float64Array.from(CLASS_OF, (hand) => Number(hand === other)),
    ),
  );
  const deals = total(against.map(({ total: meets }) => meets[samples[0]]));
  const table = (figure) => {
    const rows = samples.map((combo) =>
      against.map((counts, other) => figure(counts, combo) / deals / CLASS_CHANCES[other]),
    );
    return { payoff: (own, other) => rows[own][other] };
  };
  const wins = (chips) => table(({ total: meets }, combo) => chips * meets[combo]);
  const allIn = table(
    ({ win, tie, total: meets }, combo) => 14 * (2 * win[combo] + tie[combo] - meets[combo]),
  );
  const node = (name, player, ...children) => ({ name, player, children });
  const root = node(
    '',
    0,
    wins(-0.5),
    node('R2', 1, wins(1), node('R2 A', 0, wins(-2), allIn)),
    node('A', 1, wins(1), allIn),
  );
  const ranges = [CLASS_CHANCES, CLASS_CHANCES];

  const actions = { '': ['F', 'R2', 'A'], R2: ['F', 'A'] };
  const result = preflop({ stacks: [14, 14], blinds, actions, tolerance: 3e-4 });
  const reported = ({ name, children }) =>
    children.map((_, action) =>
      CLASS_NAMES.map((hand) => at(result, name).hands[hand].frequencies[action]),
    );

  test('has the same value', () => {
    const value = plainValue(root, 0, ranges, plainSolve(root, ranges, 250));
    expect(Math.abs(result.players[0].value - 14 - value)).toBeLessThan(1e-3);
  });

  test('is as exploitable as it says', () => {
    const gains = [0, 1].map(
      (seat) =>
        plainValue(root, seat, ranges, reported, true) - plainValue(root, seat, ranges, reported),
    );
    expect(result.exploitability).toBeCloseTo(Math.max(...gains), 5);
    expect(result.exploitability).toBeLessThan(3e-4);
  });

  test("gives each hand its weight, and values that add up to the seat's", () => {
    const { hands } = at(result, '');
    const worth = ({ frequencies, values }) =>
      total(values.map((value, action) => value * frequencies[action]));
    expect(
      14 + total(CLASS_NAMES.map((name, hand) => CLASS_CHANCES[hand] * worth(hands[name]))),
    ).toBeCloseTo(result.players[0].value, 4);
    for (const name of CLASS_NAMES) {
      expect(at(result, 'R2 A').hands[name].weight).toBe(hands[name].frequencies[1]);
      expect(at(result, 'R2 A').hands[name].values[0]).toBe(-2);
    }
  });
});

test.each([
  { stacks: [12, 8, 15, 5], blinds, ante: 0.125 },
  { stacks: [9, 2.5, 1.6, 3.2, 6], blinds, prizes, bounties: 20, progressive: 0.5 },
])('with only all-ins it agrees with push/fold at $stacks', (table) => {
  const pushed = pushFold(table);
  const result = preflop({ ...table, raises: 0, limps: 'none', commit: 1e-6, tolerance: 1e-4 });
  const common = result.decisions.filter(({ chance }) => chance > 0.03);
  expect(common.length).toBeGreaterThan(8);
  for (const { line, seat, shares } of common) {
    const facing = line
      .split(' ')
      .flatMap((action, other) => ('AC'.includes(action || 'F') ? [other + 1] : []));
    const twin = pushed.decisions.find(
      (found) => found.seat === seat && `${found.facing}` === `${facing}`,
    );
    expect(Math.abs(shares[1] - twin.share), line).toBeLessThan(0.02);
  }
  result.players.forEach(({ value }, seat) =>
    expect(Math.abs(value - pushed.players[seat].value)).toBeLessThan(0.005 * result.bigBlindValue),
  );
});

describe('with flops', () => {
  const table = { stacks: [25, 18, 22], blinds, bbAnte: 1, tolerance: 0.005 };
  const result = preflop(table);

  test('the button raises small, the big blind defends widely, and no chips are lost', () => {
    expect(result.converged).toBe(true);
    expect(shareOf(at(result, ''), 'R2')).toBeGreaterThan(0.25);
    expect(shareOf(at(result, 'R2 F'), 'C')).toBeGreaterThan(0.45);
    expect(at(result, 'R2 F')).toMatchObject({ seat: 3, pot: 4.5, toCall: 1 });
    expect(total(result.players.map(({ value }) => value))).toBeCloseTo(65, 4);
    for (const { hands } of result.decisions) {
      for (const { frequencies } of Object.values(hands))
        expect(total(frequencies)).toBeCloseTo(1, 6);
    }
  });

  test('under ICM the shorter big blind defends less', () => {
    const pressed = preflop({ ...table, prizes: [50, 50] });
    expect(shareOf(at(pressed, 'R2 F'), 'F')).toBeGreaterThan(
      shareOf(at(result, 'R2 F'), 'F') + 0.1,
    );
    expect(total(pressed.players.map(({ value }) => value))).toBeCloseTo(100, 3);
  });

  test('a lock is kept, its other hands fold, and the answer to it changes', () => {
    const locked = preflop({ ...table, locks: { '': { R2: 'QQ+,AK' } } });
    expect(at(locked, '')).toMatchObject({
      locked: true,
      hands: { AA: { frequencies: [0, 1, 0] }, JJ: { frequencies: [1, 0, 0] } },
    });
    expect(shareOf(at(locked, 'R2 F'), 'A')).toBeLessThan(0.04);
    expect(shareOf(at(result, 'R2 F'), 'A')).toBeGreaterThan(0.1);
  });

  test('a rare line is solved when it is asked for, and changes nothing else', () => {
    const [solver, line] = [new PreflopSolver(), 'R2 R6 A C'];
    const reports = [];
    preflopJob(table, solver).run(0, (progress) => reports.push(progress));
    const asked = preflopJob({ ...table, line }, solver).run(0);
    expect(at(result, line)).toBeUndefined();
    expect(at(asked, line).hands.AA.frequencies).toEqual([0, 1]);
    expect(at(asked, line).hands['72o'].frequencies).toEqual([1, 0]);
    expect(at(asked, 'R2')).toEqual(at(result, 'R2'));
    expect(reports[0].estimate.exploitability).toBeGreaterThan(result.exploitability);
  });
});

test.each([
  [{ stacks: [25, 25, 25], blinds }, 'R2.5 F'],
  [{ stacks: [300, 4000, 3000, 5000], blinds: [100, 200], ante: 25 }, 'F A F'],
  [
    { stacks: [30, 2.5, 20, 28], blinds, bbAnte: 1, prizes, bounties: [10, 40, 10, 10] },
    'R2 A F R7.5',
  ],
])('every decision of an asked line is settled: %j, %s', (table, line) => {
  const { decisions, bigBlindValue } = preflop({ ...table, line });
  for (const { hands, settled } of decisions.filter((found) => line.startsWith(found.line))) {
    const lost = ({ weight, frequencies, values }) =>
      weight *
      (Math.max(...values) - total(values.map((value, action) => value * frequencies[action])));
    expect(settled).toBe(true);
    expect(Math.max(...Object.values(hands).map(lost)) / bigBlindValue).toBeLessThan(0.15);
  }
});

describe('the tree', () => {
  const six = { stacks: Array(6).fill(30) };
  test.each([
    ['', 'F,R2,A', six],
    ['F F F F', 'F,C,R2,A', six],
    ['F F F F C', 'X,R3,A', six],
    ['R2', 'F,C,R6,A', six],
    ['R2 C', 'F,R8,A', six],
    ['R2 C F F F', 'F,C,R8,A', six],
    ['R2 C', 'F,C,R8,A', { ...six, callers: 2 }],
    ['R2 R6 F F F F', 'F,C,A', six],
    ['R2', 'F,C,A', { stacks: [14, 14, 14] }],
    ['A', 'F,C', six],
    ['A', 'F,C,R9,A', { stacks: [3, 30, 30] }],
    ['A', 'F,A', { stacks: [15, 30, 30] }],
    ['R3 A C', 'F,C', { stacks: [30, 4, 30], open: 3 }],
    ['', 'F,C,R2.2,R3,A', { stacks: [30, 30, 30], open: [3, 2.2], limps: 'all' }],
    ['R2', 'F,R5,A', { stacks: [30, 30, 30], actions: { r2: ['a', 'R5,0', 'f'] } }],
  ])('after "%s" offers %s', (line, actions, options) =>
    expect(actionsAt(options, line)).toBe(actions),
  );

  test('a line is understood as people write it, and its size replaces the default', () => {
    const result = preflop({ stacks: [20, 20, 20], blinds, iterations: 1, line: 'r2,3 - r25' });
    expect(result.line).toBe('R2.3 A');
    expect(at(result, '').actions).toEqual(['F', 'R2.3', 'A']);
    expect(actionsAt({ stacks: [20, 20, 20], open: [2, 3] }, 'R2.3')).toBe('F,C,R6.9,A');
  });

  test('a named line is reported though nobody reaches it, and asking for it warns', () => {
    const actions = { A: ['F', 'C'] };
    const result = preflop({
      stacks: [40, 40, 40],
      blinds,
      actions,
      line: 'A',
    });
    expect(at(result, 'A').chance).toBeLessThan(1e-3);
    expect(at(result, 'A').hands.AA.frequencies).toEqual([0, 1]);
    expect(codes(result)).toEqual(['line-unplayed']);
  });
});

describe('doubts and bad input', () => {
  const table = { stacks: [20, 20, 20], blinds, iterations: 1 };

  test('deep stacks and an early stop are warned of', () => {
    expect(codes(preflop({ ...table, stacks: [60, 50] }))).toEqual([
      'preflop-stacks-deep',
      'not-converged',
    ]);
  });

  test.each([
    ['table-too-large', { stacks: Array(10).fill(20) }],
    ['tree-too-large', { stacks: Array(9).fill(40), limps: 'all', callers: 9, open: [2, 3] }],
    ['action-unreadable', { line: 'F jam' }],
    ['action-illegal', { line: 'R2 X' }],
    ['raise-in-chips', { line: 'R2200' }],
    ['raise-too-small', { line: 'R3 R4' }],
    ['line-past-the-end', { line: 'F F X' }],
    ['line-past-the-end', { actions: { 'F F': ['X'] } }],
    ['line-repeated', { actions: { R2: ['F', 'A'], 'r2.0': ['F', 'C'] } }],
    ['actions-miscounted', { actions: { '': [] } }],
    ['lock-overlaps', { locks: { '': { A: 'AA', R2: 'KK+' } } }],
    ['lock-leaves-hands', { locks: { A: { F: '72o', C: 'AA' } } }],
    ['range-unreadable', { locks: { '': { A: 'AX+?' } } }],
    ['sizes-too-many', { open: [2, 2.5, 3, 4] }],
    ['out-of-range', { open: 1.5 }],
    ['wrong-type', { actions: [] }],
    ['option-unknown', { fgs: 1 }],
  ])('refuses with %s', (code, change) => {
    let refusal;
    try {
      preflop({ ...table, ...change });
    } catch (error) {
      refusal = error;
    }
    expect(refusal?.code).toBe(code);
    expect(refusal.message + explain(refusal, 'pt-BR')).not.toMatch(/undefined|NaN/);
  });
});

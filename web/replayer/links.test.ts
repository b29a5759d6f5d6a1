import { expect, test } from 'vitest';
import { decisionAt } from '../../src/calculators/preflop/strategy.js';
import { callOrFold, equity, preflop } from '../../src/index.js';
import { statesOf } from '../../src/review/hands/hand-states.js';
import { playedHands, RAISED_POT, SIDE_POTS } from '../../src/review/hands/testing/replayed.js';
import { placeIn } from '../pages/preflop/line.js';
import { fromInputs } from '../tournament/link.js';
import { askCall, handOf } from '../tournament/options.js';
import { caseOf, judge } from './judgement.js';
import { cardLinks } from './links.js';
import { tableLinks } from './table-links.js';
import { equityQuestion, viewOf } from './view.js';

const [sidePots, raisedPot] = await playedHands(SIDE_POTS, RAISED_POT);
const MONEY = { prizes: '65\n35', currency: 'USD' };

function linksAt(hand, step, { money = MONEY, reveals = false } = {}) {
  const view = viewOf(hand, statesOf(hand).at(step), reveals);
  const links = [
    ...cardLinks(view, equityQuestion(view, false), { bySeat: new Map() }),
    ...tableLinks(view, money),
  ];
  return Object.fromEntries(
    links.map(({ to, differences }) => [
      to.page,
      {
        ...to,
        differs: differences
          .filter(Boolean)
          .map(([english]) => english)
          .join(' '),
      },
    ]),
  );
}

test('each step offers the calculators that fit it', () => {
  const pages = [1, 2, 5, 6, -1].map((step) => Object.keys(linksAt(sidePots, step)).join(' '));
  expect(pages).toEqual([
    'equity pot-odds call pushfold preflop icm',
    'equity pot-odds preflop icm',
    'equity outs icm',
    'equity outs pot-odds call icm',
    'icm',
  ]);
});

test('hidden cards are in no link until the showdown', () => {
  for (let step = 0; step < 9; step++)
    expect(JSON.stringify(linksAt(sidePots, step))).not.toMatch(/QsQd|7c7d/);
  expect(linksAt(sidePots, 9).equity.inputs.players).toBe('AhKh\n7c7d\nQsQd');
  expect(linksAt(sidePots, 1, { reveals: true }).call.inputs.range).toBe('7c7d');
});

test("an all-in opens in Equity with the replay's own pots", () => {
  expect(linksAt(sidePots, 6).equity.inputs.bets).toBeUndefined();
  const { players, board, bets, pot } = linksAt(sidePots, 9).equity.inputs;
  const money = { bets: bets.split('\n').map(Number), pot: Number(pot) };
  expect(equity({ players: players.split('\n'), board, ...money }).pots).toMatchObject([
    { amount: 1700, seats: [1, 2, 3] },
    { amount: 3000, seats: [1, 3] },
  ]);
});

test('Call or fold has the price that the replay shows', () => {
  const { options } = askCall(fromInputs(linksAt(raisedPot, 3).call.inputs), 'chances');
  expect(callOrFold(options).chipRequiredEquity).toBeCloseTo(1570 / 3650, 12);
});

test('a page that cannot ask the same question says so', () => {
  expect(linksAt(sidePots, 1).pushfold.differs).toBe('');
  expect(linksAt(sidePots, 1, { money: {} }).pushfold.differs).toContain('counts chips');
  const { icm } = linksAt(sidePots, -1, { money: { ...MONEY, playersLeft: '30' } });
  expect(icm).toMatchObject({ inputs: { stacks: '1700\n3000\n3000\n2800' } });
  expect([icm.inputs.prizes, icm.differs]).toEqual([
    undefined,
    expect.stringContaining('this table alone'),
  ]);
});

test("each of the hero's decisions is judged in the tree that its link opens", () => {
  const spot = caseOf(raisedPot, MONEY);
  const line = spot.line.round.line;
  expect(line).toBe('R2.3 F A C');
  const result = preflop({ ...handOf(spot.table).options, line, tolerance: 0.01 });
  const [open, call] = judge(spot, result);
  expect([open.action, open.isOffRange, call.action, call.isOffRange]).toEqual([
    'R2.3',
    false,
    'C',
    true,
  ]);
  expect(open.cost).toBeGreaterThan(0);
  const [folding, calling] = decisionAt(result, 'R2.3 F A').hands['72o'].values;
  expect([result.unit, call.cost]).toEqual(['prizes', folding - calling]);

  const linked = fromInputs(linksAt(raisedPot, 0).preflop.inputs);
  const place = placeIn(linked);
  expect([place.line.round.line, place.view.round.line]).toEqual([line, '']);
  expect(handOf(linked)).toEqual(handOf(spot.table));
});

test('deep stacks and other games are not judged', () => {
  const deep = { ...raisedPot, table: { ...raisedPot.table, blinds: [10, 20] } };
  expect([caseOf(deep, {}), caseOf({ ...raisedPot, game: 'shortdeck' }, {})]).toEqual([
    undefined,
    undefined,
  ]);
  expect(caseOf({ ...raisedPot, irregular: true }, {})[0]).toContain('no line');
});

import { expect, test } from 'vitest';
import { Arguments } from '../../../src/calculators/arguments.js';
import { read } from '../../../src/calculators/preflop/index.js';
import { checkPreflopSpot, actionsAt } from '../../../src/tournament/preflop/spot.js';
import { fromInputs, toInputs } from '../../tournament/link.js';
import { addPlayer, changePlayer, moveButton, removePlayer } from '../../tournament/players.js';
import { startOf, walkOf } from '../../tournament/tree/walk.js';
import { goTo, placeIn, withTree } from './line.js';
import { askPreflop } from './question.js';
import { choicesIn } from './tree.js';

const TABLE = { stacks: '25bb\n20bb\n30bb\n22bb', chips: '1' };
const SET = { ...TABLE, line: 'F R2 F', actions: 'F R2 F=F,C,R7,A', lineLocks: 'F:R2=22+,AK' };

const optionsOf = (table) => askPreflop({ table, line: placeIn(table).line.round.line }).options;
const inForce = (table) => {
  const { line, actions, locks } = optionsOf(table);
  return { line, edits: Object.keys(actions), locks: Object.keys(locks) };
};
const reloaded = (table) => fromInputs(toInputs(table));

test('a link asks what the command would, and is written as the command takes it', async () => {
  const rules = { open: '2 2.5', reraise: '3.5', raises: '2', commit: '50%', limps: 'all' };
  const inputs = { ...SET, ...rules, callers: '2', tolerance: '0.01' };
  const { lineLocks: locks, ...flags } = inputs;
  const words = Object.entries({ ...flags, locks }).map(([key, text]) => [key, text.split('\n')]);
  const typed = await read(new Arguments(new Map(words), () => Promise.resolve('')));
  const table = fromInputs(inputs);
  expect({ ...optionsOf(table), names: undefined }).toEqual(typed);
  expect(toInputs(table)).toMatchObject(inputs);
});

test('the page knows the choices that the engine will have', () => {
  const locks = 'C:R4=AA\nF R3 R9:C=KK';
  const table = fromInputs({ ...SET, line: '', ante: '0.1', bbAnte: '1', lineLocks: locks });
  const [spot, choices] = [checkPreflopSpot(optionsOf(table)), choicesIn(table)];
  let count = 0;
  const visit = (round) => {
    if (round.seat < 0) return;
    count++;
    expect(choices(round), round.line).toEqual(actionsAt(spot, round));
    for (const action of choices(round)) visit(round.after(action));
  };
  visit(startOf(table));
  expect(count).toBeGreaterThan(100);
});

test('lines, edits and locks stay with their players', () => {
  const table = fromInputs(SET);
  expect(inForce(addPlayer(table, 0, { bb: 9 }))).toEqual({
    line: 'F F R2 F',
    edits: ['F F R2 F'],
    locks: ['F F'],
  });
  expect(inForce(moveButton(table))).toEqual({ line: 'R2 F', edits: ['R2 F'], locks: [''] });
});

test('what does not fit waits, through a reload too, until it does', () => {
  const table = fromInputs(SET);
  const turned = reloaded(moveButton(moveButton(table)));
  expect(placeIn(turned).fits).toBe(false);
  expect(inForce(turned)).toEqual({ line: '', edits: [], locks: [] });
  expect(inForce(moveButton(moveButton(turned)))).toEqual(inForce(table));

  const short = reloaded(changePlayer(table, 2, { stack: { bb: 2 } }));
  expect(inForce(short)).toEqual({ line: 'F A F', edits: [], locks: [] });
  expect(inForce(changePlayer(short, 2, { stack: { bb: 20 } }))).toEqual(inForce(table));
});

test('a newcomer does not take over from a player who left', () => {
  const table = addPlayer(removePlayer(fromInputs(SET), 4), 3, { bb: 22 });
  for (const each of [table, reloaded(table)]) {
    expect(inForce(each)).toEqual({ line: '', edits: [], locks: ['F'] });
    expect(each.tree.edits).toHaveLength(1);
  }
});

test('going back keeps the line, and another action replaces it', () => {
  const table = fromInputs({ ...TABLE, line: 'F R2.3 F' });
  const back = goTo(table, walkOf(table, 'F'));
  expect(toInputs(back)).toMatchObject({ line: 'F R2.3 F', step: '1' });
  expect(toInputs(goTo(back, walkOf(table, 'F A')))).toMatchObject({ line: 'F A', step: '' });
});

test.each([
  ['F R2 R6', { open: [2.5] }, 'F R2.5 R7.5'],
  ['F R2 R6', { raises: 1 }, 'F R2 A'],
  ['F R2.3 F', { open: [3] }, 'F R2.3 F'],
  ['F F C', { limps: 'none' }, 'F F'],
])('the line %s follows the rules %j to %s', (line, rules, followed) => {
  expect(toInputs(withTree(fromInputs({ ...TABLE, line }), rules)).line).toBe(followed);
});

test('where locked ranges overlap, the first has the hands', () => {
  const table = fromInputs({ ...TABLE, lineLocks: ':A=KK,QQ:0.3\n:R2=JJ+' });
  expect(optionsOf(table).locks).toEqual({ '': { A: 'KK,QQ:0.3', R2: 'AA,JJ,QQ:0.7' } });
});

test('two edits of one decision are refused', () => {
  const table = fromInputs({ ...TABLE, actions: 'F=F,A\nf=F,C' });
  expect(() => optionsOf(table)).toThrow('line-repeated');
});

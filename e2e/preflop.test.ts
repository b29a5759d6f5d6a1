import { expect, test } from 'vitest';
import * as library from '../dist/index.js';
import { ficha } from './command.js';

const HEADS_UP = { stacks: [15, 15], blinds: [0.5, 1] };
const headsUp = (...words) => ficha(['preflop', '--stacks', '15bb', '15bb', ...words]);
const percent = (share) => `${(100 * share).toFixed(1)}%`;

test('the command prints the result of the library, with the tree and locks as typed', () => {
  const { stdout } = headsUp(
    ...['--open', '2,5', '--reraise', '2.5x', '3x', '--raises', '2', '--commit', '60%'],
    ...['--limps', 'none', '--callers', '0', '--tolerance', '0,01', '--iterations', '90'],
    ...['--line', 'r2,5', 'R6', '--actions', 'R2.5=F,C,R6,5,A', '--json'],
    ...['--locks', 'A=22-55', ':R2.5=66+,', 'A2+', 'R2.5 R6:A=TT+', 'r2.5  r6:C=AK'],
  );
  expect(JSON.parse(stdout)).toEqual(
    library.preflop({
      ...HEADS_UP,
      ...{ open: 2.5, reraise: [2.5, 3], raises: 2, commit: 0.6, limps: 'none', callers: 0 },
      ...{ tolerance: 0.01, iterations: 90, line: 'R2.5 R6' },
      actions: { 'R2.5': ['F', 'C', 'R6.5', 'A'] },
      locks: { '': { A: '22-55', 'R2.5': '66+,A2+' }, 'R2.5 R6': { A: 'TT+', C: 'AK' } },
    }),
  );
});

test('the answer is the decision at the line, in either language', () => {
  const { decisions } = library.preflop({ ...HEADS_UP, line: 'R2' });
  const [fold, call, allIn] = decisions.find(({ line }) => line === 'R2').shares.map(percent);
  expect(headsUp('--line', 'R2').stdout.split('\n')[0]).toBe(
    `B (BB), facing A (SB)'s raise to 2 bb: all in ${allIn}, call ${call}, fold ${fold}.`,
  );
  expect(headsUp('--line', 'C', '--lang', 'pt-BR').stdout).toMatch(
    /^B \(BB\), contra limp de A \(SB\): all-in [\d,]+%, raise para 3 bb [\d,]+%, check [\d,]+%\./,
  );
});

test('a range is its weights times its frequencies, and equity reads it', () => {
  const locks = ['--locks', 'R2=QQ+,AKs:0.5', 'R2 A:C=AA,AKs:0.4'];
  const { stdout } = headsUp(...locks, '--line', 'R2 A', '--hand', 'ahkh');
  const [, range] = /^Call, .*\n(.*)$/m.exec(stdout);
  expect(range).toBe('AA,AKs:0.2');
  expect(ficha(['equity', range, '22']).status).toBe(0);
  expect(stdout).toMatch(/^A +C +·\/C *$/m);
  expect(stdout).toMatch(
    /^AKs, which gets here 50% of the time\n.*\nCall +40% .*\nFold +60% +-2\.000/m,
  );
});

test('first-in shares are listed only where no line is given', () => {
  const table = 'preflop --stacks 9bb 9bb 9bb';
  expect(ficha(table).stdout).toMatch(/^First in\n.*\nA \(BTN\) .*\nB \(SB\) .*\n\n/m);
  expect(ficha(`${table} --line F`).stdout).not.toContain('First in');
});

test.each([
  ['F', 'B (BB) takes the pot'],
  ['R2 C', 'A (SB) and B (BB) see the flop'],
])('the line %s ends the betting, and the answer says so', (line, outcome) => {
  expect(headsUp('--line', line).stdout).toContain(`The betting is over: ${outcome}.`);
});

test.each([
  [['--line', 'Q'], 'is not an action'],
  [['--line', 'F', 'F'], 'the betting is over'],
  [['--actions', 'F,C'], '"F R2=F,C,A"'],
  [['--actions', 'R2=F,C', 'r2=F,A'], 'two entries'],
  [['--locks', '22+'], '"F R2:A=TT+,AK"'],
  [['--locks', 'A=22+', 'R2 A=AA'], '"F R2:A=TT+,AK"'],
  [['--locks', 'A=22+', ':a=AK'], 'two entries'],
  [['--hand', 'KQ'], 'more than one hand'],
  [['--limps', 'some'], 'small-blind'],
  [['--commit', '40'], '40%'],
])('preflop %j is refused, with a way out', (words, hint) => {
  const { status, stderr } = headsUp(...words);
  expect(status).toBe(2);
  expect(stderr).toContain(hint);
});

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { ficha } from './command.js';

const folder = mkdtempSync(join(tmpdir(), 'ficha-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const json = (args, input = '') => JSON.parse(ficha([...args, '--json'], { input }).stdout);
const TABLE = [
  ...['--names', 'João; Jr', '777', 'Player 2', '<b>🦈', 'x, y'],
  ...['--stacks', '4,2M', '850k', '48.000', '1500', '12.5'],
  ...['--prizes', '1234,50', '2-3:500', '100'],
];

test.each([
  ['icm', '--lang=en'],
  ['icm', '--lang=pt-BR'],
  ['icm', '--json'],
  ['deal', '--lang=en'],
  ['deal', '--lang=pt-BR'],
])('the output of %s %s, pasted back, gives the same numbers', (command, flag) => {
  const { stdout } = ficha([command, ...TABLE, flag]);
  const [again, first] = [json([command, '-'], stdout), json([command, ...TABLE])];
  expect({ ...again, warnings: [] }).toEqual({ ...first, warnings: [] });
});

test('a generated structure says so, and reads back', () => {
  const { stdout } = ficha('prizes --field 180 --lang pt-BR');
  expect(stdout).toContain('típicos de 180 inscritos');
  expect(json(['prizes', '-'], stdout).prizes).toEqual(json(['prizes', '--field', '180']).prizes);
});

test('stacks and prizes come from flags and files in any mix', () => {
  const stacks = fileOf('stacks.txt', 'Ana 5000\nBia 3000\nCaio 2000\n');
  const hrc = fileOf('hrc.json', '{"structures":[{"prizes":{"1":500,"2":300,"3":200}}]}');
  for (const args of [
    [stacks, '--structure', hrc],
    ['--prizes', '500', '300', '200', stacks],
    [hrc, '--stacks', '5000,3000,2000'],
    [stacks, '--structure', '50/30/20', '--pool', '1000'],
  ]) {
    expect(json(['icm', ...args]).players[1].value).toBeCloseTo(327.5, 9);
  }
});

test.each([
  ['icm --prizes 500', 'The stacks are missing'],
  ['icm --stacks 5 3 --prizes 5 --seats 1', '--prizes and --seats do not go together'],
  ['icm --stacks 5 3 --prizes 5 --seat-value 9', '--seat-value needs --seats'],
  ['icm --stacks 5 3 --structure tipical', 'Choose from: winner-takes-all'],
  ['deal - --prizes 5', 'Line 2: "Bia 3x"'],
])('%s is refused', (line, message) => {
  const run = ficha(line, { input: 'Ana 5\nBia 3x' });
  expect(run).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

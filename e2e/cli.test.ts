import { expect, test } from 'vitest';
import { ficha } from './command.js';

test('the answer comes first, in the language of the system or of --lang', () => {
  expect(ficha('equity AhKh QsQd').stdout).toMatch(/^A♥ K♥ has 46\.21% equity/);
  const portuguese = ficha('equity AhKh QsQd', { env: { LANG: 'pt_BR.UTF-8' } }).stdout;
  expect(portuguese).toMatch(/^A♥ K♥ tem 46,21% de equity/);
  expect(ficha('equity AhKh QsQd --lang pt-BR').stdout).toBe(portuguese);
});

test('--json prints what the library returns', async () => {
  const { equity } = await import('../dist/index.js');
  const printed = JSON.parse(ficha('equity AK 22+ --board Kh 7d 2c --json').stdout);
  expect(printed).toEqual(equity({ players: ['AK', '22+'], board: 'Kh7d2c' }));
});

test('colour is only for a terminal', () => {
  expect(ficha('equity AhKh QsQd').stdout).not.toContain('\x1b');
});

test.each([
  ['equity AhKh AhQd', 'A♥'],
  ['equity AhKh', '2 to 10'],
  ['equity AhKh QsQd --bord 2c3c4c', '--board'],
  ['equity AA AA AA', 'no legal deal'],
  ['equity AA random random --trials 1.5', '--trials'],
  ['rank Ah Kh 1h 2c 3d', '1h'],
  ['outs 48', '47'],
  ['pot-odds --pot 100 --call 50 --equity 30', '30%'],
  ['pot-odds --pot 100', '--call'],
  ['equty AhKh QsQd', 'equty'],
  ['rank \x1b[2J', 'is not a card'],
])('%j exits with 2 and names the cause', (line, cause) => {
  for (const lang of ['pt-BR', 'en']) {
    const { status, stdout, stderr } = ficha(`${line} --lang ${lang}`);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).not.toMatch(/NaN|undefined|\n\s+at /);
    expect(stderr).not.toContain('\x1b');
    if (lang === 'en') expect(stderr).toContain(cause);
  }
});

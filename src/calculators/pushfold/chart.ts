import { parseAmount, parseQuantity } from '../../base/amounts.js';
import { inputError } from '../../base/problems.js';
import type { PushFoldChartOptions } from '../../tournament/pushfold/chart.js';
import type { ArgumentsOf } from '../arguments.js';
import type { Help } from '../calculator.js';
import type { OptionTable } from '../option.js';
import { parseBets, parseBlinds } from '../shared/blind-options.js';

function parseDepth(token: string, field: string): number {
  const { value, unit } = parseQuantity(token, field);
  if (unit === '%') throw inputError('unit-unexpected', { field, token, unit });
  return value;
}

export const HELP: Help = {
  usage: ['[options]', '[opções]'],
  about: [
    'Heads-up, in chips: the deepest stack with which each hand pushes from the small blind and calls from the big blind.',
    'Heads-up, em fichas: o maior stack com que cada mão dá push do small blind e paga do big blind.',
  ],
  examples: ['pushfold chart', 'pushfold chart --blinds 50/100 --ante 10 --up-to 15'],
};

export const OPTIONS = {
  blinds: { value: 'SB/BB', help: ['default: 0.5/1', 'padrão: 0,5/1'] },
  ante: {
    value: 'CHIPS',
    parse: parseAmount,
    help: ['the ante of each player', 'o ante de cada jogador'],
  },
  bbAnte: {
    value: 'CHIPS',
    help: ['the ante that the big blind pays for both', 'o ante que o big blind paga pelos dois'],
  },
  upTo: {
    value: 'BB',
    parse: parseDepth,
    help: [
      'the deepest stack, in big blinds (default: 20)',
      'o maior stack, em big blinds (padrão: 20)',
    ],
  },
} satisfies OptionTable;

export function read(args: ArgumentsOf<typeof OPTIONS>): PushFoldChartOptions {
  const blinds = args.read('blinds', parseBlinds);
  const bbAnte = args.read(
    'bbAnte',
    (token, field) => parseBets([token], field, ['1'], blinds?.[1])[0],
  );
  return { ...args.values(OPTIONS), blinds, bbAnte };
}

export { pushFoldChart as run } from '../../tournament/pushfold/chart.js';
export { chartReport as report } from './chart-report.js';

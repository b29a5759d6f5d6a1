import { parseQuantity } from '../base/amounts.js';
import { inputError } from '../base/problems.js';
import { chartReport } from '../i18n/reports/pushfold-chart.js';
import { pushFoldChart } from '../tournament/pushfold/chart.js';
import type { Command } from './command.js';
import { readBlinds } from './flags/table.js';

function parseDepth(token: string, field: string): number {
  const { value, unit } = parseQuantity(token, field);
  if (unit === '%') throw inputError('unit-unexpected', { field, token, unit });
  return value;
}

export const command: Command = {
  usage: ['[options]', '[opções]'],
  about: [
    'Heads-up, in chips: the deepest stack with which each hand pushes from the small blind and calls from the big blind.',
    'Heads-up, em fichas: o maior stack com que cada mão dá push do small blind e paga do big blind.',
  ],
  flags: {
    blinds: { value: 'SB/BB', help: ['default: 0.5/1', 'padrão: 0,5/1'] },
    ante: { value: 'CHIPS', help: ['the ante of each player', 'o ante de cada jogador'] },
    bbAnte: {
      value: 'CHIPS',
      help: ['the ante that the big blind pays for both', 'o ante que o big blind paga pelos dois'],
    },
    upTo: {
      value: 'BB',
      help: [
        'the deepest stack, in big blinds (default: 20)',
        'o maior stack, em big blinds (padrão: 20)',
      ],
    },
  },
  examples: ['pushfold chart', 'pushfold chart --blinds 50/100 --ante 10 --up-to 15'],
  run(args) {
    const { blinds, bbAnte } = readBlinds(args);
    const upTo = args.read('upTo', parseDepth);
    const result = pushFoldChart({ blinds, ante: args.amount('ante'), bbAnte, upTo });
    return { result, report: (locale) => chartReport(result, locale) };
  },
};

import { checkChoice } from '../base/checks.js';
import { dealReport } from '../i18n/reports/deal.js';
import { deal, DEAL_METHODS } from '../tournament/deals/deal.js';
import { flagName } from './arguments.js';
import type { Command } from './command.js';
import { readTournament, TOURNAMENT_FLAGS } from './flags/tournament.js';

export const command: Command = {
  usage: [
    '[FILE] --stacks LIST --prizes LIST [options]',
    '[ARQUIVO] --stacks LISTA --prizes LISTA [opções]',
  ],
  about: [
    'Four ways to share the prizes that are left, side by side, and a summary to send to the table. FILE is a pasted table of stacks, and perhaps prizes; - is standard input.',
    'Quatro formas de dividir os prêmios que restam, lado a lado, e um resumo para enviar à mesa. ARQUIVO é uma tabela colada de stacks, e talvez de prêmios; - é a entrada padrão.',
  ],
  words: 1,
  flags: {
    ...TOURNAMENT_FLAGS,
    leave: {
      value: 'AMOUNT',
      help: [
        'money left to play for, taken off first prize',
        'dinheiro que fica em jogo, tirado do primeiro prêmio',
      ],
    },
    round: {
      value: 'AMOUNT',
      help: ['pay in multiples of this (default 0.01)', 'pagar em múltiplos disto (padrão 0,01)'],
    },
    method: {
      value: 'DEAL',
      help: [
        'for the summary: icm (default), chip-chop, save-and-chop or even',
        'para o resumo: icm (padrão), chip-chop, save-and-chop ou even',
      ],
    },
  },
  fieldNames: { FILE: ['FILE', 'ARQUIVO'] },
  examples: [
    'deal --stacks 5000 3000 2000 --prizes 500 300 200',
    'deal --names Ana Bia Caio --stacks 4.2M 2.6M 850k --prizes 48k 33k 23k --leave 5000 --round 100',
    'deal table.txt --method save-and-chop',
  ],
  async run(args) {
    const choices = DEAL_METHODS.map(flagName);
    const chosen = checkChoice('method', args.text('method') ?? 'icm', choices);
    const { names, stacks, prizes, warnings } = await readTournament(args);
    const result = deal({
      names,
      stacks: stacks as number[],
      prizes: prizes as number[],
      leave: args.amount('leave'),
      round: args.amount('round'),
    });
    result.warnings.unshift(...warnings);
    const method = DEAL_METHODS[choices.indexOf(chosen)];
    return { result, report: (locale) => dealReport(result, method, locale) };
  },
};

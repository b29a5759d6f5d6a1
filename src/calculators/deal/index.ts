import { parseAmount } from '../../base/amounts.js';
import { DEAL_METHODS, type DealMethod, type DealOptions } from '../../tournament/deals/deal.js';
import type { ArgumentsOf } from '../arguments.js';
import type { Help } from '../calculator.js';
import { flagName, oneOf, parsedFlag, textFlag, type OptionTable } from '../option.js';
import { PRIZE_OPTIONS } from '../shared/prize-options.js';
import { readTournament, TOURNAMENT_OPTIONS, withPrizes } from '../shared/tournament-options.js';

export const HELP: Help = {
  usage: [
    '[FILE] --stacks LIST --prizes LIST [options]',
    '[ARQUIVO] --stacks LISTA --prizes LISTA [opções]',
  ],
  about: [
    'Four ways to share the prizes that are left, side by side, and a summary to send to the table. FILE is a pasted table of stacks, and perhaps prizes; - is standard input.',
    'Quatro formas de dividir os prêmios que restam, lado a lado, e um resumo para enviar à mesa. ARQUIVO é uma tabela colada de stacks, e talvez de prêmios; - é a entrada padrão.',
  ],
  examples: [
    'deal --stacks 5000 3000 2000 --prizes 500 300 200',
    'deal --names Ana Bia Caio --stacks 4.2M 2.6M 850k --prizes 48k 33k 23k --leave 5000 --round 100',
    'deal table.txt --method save-and-chop',
  ],
};

export const OPTIONS = {
  ...TOURNAMENT_OPTIONS,
  leave: parsedFlag('AMOUNT', parseAmount, [
    'money left to play for, taken off first prize',
    'dinheiro que fica em jogo, tirado do primeiro prêmio',
  ]),
  round: parsedFlag('AMOUNT', parseAmount, [
    'pay in multiples of this (default 0.01)',
    'pagar em múltiplos disto (padrão 0,01)',
  ]),
  method: textFlag('DEAL', [
    'for the summary: icm (default), chip-chop, save-and-chop or even',
    'para o resumo: icm (padrão), chip-chop, save-and-chop ou even',
  ]),
} satisfies OptionTable;

export const read = async (args: ArgumentsOf<typeof OPTIONS>): Promise<DealOptions> => ({
  ...withPrizes(await readTournament(args)),
  ...args.values(OPTIONS, PRIZE_OPTIONS),
});

/** The deal that the answer and the summary give. */
export function readView(args: ArgumentsOf<typeof OPTIONS>): DealMethod {
  const choices = DEAL_METHODS.map(flagName);
  return DEAL_METHODS[choices.indexOf(args.read('method', oneOf(choices)) ?? 'icm')];
}

export { deal as run } from '../../tournament/deals/deal.js';
export { dealReport as report } from './report.js';

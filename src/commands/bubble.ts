import { bubbleReport } from '../i18n/reports/bubble.js';
import { bubbleFactors } from '../tournament/allin/bubble.js';
import type { Command } from './command.js';
import { BOUNTY_FLAGS, FIELD_FLAGS, readTable } from './flags/table.js';
import { TOURNAMENT_FLAGS } from './flags/tournament.js';

export const command: Command = {
  usage: [
    '[FILE] --stacks LIST --prizes LIST [options]',
    '[ARQUIVO] --stacks LISTA --prizes LISTA [opções]',
  ],
  about: [
    'Who can put pressure on whom: the bubble factor and risk premium of every player at a table against every other.',
    'Quem pode pressionar quem: o bubble factor e o prêmio de risco de cada jogador da mesa contra cada um dos outros.',
  ],
  words: 1,
  flags: { ...TOURNAMENT_FLAGS, ...FIELD_FLAGS, ...BOUNTY_FLAGS },
  examples: [
    'bubble --stacks 5000 3000 2500 1500 --prizes 50 30 20',
    'bubble --stacks 60k 40k 25k 8k --players-left 22 --average-stack 30k --seats 20',
  ],
  async run(args) {
    const { table, warnings } = await readTable(args);
    const result = bubbleFactors(table);
    result.warnings.unshift(...warnings);
    return { result, report: (locale) => bubbleReport(result, locale) };
  },
};

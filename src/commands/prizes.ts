import { prizesReport, structuresReport } from '../i18n/reports/prizes.js';
import { prizeTable } from '../tournament/prizes/prize-table.js';
import { STRUCTURE_NAMES } from '../tournament/prizes/structures.js';
import type { Command } from './command.js';
import { PRIZE_FLAGS, readPrizeFlags } from './flags/tournament.js';

export const command: Command = {
  usage: ['[FILE] [options]', '[ARQUIVO] [opções]'],
  about: [
    'Shows prizes as Ficha reads them, or makes a typical structure for any number of entries. FILE is a pasted table or an HRC structure file; - is standard input. With nothing, lists the common structures.',
    'Mostra os prêmios como o Ficha os lê, ou gera uma estrutura típica para qualquer número de inscritos. ARQUIVO é uma tabela colada ou um arquivo de estrutura do HRC; - é a entrada padrão. Sem nada, lista as estruturas comuns.',
  ],
  words: 1,
  flags: PRIZE_FLAGS,
  fieldNames: { FILE: ['FILE', 'ARQUIVO'] },
  examples: [
    'prizes',
    'prizes --field 180 --pool 1800',
    'prizes --prizes 30% 20% 3-7:10% --pool 5000',
    'prizes payouts.txt',
  ],
  async run(args) {
    if (args.words.length === 0 && !Object.keys(PRIZE_FLAGS).some((flag) => args.has(flag))) {
      const result = { structures: STRUCTURE_NAMES, warnings: [] };
      return { result, report: structuresReport };
    }
    const { prizes, warnings = [] } = (await readPrizeFlags(args, args.words[0])) ?? {};
    const result = { ...prizeTable({ prizes }), warnings };
    return { result, report: (locale) => prizesReport(result, locale) };
  },
};

import {
  prizeTable,
  type PrizeTable,
  type PrizeTableOptions,
} from '../../tournament/prizes/prize-table.js';
import { STRUCTURE_NAMES } from '../../tournament/prizes/structures.js';
import type { ArgumentsOf } from '../arguments.js';
import type { Help } from '../calculator.js';
import type { OptionTable } from '../option.js';
import { PRIZE_OPTIONS, readPrizeOptions, TABLE_FILE } from '../shared/prize-options.js';
import type { StructureList } from './report.js';

export const HELP: Help = {
  usage: ['[FILE] [options]', '[ARQUIVO] [opções]'],
  about: [
    'Shows prizes as Ficha reads them, or makes a typical structure for any number of entries. FILE is a pasted table or an HRC structure file; - is standard input. With nothing, lists the common structures.',
    'Mostra os prêmios como o Ficha os lê, ou gera uma estrutura típica para qualquer número de inscritos. ARQUIVO é uma tabela colada ou um arquivo de estrutura do HRC; - é a entrada padrão. Sem nada, lista as estruturas comuns.',
  ],
  examples: [
    'prizes',
    'prizes --field 180 --pool 1800',
    'prizes --prizes 30% 20% 3-7:10% --pool 5000',
    'prizes payouts.txt',
  ],
};

export const OPTIONS = { file: TABLE_FILE, ...PRIZE_OPTIONS } satisfies OptionTable;

export async function read(
  args: ArgumentsOf<typeof OPTIONS>,
): Promise<PrizeTableOptions | undefined> {
  if (args.isEmpty) return undefined;
  return { prizes: await readPrizeOptions(args, args.text('file')) };
}

/** With no options at all, the names of the common structures. */
export const run = (options?: PrizeTableOptions): PrizeTable | StructureList =>
  options ? prizeTable(options) : { structures: STRUCTURE_NAMES, warnings: [] };

export { prizesReport as report } from './report.js';

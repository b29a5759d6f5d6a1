import { icmReport } from '../i18n/reports/icm.js';
import { icm } from '../tournament/icm/icm.js';
import type { Command } from './command.js';
import { LEVEL_FLAGS, readLevel } from './flags/level.js';
import { readBlinds } from './flags/table.js';
import { readTournament, TOURNAMENT_FLAGS } from './flags/tournament.js';

export const command: Command = {
  usage: [
    '[FILE] --stacks LIST --prizes LIST [options]',
    '[ARQUIVO] --stacks LISTA --prizes LISTA [opções]',
  ],
  about: [
    'What each stack is worth in prize money. Give everyone still in the tournament. FILE is a table of stacks, and perhaps prizes, pasted from a lobby or a spreadsheet; - is standard input.',
    'Quanto cada stack vale em prêmios. Informe todos que ainda estão no torneio. ARQUIVO é uma tabela de stacks, e talvez de prêmios, colada de um lobby ou planilha; - é a entrada padrão.',
  ],
  words: 1,
  flags: {
    ...TOURNAMENT_FLAGS,
    finish: {
      help: [
        'the chance of each place, even past 100 players',
        'a chance de cada lugar, mesmo com mais de 100 jogadores',
      ],
    },
    fgs: {
      value: 'N',
      help: [
        'also the values after N hands of push/fold. Give the stacks in preflop order',
        'também os valores após N mãos de push/fold. Informe os stacks na ordem do pré-flop',
      ],
    },
    ...LEVEL_FLAGS,
  },
  fieldNames: { FILE: ['FILE', 'ARQUIVO'] },
  examples: [
    'icm --stacks 5000 3000 2000 --prizes 500 300 200',
    'icm --stacks 4.2M 2.6M 850k 400k --prizes 50% 30% 20% --pool 9000',
    'icm --stacks 9700 100 100 100 --seats 3 --seat-value 530',
    'icm --stacks 5000 3000 1400 600 --prizes 500 300 200 --blinds 200/400 --fgs 2',
    'icm stacks.txt --structure payouts.txt',
  ],
  async run(args) {
    const fgs = args.amount('fgs');
    const level = fgs === undefined ? readBlinds(args) : readLevel(args);
    const { names, stacks, prizes, warnings } = await readTournament(args, level.blinds?.[1]);
    const result = icm(
      {
        names,
        stacks: stacks as number[],
        prizes: prizes as number[],
        finish: args.has('finish') || undefined,
        fgs,
        ...level,
      },
      fgs ? (await import('../tournament/pushfold/future-values.js')).futureValues : undefined,
    );
    result.warnings.unshift(...warnings);
    return { result, report: (locale) => icmReport(result, locale) };
  },
};

import { parseAmount } from '../../base/amounts.js';
import { icm, type IcmOptions, type IcmResult } from '../../tournament/icm/icm.js';
import type { ArgumentsOf } from '../arguments.js';
import type { Help } from '../calculator.js';
import type { Host } from '../host.js';
import { parsedFlag, switchFlag, type OptionTable } from '../option.js';
import { LEVEL_OPTIONS, parseBlinds, readAntes, readLevelBlinds } from '../shared/blind-options.js';
import { PRIZE_OPTIONS } from '../shared/prize-options.js';
import { readTournament, TOURNAMENT_OPTIONS, withPrizes } from '../shared/tournament-options.js';

export const HELP: Help = {
  usage: [
    '[FILE] --stacks LIST --prizes LIST [options]',
    '[ARQUIVO] --stacks LISTA --prizes LISTA [opções]',
  ],
  about: [
    'What each stack is worth in prize money. Give everyone still in the tournament. FILE is a table of stacks, and perhaps prizes, pasted from a lobby or a spreadsheet; - is standard input.',
    'Quanto cada stack vale em prêmios. Informe todos que ainda estão no torneio. ARQUIVO é uma tabela de stacks, e talvez de prêmios, colada de um lobby ou planilha; - é a entrada padrão.',
  ],
  examples: [
    'icm --stacks 5000 3000 2000 --prizes 500 300 200',
    'icm --stacks 4.2M 2.6M 850k 400k --prizes 50% 30% 20% --pool 9000',
    'icm --stacks 9700 100 100 100 --seats 3 --seat-value 530',
    'icm --stacks 5000 3000 1400 600 --prizes 500 300 200 --blinds 200/400 --fgs 2',
    'icm stacks.txt --structure payouts.txt',
  ],
};

export const OPTIONS = {
  ...TOURNAMENT_OPTIONS,
  finish: switchFlag([
    'the chance of each place, even past 100 players',
    'a chance de cada lugar, mesmo com mais de 100 jogadores',
  ]),
  fgs: parsedFlag('N', parseAmount, [
    'also the values after N hands of push/fold. Give the stacks in preflop order',
    'também os valores após N mãos de push/fold. Informe os stacks na ordem do pré-flop',
  ]),
  ...LEVEL_OPTIONS,
} satisfies OptionTable;

export async function read(args: ArgumentsOf<typeof OPTIONS>): Promise<IcmOptions> {
  const blinds = args.has('fgs') ? readLevelBlinds(args) : args.read('blinds', parseBlinds);
  const table = withPrizes(await readTournament(args, blinds?.[1]));
  return {
    ...args.values(OPTIONS, PRIZE_OPTIONS),
    ...table,
    blinds,
    ...readAntes(args, table.stacks.length, blinds?.[1]),
  };
}

/** The push/fold solver loads only for future hands. */
export async function run(options: IcmOptions, host: Host): Promise<IcmResult> {
  const plain = icm(options);
  if (!options.fgs) return plain;
  const { firstHand, valuesAfter } = await import('../../tournament/pushfold/future-values.js');
  const solved = await host.runJob('pushFold', firstHand({ ...options, prizes: plain.prizes }), {
    signal: host.signal,
    onProgress: ({ done }) => host.onProgress({ done }),
  });
  return icm(options, () => valuesAfter(solved));
}

export { icmReport as report } from './report.js';

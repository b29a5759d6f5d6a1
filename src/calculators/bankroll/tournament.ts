import type { TournamentBankrollOptions } from '../../bankroll/tournament.js';
import { parseAmount } from '../../base/amounts.js';
import type { ArgumentsOf } from '../arguments.js';
import type { Help } from '../calculator.js';
import { parsedFlag, type OptionTable } from '../option.js';
import {
  CASH_FLOW_OPTIONS,
  COUNTED_BANKROLL,
  ENTRY_OPTIONS,
  ENTRY_PRIZES,
  noteCurrencies,
  PLAN_OPTIONS,
  readEntry,
  readEntryPrizes,
  readPlan,
  TOURNAMENT_SWING_OPTIONS,
} from './options.js';

export const HELP: Help = {
  usage: [
    '--buy-in MONEY --roi P (--field N [--prizes ...] or --sd N) [options]',
    '--buy-in MONEY --roi P (--field N [--prizes ...] ou --sd N) [opções]',
  ],
  about: [
    'The bankroll that a tournament needs, from its prizes or a typical structure for its field. With only a standard deviation it uses the normal formula, which asks too much for large fields.',
    'A banca que um torneio exige, a partir dos prêmios ou de uma estrutura típica para o número de entradas. Só com o desvio padrão, usa a fórmula normal, que exagera em torneios grandes.',
  ],
  examples: [
    'bankroll tournament --buy-in 10+1 --roi 15% --sd 1.8 --risk 1%',
    'bankroll tournament --buy-in 10+1 --roi 15% --field 9 --prizes 50% 30% 20% --risk 1%',
    'bankroll tournament --buy-in 20+2 --roi 25% --field 1000 --bankroll 5000 --sample 3000',
  ],
};

export const OPTIONS = {
  ...ENTRY_OPTIONS,
  ...ENTRY_PRIZES,
  ...TOURNAMENT_SWING_OPTIONS,
  ...CASH_FLOW_OPTIONS,
  ...PLAN_OPTIONS,
  ...COUNTED_BANKROLL,
  sample: parsedFlag('N', parseAmount, [
    'the tournaments behind the ROI, to see how sure it is',
    'os torneios por trás do ROI, para ver quão certo ele é',
  ]),
} satisfies OptionTable;

export function read(args: ArgumentsOf<typeof OPTIONS>): TournamentBankrollOptions {
  const entry = readEntry(args);
  const prizes = readEntryPrizes(args, entry);
  noteCurrencies(args);
  return { ...args.values(OPTIONS), ...entry, prizes, ...readPlan(args, entry) };
}

export { tournamentBankroll as run } from '../../bankroll/tournament.js';
export { tournamentBankrollReport as report } from './report.js';

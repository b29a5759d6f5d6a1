import { tournamentBankroll, type TournamentPreset } from '../bankroll/tournament.js';
import { tournamentBankrollReport } from '../i18n/reports/bankroll.js';
import type { Command } from './command.js';
import {
  ENTRY_FLAGS,
  PLAN_FLAGS,
  PRIZES_FLAG,
  readEntry,
  readPlan,
  readPrizes,
  readCashFlow,
  CASH_FLOW_FLAGS,
  withTypedWarnings,
} from './flags/money.js';

export const command: Command = {
  usage: [
    '--buy-in MONEY --roi P (--field N [--prizes ...] or --sd N) [options]',
    '--buy-in MONEY --roi P (--field N [--prizes ...] ou --sd N) [opções]',
  ],
  about: [
    'The bankroll that a tournament needs, from its prizes or a typical structure for its field. With only a standard deviation it uses the normal formula, which asks too much for large fields.',
    'A banca que um torneio exige, a partir dos prêmios ou de uma estrutura típica para o número de entradas. Só com o desvio padrão, usa a fórmula normal, que exagera em torneios grandes.',
  ],
  flags: {
    ...ENTRY_FLAGS,
    ...PRIZES_FLAG,
    sd: { value: 'N', help: ['standard deviation, in buy-ins', 'desvio padrão, em buy-ins'] },
    preset: {
      value: 'GAME',
      help: [
        'a typical --sd: sit-and-go (1.8), mtt-180 (5.5), mtt-1000 (8.5)',
        'um --sd típico: sit-and-go (1,8), mtt-180 (5,5), mtt-1000 (8,5)',
      ],
    },
    ...CASH_FLOW_FLAGS,
    ...PLAN_FLAGS,
    sample: {
      value: 'N',
      help: [
        'the tournaments behind the ROI, to see how sure it is',
        'os torneios por trás do ROI, para ver quão certo ele é',
      ],
    },
  },
  examples: [
    'bankroll tournament --buy-in 10+1 --roi 15% --sd 1.8 --risk 1%',
    'bankroll tournament --buy-in 10+1 --roi 15% --field 9 --prizes 50% 30% 20% --risk 1%',
    'bankroll tournament --buy-in 20+2 --roi 25% --field 1000 --bankroll 5000 --sample 3000',
  ],
  run(args) {
    const entry = readEntry(args);
    const { prizes, warnings } = readPrizes(args, entry);
    const plan = tournamentBankroll({
      ...entry,
      prizes,
      sd: args.rate('sd'),
      preset: args.text('preset') as TournamentPreset,
      ...readCashFlow(args),
      ...readPlan(args),
      sample: args.amount('sample'),
    });
    const result = withTypedWarnings(plan, args, warnings);
    return { result, report: (locale) => tournamentBankrollReport(result, locale) };
  },
};

import { cashBankroll } from '../bankroll/cash.js';
import { cashBankrollReport } from '../i18n/reports/bankroll.js';
import type { Command } from './command.js';
import {
  CASH_FLAGS,
  PLAN_FLAGS,
  readCashStake,
  readPlan,
  CASH_FLOW_FLAGS,
  withTypedWarnings,
} from './flags/money.js';

export const command: Command = {
  usage: ['--win-rate BB --sd BB [options]', '--win-rate BB --sd BB [opções]'],
  about: [
    'The bankroll that a cash game needs, and the risk of losing the one that you have. If you do not know your standard deviation, use --preset; if you keep a record, see: ficha results',
    'A banca que um cash game exige, e o risco de perder a que você tem. Se não souber seu desvio padrão, use --preset; se você anota seus resultados, veja: ficha results',
  ],
  flags: {
    ...CASH_FLAGS,
    ...CASH_FLOW_FLAGS,
    ...PLAN_FLAGS,
    sample: {
      value: 'HANDS',
      help: [
        'the hands behind the win rate, to see how sure it is',
        'as mãos por trás da taxa de ganho, para ver quão certa ela é',
      ],
    },
  },
  examples: [
    'bankroll cash --win-rate 5 --sd 80 --risk 1%',
    'bankroll cash --win-rate 6 --sd 90 --big-blind 0.02/0.05 --bankroll 150',
    'bankroll cash --win-rate 4 --preset holdem-6max --sample 200k --cautious',
    'bankroll cash --win-rate 4 --sd 90 --big-blind 0.5 --rake 6 --rakeback 30% --withdrawal 400 --volume 30k',
  ],
  run(args) {
    const stake = readCashStake(args);
    const options = {
      ...stake,
      ...readPlan(args, stake.bigBlind ?? 1),
      sample: args.amount('sample'),
    };
    const result = withTypedWarnings(cashBankroll(options), args);
    return { result, report: (locale) => cashBankrollReport(result, locale, args.has('bigBlind')) };
  },
};

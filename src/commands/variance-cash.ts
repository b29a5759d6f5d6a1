import { cashVarianceReport } from '../i18n/reports/variance.js';
import type { Command } from './command.js';
import { runLongJob } from './flags/threads.js';
import { CASH_FLAGS, readCashStake, CASH_FLOW_FLAGS, withTypedWarnings } from './flags/money.js';
import { readVariance, showDownswing, VARIANCE_FLAGS } from './flags/variance.js';

export const command: Command = {
  usage: ['--win-rate BB --sd BB --hands N [options]', '--win-rate BB --sd BB --hands N [opções]'],
  about: [
    'What luck can do to a stretch of cash play: the spread of profits, the chance of a loss, and how deep and long the downswings get. With --bankroll, also the risk of ruin and the effect of moving down.',
    'O que a sorte pode fazer com um período de cash: a faixa de lucros, a chance de prejuízo, e o tamanho e a duração das downswings. Com --bankroll, também o risco de ruína e o efeito de descer de limite.',
  ],
  flags: {
    hands: { value: 'N', help: ['the hands in the period', 'as mãos do período'] },
    ...CASH_FLAGS,
    ...CASH_FLOW_FLAGS,
    ...VARIANCE_FLAGS,
  },
  examples: [
    'variance cash --win-rate 2.5 --sd 100 --hands 100k',
    'variance cash --win-rate 5 --preset holdem-6max --big-blind NL25 --hands 50k --bankroll 600',
  ],
  async run(args, locale) {
    const stake = readCashStake(args);
    const options = {
      ...stake,
      hands: args.amount('hands') as number,
      ...readVariance(args, stake.bigBlind ?? 1),
    };
    const variance = await runLongJob('cashVariance', options, args, showDownswing(locale));
    const result = withTypedWarnings(variance, args);
    return {
      result,
      report: (language) => cashVarianceReport(result, language, args.has('bigBlind')),
    };
  },
};

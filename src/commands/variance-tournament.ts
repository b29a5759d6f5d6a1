import { parseBuyIn } from '../bankroll/notation.js';
import { inputError } from '../bankroll/problems.js';
import type { OneEventOptions, ScheduleOptions } from '../bankroll/variance/schedule.js';
import { parseAmount, parseFraction, parseRate } from '../base/amounts.js';
import type { Warning } from '../base/error.js';
import { inputError as optionError } from '../base/problems.js';
import { tournamentVarianceReport } from '../i18n/reports/variance.js';
import type { Arguments } from './arguments.js';
import type { Command } from './command.js';
import { runLongJob } from './flags/threads.js';
import {
  ENTRY_FLAGS,
  perStake,
  PRIZES_FLAG,
  readEntry,
  readPrizes,
  stakeReaders,
  valuesOf,
  withTypedWarnings,
} from './flags/money.js';
import { readVariance, showDownswing, VARIANCE_FLAGS } from './flags/variance.js';

function readPlay(args: Arguments): {
  play: OneEventOptions | ScheduleOptions;
  warnings: Warning[];
} {
  if (!args.has('buyIn')) throw optionError('option-missing', { field: 'buyIn' });
  const readers = stakeReaders(args, valuesOf(args, 'buyIn', parseBuyIn).length);
  if (readers.length > 1 && args.has('prizes')) throw inputError('prizes-for-one-event', {});
  const { prizes, warnings } = readPrizes(args, readEntry(readers[0]));
  const events = readers.map((reader) => ({
    ...readEntry(reader),
    prizes,
    sold: reader.read('sold', parseFraction),
    markup: reader.read('markup', parseRate),
  }));
  const period = {
    tournaments: args.amount('tournaments') as number,
    weeks: args.amount('weeks') as number,
  };
  if (!args.has('perWeek')) {
    if (events.length > 1) throw inputError('schedule-incomplete', {});
    return { play: { ...events[0], ...period }, warnings };
  }
  const schedule = events.map((event, at) => ({
    ...event,
    perWeek: readers[at].read('perWeek', parseAmount) as number,
  }));
  return { play: { schedule, ...period }, warnings };
}

export const command: Command = {
  usage: [
    '--buy-in ... --roi ... --field ... (--tournaments N or --per-week ... --weeks N) [options]',
    '--buy-in ... --roi ... --field ... (--tournaments N ou --per-week ... --weeks N) [opções]',
  ],
  about: [
    'What luck can do to a run of tournaments: the spread of profits, the chance of a loss, and how deep and long the downswings get. With --bankroll, also the risk of ruin and the effect of moving down. In a weekly schedule, each list has one value for each event, or one for all, with spaces between them.',
    'O que a sorte pode fazer com uma série de torneios: a faixa de lucros, a chance de prejuízo, e o tamanho e a duração das downswings. Com --bankroll, também o risco de ruína e o efeito de descer de limite. Em uma grade semanal, cada lista tem um valor para cada torneio, ou um para todos, separados por espaço.',
  ],
  flags: {
    ...perStake(ENTRY_FLAGS),
    ...PRIZES_FLAG,
    tournaments: {
      value: 'N',
      help: ['how many times one event is played', 'quantas vezes um torneio é jogado'],
    },
    ...perStake({
      perWeek: {
        value: 'N',
        help: ["a schedule's entries in each event", 'as entradas semanais em cada torneio'],
      },
    }),
    weeks: { value: 'N', help: ['how long the schedule lasts', 'quantas semanas a grade dura'] },
    ...perStake({
      sold: {
        value: 'P',
        help: ['the share of the action sold to backers', 'a parte vendida a investidores'],
      },
      markup: {
        value: 'N',
        help: [
          'its price: 1.2 is 20% over the buy-in (default 1)',
          'o preço dela: 1,2 é 20% acima do buy-in (padrão 1)',
        ],
      },
    }),
    ...VARIANCE_FLAGS,
  },
  fieldNames: { schedule: ['--per-week', '--per-week'] },
  examples: [
    'variance tournament --buy-in 10+1 --roi 20% --field 180 --tournaments 1000 --bankroll 1100',
    'variance tournament --buy-in 10+1 --roi 15% --field 9 --prizes 50% 30% 20% --tournaments 500',
    'variance tournament --buy-in 10+1 100+9 --roi 25% 15% --field 500 3000 --per-week 30 1 --weeks 52 --sold 0 50% --markup 1.1',
  ],
  async run(args, locale) {
    const { play, warnings } = readPlay(args);
    const options = { ...play, ...readVariance(args) };
    const variance = await runLongJob('tournamentVariance', options, args, showDownswing(locale));
    const result = withTypedWarnings(variance, args, warnings);
    return { result, report: (language) => tournamentVarianceReport(result, language) };
  },
};

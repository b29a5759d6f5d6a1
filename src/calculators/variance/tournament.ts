import { parseBuyIn } from '../../bankroll/notation.js';
import { inputError } from '../../bankroll/problems.js';
import type {
  TournamentVariance,
  TournamentVarianceOptions,
} from '../../bankroll/variance/tournament.js';
import { parseAmount, parseFraction, parseRate } from '../../base/amounts.js';
import { inputError as optionError } from '../../base/problems.js';
import type { ArgumentsOf } from '../arguments.js';
import {
  CASH_FLOW_OPTIONS,
  ENTRY_OPTIONS,
  ENTRY_PRIZES,
  readEntry,
  readEntryPrizes,
} from '../bankroll/options.js';
import { perStake, stakeReaders, valuesOf } from '../bankroll/per-stake.js';
import type { Help } from '../calculator.js';
import type { Host, Threaded } from '../host.js';
import { required, textFlag, type OptionTable } from '../option.js';
import { readVariance, VARIANCE_OPTIONS } from './options.js';

export const HELP: Help = {
  usage: [
    '--buy-in ... --roi ... --field ... (--tournaments N or --per-week ... --weeks N) [options]',
    '--buy-in ... --roi ... --field ... (--tournaments N ou --per-week ... --weeks N) [opções]',
  ],
  about: [
    'What luck can do to a run of tournaments: the spread of profits, the chance of a loss, and how deep and long the downswings get. With --bankroll, also the risk of ruin and the effect of moving down. In a weekly schedule, each list has one value for each event, or one for all, with spaces between them.',
    'O que a sorte pode fazer com uma série de torneios: a faixa de lucros, a chance de prejuízo, e o tamanho e a duração dos downswings. Com --bankroll, também o risco de ruína e o efeito de descer de limite. Em uma grade semanal, cada lista tem um valor para cada torneio, ou um para todos, separados por espaço.',
  ],
  examples: [
    'variance tournament --buy-in 10+1 --roi 20% --field 180 --tournaments 1000 --bankroll 1100',
    'variance tournament --buy-in 10+1 --roi 15% --field 9 --prizes 50% 30% 20% --tournaments 500',
    'variance tournament --buy-in 10+1 100+9 --roi 25% 15% --field 500 3000 --per-week 30 1 --weeks 52 --sold 0 50% --markup 1.1',
  ],
};

export const OPTIONS = {
  schedule: { label: ['--per-week', '--per-week'] },
  ...perStake(ENTRY_OPTIONS),
  ...ENTRY_PRIZES,
  tournaments: textFlag('N', [
    'how many times one event is played',
    'quantas vezes um torneio é jogado',
  ]),
  ...perStake({
    perWeek: textFlag('N', [
      "a schedule's entries in each event",
      'as entradas semanais em cada torneio',
    ]),
  }),
  weeks: textFlag('N', ['how long the schedule lasts', 'quantas semanas a grade dura']),
  ...perStake({
    sold: textFlag('P', [
      'the share of the action sold to backers',
      'a parte vendida a investidores',
    ]),
    markup: textFlag('N', [
      'its price: 1.2 is 20% over the buy-in (default 1)',
      'o preço dela: 1,2 é 20% acima do buy-in (padrão 1)',
    ]),
  }),
  ...CASH_FLOW_OPTIONS,
  ...VARIANCE_OPTIONS,
} satisfies OptionTable;

export function read(args: ArgumentsOf<typeof OPTIONS>): Threaded<TournamentVarianceOptions> {
  required(args.list('buyIn'), 'buyIn');
  const readers = stakeReaders(args, valuesOf(args, 'buyIn', parseBuyIn).length);
  if (readers.length > 1 && args.has('prizes')) throw inputError('prizes-for-one-event', {});
  const prizes = readEntryPrizes(args, readEntry(args, readers[0]));
  const events = readers.map((read) => ({
    ...readEntry(args, read),
    prizes,
    sold: read('sold', parseFraction),
    markup: read('markup', parseRate),
  }));
  const [tournaments, weeks] = [
    args.read('tournaments', parseAmount),
    args.read('weeks', parseAmount),
  ];
  const period = {
    tournaments,
    weeks,
    ...args.values(CASH_FLOW_OPTIONS),
    ...readVariance(args, events.length === 1 ? events[0] : {}),
  };
  if (!args.has('perWeek')) {
    if (events.length > 1) throw inputError('schedule-incomplete', {});
    if (weeks !== undefined)
      throw optionError('option-needs', { field: 'weeks', other: 'schedule' });
    return { ...events[0], ...period, tournaments: required(tournaments, 'tournaments') };
  }
  const schedule = events.map((event, at) => ({
    ...event,
    perWeek: required(readers[at]('perWeek', parseAmount), 'perWeek'),
  }));
  return { schedule, ...period, weeks: required(weeks, 'weeks') };
}

export const run = (
  { threads, ...options }: Threaded<TournamentVarianceOptions>,
  host: Host<number>,
): Promise<TournamentVariance> => host.runJob('tournamentVariance', options, { ...host, threads });

export { showDownswing as showEstimate, tournamentVarianceReport as report } from './report.js';

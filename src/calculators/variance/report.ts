import type { CashVariance } from '../../bankroll/variance/cash.js';
import type { TournamentVariance } from '../../bankroll/variance/tournament.js';
import type { Locale } from '../../i18n/locale.js';
import type { Report, Table } from '../../report/report.js';
import { cashMoney, chosen, plainMoney } from '../bankroll/plan-report.js';
import {
  adjustmentsSentence,
  cashStakeSentences,
  finishModel,
  structureParagraph,
} from '../bankroll/report.js';
import { swingBlocks, type SwingBlocks, type Wording } from './swings-report.js';

export type VarianceReport = Report<
  'model',
  SwingBlocks & { events?: Table; cashFlow?: string; structure?: string }
>;

function simulationSentence(
  { runs, seed }: CashVariance | TournamentVariance,
  locale: Locale,
): string {
  const count = locale.number(runs);
  return locale.say(
    `Figures with ± come from ${count} simulated periods (seed ${seed}), and ± is their 95% margin.`,
    `Os números com ± vêm de ${count} períodos simulados (semente ${seed}), e ± é a margem de 95%.`,
  );
}

export function cashVarianceReport(
  result: CashVariance,
  locale: Locale,
  inMoney = false,
): VarianceReport {
  const { say, counted, percent } = locale;
  const { hands, stake, mean, chanceOfLoss } = result;
  const money = cashMoney(stake.bigBlind, locale, inMoney);
  const wording: Wording = { money, units: say('Hands', 'Mãos'), locale };
  const period = counted(hands, 'hand', 'mão');
  const [amount, loss] = [money(Math.abs(mean)), percent(chanceOfLoss.value, 1)];
  return {
    answer: say(
      `Over ${period} you ${mean < 0 ? 'lose' : 'win'} ${amount} on average, and the chance of a loss is ${loss}.`,
      `Em ${period} você ${mean < 0 ? 'perde' : 'ganha'} ${amount} em média, com ${loss} de chance de prejuízo.`,
    ),
    blocks: {
      ...swingBlocks(result, wording),
      model: [
        cashStakeSentences(stake, locale),
        say(
          'Results are taken as normal, so the median is the mean, and your win rate as known and steady.',
          'O modelo supõe resultados normais, em que a mediana é a média, e uma taxa de ganho conhecida e constante.',
        ),
        simulationSentence(result, locale),
      ].join(' '),
    },
  };
}

function eventsTable({ events }: TournamentVariance, locale: Locale): Table {
  const { say, number, brief, percent } = locale;
  const money = plainMoney(locale);
  const selling = events.some(({ sold }) => sold > 0);
  const actionHead = [
    say('Sold', 'Vendido'),
    'Markup',
    say("Backers' ROI", 'ROI investidor'),
    say('Your cost', 'Seu custo'),
  ];
  return {
    title: say('What you play', 'O que você joga'),
    head: [
      'Buy-in',
      say('Field', 'Entradas'),
      'ROI',
      say('Played', 'Jogados'),
      ...(selling ? actionHead : []),
      say('Profit each', 'Lucro em cada'),
    ],
    rows: events.map(({ sold, markup, backersRoi, ...event }) => {
      const action =
        backersRoi === null
          ? ['-', '-', '-']
          : [chosen(sold, locale), brief(markup, 4), `${number(backersRoi * 100, 1)}%`];
      return [
        money(event.buyIn),
        number(event.structure.field),
        percent(event.roi, 1),
        number(event.count),
        ...(selling ? [...action, money(event.cost)] : []),
        money(event.profit),
      ];
    }),
    textColumns: [],
  };
}

function cashFlowSentence(
  { cashFlow, mean, tournaments }: TournamentVariance,
  locale: Locale,
): string | undefined {
  if (!cashFlow) return undefined;
  const { say, number } = locale;
  const each = `${number(mean / tournaments, 2)} ${say('a tournament', 'por torneio')}`;
  const adjusted = adjustmentsSentence(cashFlow, each, say('tournaments', 'torneios'), locale);
  return say('Profit is what stays in the bankroll.', 'O lucro é o que fica na banca.') + adjusted;
}

export function tournamentVarianceReport(
  result: TournamentVariance,
  locale: Locale,
): VarianceReport {
  const { say, counted, percent } = locale;
  const { tournaments, weeks, events, mean, median, chanceOfLoss } = result;
  const money = plainMoney(locale);
  const period =
    counted(tournaments, 'tournament', 'torneio') +
    (weeks === null ? '' : ` (${counted(weeks, 'week', 'semana')})`);
  const [amount, middle] = [money(Math.abs(mean)), money(median.value)];
  // A loss that no run met may still happen.
  const loss =
    chanceOfLoss.value > 0 || chanceOfLoss.margin === 0
      ? percent(chanceOfLoss.value, 1)
      : `<${percent(Math.max(0.001, chanceOfLoss.margin), 1)}`;
  const typical = events.some(({ structure }) => structure.typical)
    ? say('Prizes are typical for each field. ', 'Os prêmios são os típicos de cada tamanho. ')
    : '';
  const schedule = say(
    ' Buy-ins are counted in the average one, and ruin is being unable to pay for the dearest event.',
    ' Os buy-ins são contados pelo buy-in médio, e ruína é não poder pagar o torneio mais caro.',
  );
  return {
    answer: say(
      `Over ${period} you ${mean < 0 ? 'lose' : 'win'} ${amount} on average; the median result is ${middle}, and the chance of a loss is ${loss}.`,
      `Em ${period} você ${mean < 0 ? 'perde' : 'ganha'} ${amount} em média; o resultado mediano é ${middle}, e a chance de prejuízo é de ${loss}.`,
    ),
    blocks: {
      ...swingBlocks(result, { money, units: say('Tournaments', 'Torneios'), locale }),
      events: eventsTable(result, locale),
      cashFlow: cashFlowSentence(result, locale),
      structure:
        events.length === 1
          ? structureParagraph(events[0].structure, locale)
          : typical + finishModel(locale) + schedule,
      model: `${simulationSentence(result, locale)} ${say(`The percentiles are simulated too: the median's margin is ${money(median.margin)}.`, `Os percentis também são simulados: a margem da mediana é de ${money(median.margin)}.`)}`,
    },
  };
}

export const showDownswing = (depth: number, { say, number }: Locale): string =>
  `≈ ${number(depth)} ${say('in the worst downswing', 'no pior downswing')}`;

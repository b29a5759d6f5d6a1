import type { Locale } from '../../i18n/locale.js';
import type { Report, Section } from '../../report/report.js';
import type { CashFigures, CashPlan } from '../../review/results/cash.js';
import type {
  CashRecord,
  RecordReview,
  ResultsGroup,
  TournamentRecord,
} from '../../review/results/record.js';
import type { ResultsReview } from '../../review/results/results.js';
import type { TournamentFigures, TournamentResults } from '../../review/results/tournaments.js';
import type { Money } from '../bankroll/plan-report.js';
import { bankrollTable, supportedParagraphs } from './bankroll-report.js';
import {
  breakdownTables,
  downswingSentences,
  estimateRows,
  events,
  eventsWithRoi,
  moneyIn,
  NONE,
  outcome,
  planParagraphs,
  sessions,
  showGain,
  showInterval,
  showRoi,
  titleOf,
} from './figures-report.js';
import { skippedTables, sourceBlocks } from './reading-report.js';

type PlayBlocks = Record<'figures' | 'downswing' | 'plan' | 'breakdowns', Section>;

function groupAnswer({ currency, net, cash, tournaments }: ResultsGroup, locale: Locale): string {
  const { signed, list } = locale;
  const rate = cash?.winRate ? ` (${signed(cash.winRate.value, 2)} bb/100)` : '';
  const played = list([
    ...(cash ? [sessions(cash.count, locale) + rate] : []),
    ...(tournaments ? [eventsWithRoi(tournaments, locale)] : []),
  ]);
  return outcome(net, currency, played, locale);
}

function cashBasis({ bigBlind, buyIn }: CashPlan, money: Money, { say }: Locale): string {
  return bigBlind
    ? say(
        `A buy-in is ${money(buyIn)}: 100 big blinds at your most played stake.`,
        `Um buy-in é ${money(buyIn)}: 100 big blinds no limite que você mais joga.`,
      )
    : say(
        `A buy-in is ${money(buyIn)}: your usual buy-in or loss.`,
        `Um buy-in é ${money(buyIn)}: seu buy-in ou prejuízo típico.`,
      );
}

export function cashBlocks(cash: CashRecord, currency: string | null, locale: Locale): PlayBlocks {
  const { say, number, signed, brief } = locale;
  const { count, hands, hours, winRate, hourly, plan } = cash;
  const [money, gain] = [moneyIn(currency, locale), showGain(locale)];
  const names = {
    winRate: 'bb/100',
    hourly: say('Per hour', 'Por hora'),
    perSession: say('Per session', 'Por sessão'),
  };
  const main = winRate ? 'winRate' : hourly ? 'hourly' : 'perSession';
  const [played, profit] = [say('Sessions', 'Sessões'), say('Profit', 'Lucro')];
  const rows = [
    [played, number(count)],
    ...(hands ? [[say('Hands', 'Mãos'), number(hands)]] : []),
    ...(hours ? [[say('Hours', 'Horas'), brief(hours, 1)]] : []),
    [profit, signed(cash.net, 2)],
    ...estimateRows('Win rate, bb/100', winRate, count, gain, locale),
    ...estimateRows(names.hourly, hourly, count, gain, locale),
    ...(main === 'perSession' || plan?.basis === 'perSession'
      ? estimateRows(names.perSession, cash.perSession, count, gain, locale)
      : []),
  ];
  const cellsOf = ({ [main]: rate }: CashFigures): string[] => [
    rate ? gain(rate.value) : NONE,
    showInterval(rate, gain, locale),
  ];
  return {
    figures: { title: titleOf(say('Cash games', 'Cash game'), currency, cash, locale), rows },
    downswing: downswingSentences(cash, sessions, money, locale),
    plan: planParagraphs(plan, plan ? cashBasis(plan, money, locale) : '', money, locale),
    breakdowns: breakdownTables(
      cash,
      ['Big blind', played, profit, names[main], say('95% interval', 'Intervalo de 95%')],
      cellsOf,
      locale,
    ),
  };
}

export function tournamentBlocks(
  results: TournamentResults,
  currency: string | null,
  locale: Locale,
): PlayBlocks {
  const { say, number, signed } = locale;
  const { count, averageCost, roiWithoutTopThree, plan } = results;
  const [money, percent] = [moneyIn(currency, locale), showRoi(locale)];
  const [played, profit] = [say('Tournaments', 'Torneios'), say('Profit', 'Lucro')];
  const rows = [
    [played, number(count)],
    ...(averageCost
      ? [
          [say('Paid in, with fees', 'Investido, com taxas'), number(results.cost, 2)],
          [say('Average cost', 'Custo médio'), number(averageCost, 2)],
        ]
      : []),
    [profit, signed(results.net, 2)],
    ...estimateRows('ROI', results.roi, count, percent, locale, ' buy-ins'),
    ...(roiWithoutTopThree === null
      ? []
      : [
          [
            say('ROI without the top three', 'ROI sem os três maiores'),
            percent(roiWithoutTopThree),
          ],
        ]),
  ];
  const normal = number(plan?.normal.recommendedBuyIns ?? 0);
  const basis = say(
    `A buy-in is your average cost, and the swings are those of your own results. The normal formula asks for ${normal}.`,
    `Um buy-in é o seu custo médio, e as oscilações são as dos seus próprios resultados. A fórmula normal pede ${normal}.`,
  );
  const cellsOf = ({ roi }: TournamentFigures): string[] => [
    roi ? percent(roi.value) : NONE,
    showInterval(roi, percent, locale),
  ];
  return {
    figures: { title: titleOf(played, currency, results, locale), rows },
    downswing: downswingSentences(results, events, money, locale),
    plan: planParagraphs(plan, basis, money, locale),
    breakdowns: breakdownTables(
      results,
      ['Buy-in', played, profit, 'ROI', say('95% interval', 'Intervalo de 95%')],
      cellsOf,
      locale,
    ),
  };
}

/** The stake that the bankroll supports follows the plan. */
function recordBlocks({ currency, cash, tournaments }: ResultsGroup, locale: Locale): Section {
  const money = moneyIn(currency, locale);
  const section = (record: CashRecord | TournamentRecord, blocks: PlayBlocks): Section => [
    blocks.figures,
    blocks.downswing,
    blocks.plan,
    supportedParagraphs(record, money, locale),
    blocks.breakdowns,
  ];
  return [
    cash ? section(cash, cashBlocks(cash, currency, locale)) : [],
    tournaments ? section(tournaments, tournamentBlocks(tournaments, currency, locale)) : [],
  ];
}

export function resultsReport(
  { groups, bankrolls, rates, sources = [], skipped = [] }: RecordReview & Partial<ResultsReview>,
  locale: Locale,
): Report<'groups' | 'bankrolls' | 'rates' | 'reading' | 'skipped'> {
  const { say, brief } = locale;
  const exchange = Object.entries(rates).map(
    ([currency, rate]) => `${currency} = ${brief(rate, 6)}`,
  );
  return {
    answer:
      groups.length > 0
        ? `${say('You', 'Você')} ${groups.map((group) => groupAnswer(group, locale)).join('; ')}.`
        : say('There are no results yet.', 'Ainda não há resultados.'),
    blocks: {
      groups: groups.map((group) => recordBlocks(group, locale)),
      bankrolls: bankrolls.map((bankroll) => bankrollTable(bankroll, locale)),
      rates:
        exchange.length > 0 && `${say('Converted at', 'Câmbio usado:')} ${exchange.join('; ')}.`,
      reading: sources.flatMap((source) => sourceBlocks(source, locale)),
      skipped: skippedTables(skipped, locale),
    },
  };
}

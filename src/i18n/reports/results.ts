import type { ResultsBankroll } from '../../review/results/bankroll.js';
import type { Breakdown, Course, Totals } from '../../review/results/breakdown.js';
import type { CashFigures, CashPlan, CashResults } from '../../review/results/cash.js';
import type { ResultsGroup, ResultsReview } from '../../review/results/results.js';
import type { TournamentFigures, TournamentResults } from '../../review/results/tournaments.js';
import type { Estimate } from '../../review/sample.js';
import { quote } from '../catalog.js';
import type { Locale } from '../locale.js';
import type { Report, Table } from '../report.js';
import { doubtSentences, planAnswer, withdrawalSentence, type Money } from './plan.js';
import { skippedTables, sourceBlocks } from './results-reading.js';

type Show = (value: number) => string;

const NONE = '-';

const currencyName = (currency: string): string => quote(currency).slice(1, -1);

function moneyIn(currency: string | null, { number }: Locale): Money {
  return (amount) => number(amount, 2) + (currency ? ` ${currencyName(currency)}` : '');
}

const showRoi =
  ({ signed }: Locale): Show =>
  (roi) =>
    `${signed(roi * 100, 1)}%`;
const showGain =
  ({ signed }: Locale): Show =>
  (gain) =>
    signed(gain, 2);

function showInterval(estimate: Estimate | null, show: Show, { say }: Locale): string {
  return estimate?.interval?.map(show).join(say(' to ', ' a ')) ?? NONE;
}

function showDays({ from, to }: Pick<Course, 'from' | 'to'>, { say }: Locale): string {
  const days = [...new Set([from, to])].flatMap((day) =>
    day ? say(day, day.split('-').reverse().join('/')) : [],
  );
  return days.join(say(' to ', ' a '));
}

function sessions(count: number, { say, number }: Locale): string {
  return `${number(count)} ${count === 1 ? say('session', 'sessão') : say('sessions', 'sessões')}`;
}

function events(count: number, { say, number }: Locale): string {
  return `${number(count)} ${say('tournament', 'torneio')}${count === 1 ? '' : 's'}`;
}

function groupAnswer({ currency, net, cash, tournaments }: ResultsGroup, locale: Locale): string {
  const { say, signed, list } = locale;
  const amount = moneyIn(currency, locale)(Math.abs(net));
  const rate = cash?.winRate ? ` (${signed(cash.winRate.value, 2)} bb/100)` : '';
  const roi = tournaments?.roi ? ` (ROI ${showRoi(locale)(tournaments.roi.value)})` : '';
  const played = list([
    ...(cash ? [sessions(cash.count, locale) + rate] : []),
    ...(tournaments ? [events(tournaments.count, locale) + roi] : []),
  ]);
  return net < 0
    ? say(`lost ${amount} in ${played}`, `perdeu ${amount} em ${played}`)
    : say(`won ${amount} in ${played}`, `ganhou ${amount} em ${played}`);
}

/** A rate with its interval and sd, saying so if only some of the results had what it needs. */
function estimateRows(
  label: string,
  estimate: Estimate | null,
  of: number,
  show: Show,
  locale: Locale,
  sdUnit = '',
): string[][] {
  if (!estimate) return [];
  const { say, number } = locale;
  const { value, sd, count } = estimate;
  const part = count < of ? ` (${number(count)} ${say('of', 'de')} ${number(of)})` : '';
  if (sd === null) return [[label + part, show(value)]];
  return [
    [label + part, show(value)],
    [say('  95% interval', '  Intervalo de 95%'), showInterval(estimate, show, locale)],
    [say('  Standard deviation', '  Desvio padrão'), number(sd, 2) + sdUnit],
  ];
}

function downswingSentences(
  { worstDownswing: fall }: Course,
  counted: typeof events,
  money: Money,
  locale: Locale,
): string[] {
  if (!fall) return [];
  const { say } = locale;
  const days = showDays(fall, locale);
  const span = counted(fall.count, locale) + (days && ` (${days})`);
  const end = fall.recovered
    ? say('since won back', 'já recuperado')
    : say('not yet won back', 'ainda não recuperado');
  return [
    say(
      `Worst downswing: ${money(fall.amount)} over ${span}, ${end}.`,
      `Pior downswing: ${money(fall.amount)} em ${span}, ${end}.`,
    ),
  ];
}

function breakdownTables<Figures extends Totals>(
  { byStake, byMonth }: Breakdown<Figures>,
  [stakeName, ...head]: string[],
  cellsOf: (figures: Figures) => string[],
  { say, number, signed, brief }: Locale,
): Table[] {
  const row = (label: string, figures: Figures): string[] => [
    label,
    number(figures.count),
    signed(figures.net, 2),
    ...cellsOf(figures),
  ];
  const amount: Show = (stake) =>
    Number.isInteger(stake) || stake < 0.01 ? brief(stake, 4) : number(stake, 2);
  const stakes = byStake.map((figures) =>
    row(
      figures.stake
        ? [...new Set(figures.stake)].map(amount).join(say(' to ', ' a '))
        : say('unknown', 'desconhecido'),
      figures,
    ),
  );
  const months = byMonth.map((figures) =>
    row(
      figures.month
        ? say(figures.month, figures.month.split('-').reverse().join('/'))
        : say('no date', 'sem data'),
      figures,
    ),
  );
  return [
    ...(byStake[0].stake ? [{ head: [stakeName, ...head], rows: stakes }] : []),
    ...(byMonth[0].month ? [{ head: [say('Month', 'Mês'), ...head], rows: months }] : []),
  ];
}

function planParagraphs(
  plan: ResultsBankroll | null,
  basis: string,
  money: Money,
  locale: Locale,
): string[] {
  const { say, percent } = locale;
  if (!plan) {
    return [
      say(
        'A bankroll plan needs at least 10 results, with known costs and some losses.',
        'Um plano de banca precisa de pelo menos 10 resultados, com custos conhecidos e algumas perdas.',
      ),
    ];
  }
  if (plan.recommendedMoney === null) {
    const chance = percent(plan.doubt.chanceOfWinning, 1);
    return [
      say(
        `At this rate no bankroll is enough. The chance that you are a winner all the same is ${chance}.`,
        `Nesse ritmo nenhuma banca basta. A chance de você ser vencedor mesmo assim é de ${chance}.`,
      ),
    ];
  }
  const need = planAnswer(plan, money, locale).replace(/^./, (first) => first.toLowerCase());
  const withdrawal =
    plan.withdrawable === null ? '' : ` ${withdrawalSentence(plan.withdrawable, money, locale)}`;
  return [
    `${say('If this is your true rate,', 'Se este for o seu ganho real,')} ${need}${withdrawal} ${basis}`,
    doubtSentences(plan.doubt, plan, money, locale),
  ];
}

function titleOf(name: string, currency: string | null, course: Course, locale: Locale): string {
  return [name, currency && currencyName(currency), showDays(course, locale)]
    .filter(Boolean)
    .join(', ');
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

function cashBlocks(cash: CashResults, currency: string | null, locale: Locale): Report['blocks'] {
  const { say, number, signed, brief } = locale;
  const { count, hands, hours, winRate, hourly, bankroll } = cash;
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
    ...(main === 'perSession' || bankroll?.basis === 'perSession'
      ? estimateRows(names.perSession, cash.perSession, count, gain, locale)
      : []),
  ];
  const cellsOf = ({ [main]: rate }: CashFigures): string[] => [
    rate ? gain(rate.value) : NONE,
    showInterval(rate, gain, locale),
  ];
  return [
    { title: titleOf(say('Cash games', 'Cash game'), currency, cash, locale), rows },
    ...downswingSentences(cash, sessions, money, locale),
    ...planParagraphs(bankroll, bankroll ? cashBasis(bankroll, money, locale) : '', money, locale),
    ...breakdownTables(
      cash,
      ['Big blind', played, profit, names[main], say('95% interval', 'Intervalo de 95%')],
      cellsOf,
      locale,
    ),
  ];
}

function tournamentBlocks(
  results: TournamentResults,
  currency: string | null,
  locale: Locale,
): Report['blocks'] {
  const { say, number, signed } = locale;
  const { count, averageCost, roiWithoutTopThree, bankroll } = results;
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
  const normal = number(bankroll?.normal.recommendedBuyIns ?? 0);
  const basis = say(
    `A buy-in is your average cost, and the swings are those of your own results. The normal formula asks for ${normal}.`,
    `Um buy-in é o seu custo médio, e as oscilações são as dos seus próprios resultados. A fórmula normal pede ${normal}.`,
  );
  const cellsOf = ({ roi }: TournamentFigures): string[] => [
    roi ? percent(roi.value) : NONE,
    showInterval(roi, percent, locale),
  ];
  return [
    { title: titleOf(played, currency, results, locale), rows },
    ...downswingSentences(results, events, money, locale),
    ...planParagraphs(bankroll, basis, money, locale),
    ...breakdownTables(
      results,
      ['Buy-in', played, profit, 'ROI', say('95% interval', 'Intervalo de 95%')],
      cellsOf,
      locale,
    ),
  ];
}

export function resultsReport(
  { groups, rates, sources, skipped }: ResultsReview,
  locale: Locale,
): Report {
  const { say, brief } = locale;
  const exchange = Object.entries(rates).map(
    ([currency, rate]) => `${currency} = ${brief(rate, 6)}`,
  );
  return {
    answer: `${say('You', 'Você')} ${groups.map((group) => groupAnswer(group, locale)).join('; ')}.`,
    blocks: [
      ...groups.flatMap(({ currency, cash, tournaments }) => [
        ...(cash ? cashBlocks(cash, currency, locale) : []),
        ...(tournaments ? tournamentBlocks(tournaments, currency, locale) : []),
      ]),
      ...(exchange.length > 0
        ? [`${say('Converted at', 'Câmbio usado:')} ${exchange.join('; ')}.`]
        : []),
      ...sources.flatMap((source) => sourceBlocks(source, locale)),
      ...skippedTables(skipped, locale),
    ],
  };
}

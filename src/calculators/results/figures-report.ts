// What the cash and the tournament sections of a results report share.
import { quote } from '../../i18n/catalog.js';
import type { Locale } from '../../i18n/locale.js';
import { moneyWithSign } from '../../i18n/money.js';
import type { Table } from '../../report/report.js';
import type { ResultsBankroll } from '../../review/results/bankroll.js';
import type { Breakdown, ByName, Course, Totals } from '../../review/results/breakdown.js';
import type { RecordDetails } from '../../review/results/record.js';
import type { Estimate } from '../../review/sample.js';
import {
  doubtSentences,
  planAnswer,
  withdrawalSentence,
  type Money,
} from '../bankroll/plan-report.js';

type Show = (value: number) => string;

export const NONE = '-';

/** A name from the user's file, cut short if it is long. */
export const shortName = (name: string): string => quote(name).slice(1, -1);

export function moneyIn(currency: string | null, locale: Locale): Money {
  if (locale.onPage) return (amount) => moneyWithSign(currency, locale)(amount);
  return (amount) => locale.number(amount, 2) + (currency ? ` ${shortName(currency)}` : '');
}

export const showRoi =
  ({ signed }: Locale): Show =>
  (roi) =>
    `${signed(roi * 100, 1)}%`;
export const showGain =
  ({ signed }: Locale): Show =>
  (gain) =>
    signed(gain, 2);

export function showInterval(estimate: Estimate | null, show: Show, { say }: Locale): string {
  return estimate?.interval?.map(show).join(say(' to ', ' a ')) ?? NONE;
}

export function showDays({ from, to }: Pick<Course, 'from' | 'to'>, { say, date }: Locale): string {
  const days = [...new Set([from, to])].flatMap((day) => (day ? date(day) : []));
  return days.join(say(' to ', ' a '));
}

export function sessions(count: number, { say, number }: Locale): string {
  return `${number(count)} ${count === 1 ? say('session', 'sessão') : say('sessions', 'sessões')}`;
}

export const events = (count: number, { counted }: Locale): string =>
  counted(count, 'tournament', 'torneio');

/** "won 120.00 USD in 3 sessions", to follow "You". */
export function outcome(
  net: number,
  currency: string | null,
  played: string,
  locale: Locale,
): string {
  const amount = moneyIn(currency, locale)(Math.abs(net));
  return net < 0
    ? locale.say(`lost ${amount} in ${played}`, `perdeu ${amount} em ${played}`)
    : locale.say(`won ${amount} in ${played}`, `ganhou ${amount} em ${played}`);
}

export const eventsWithRoi = (
  { count, roi }: { count: number; roi: Estimate | null },
  locale: Locale,
): string => events(count, locale) + (roi ? ` (ROI ${showRoi(locale)(roi.value)})` : '');

/** A rate with its interval and sd, saying so if only some of the results had what it needs. */
export function estimateRows(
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

export function downswingSentences(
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

/** Figures split by what the first column holds. */
export const tableBy = (
  name: string,
  head: string[],
  rows: string[][],
  { say }: Locale,
): Table => ({
  caption: `${say('By', 'Por')} ${name.toLowerCase()}`,
  head: [name, ...head],
  rows,
});

export function breakdownTables<Figures extends Totals>(
  {
    byStake,
    byMonth,
    byVenue = [],
    byGame = [],
  }: Breakdown<Figures> & Partial<RecordDetails<Figures>>,
  [stakeName, ...head]: string[],
  cellsOf: (figures: Figures) => string[],
  locale: Locale,
): Table[] {
  const { say, number, signed, brief, date } = locale;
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
    row(figures.month ? date(figures.month) : say('no date', 'sem data'), figures),
  );
  function named(title: string, groups: ByName<Figures>): Table[] {
    const rows = groups.map((figures) =>
      row(figures.name ? shortName(figures.name) : say('other', 'outros'), figures),
    );
    return groups.at(0)?.name ? [tableBy(title, head, rows, locale)] : [];
  }
  return [
    ...named(say('Venue', 'Local'), byVenue),
    ...named(say('Game', 'Jogo'), byGame),
    ...(byStake[0].stake ? [tableBy(stakeName, head, stakes, locale)] : []),
    ...(byMonth[0].month ? [tableBy(say('Month', 'Mês'), head, months, locale)] : []),
  ];
}

export function planParagraphs(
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

export function titleOf(
  name: string,
  currency: string | null,
  course: Course,
  locale: Locale,
): string {
  return [name, currency && shortName(currency), showDays(course, locale)]
    .filter(Boolean)
    .join(', ');
}

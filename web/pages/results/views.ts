// The file's cash games and tournaments in each currency, as figures and tables.
import { events, sessions } from '../../../src/calculators/results/figures-report.js';
import { cashBlocks, tournamentBlocks } from '../../../src/calculators/results/report.js';
import { handCount } from '../../../src/calculators/review/parts.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { Breakdown, Totals } from '../../../src/review/results/breakdown.js';
import type { CashFigures, CashResults } from '../../../src/review/results/cash.js';
import type { ResultsReview } from '../../../src/review/results/results.js';
import { FEW_SESSIONS, FEW_TOURNAMENTS } from '../../../src/review/results/sample-size.js';
import type {
  TournamentFigures,
  TournamentResults,
} from '../../../src/review/results/tournaments.js';
import type { Estimate } from '../../../src/review/sample.js';
import { sessionLinks } from '../../money/links.js';
import { moneyIn, signedMoney, type Money } from '../../page/currency.js';
import { listTab, type ListColumn, type ListTab } from '../../play/columns.js';
import type { PlayView } from '../../play/settings.js';
import {
  courseTile,
  profitLine,
  tournamentSummary,
  winnerTile,
  type Summary,
} from '../../play/summary.js';
import {
  briefMoney,
  NONE,
  showDay,
  showDays,
  showRange,
  showSigned,
  type Show,
} from '../../play/words.js';
import { toneOf } from '../../ui/classes.js';

export interface SessionsView extends PlayView {
  summary: Summary;
  days: string;
  /** What is said of so few results that luck outweighs skill. */
  caution: string | false;
  tabs: ListTab[];
}

interface Rate<Figures> {
  head: string;
  of: (figures: Figures) => Estimate | null;
  show: Show;
}

const luckWithUnder = (least: string, { say }: Locale): string =>
  say(
    `With under ${least}, luck outweighs skill, and the interval, the bankroll and the chance of being a winner are rough. Do not move up on these figures alone.`,
    `Com menos de ${least}, a sorte pesa mais que a habilidade, e o intervalo, a banca e a chance de ser vencedor são imprecisos. Não suba de limite só por estes números.`,
  );

function breakdownTabs<Figures extends Totals>(
  { byStake, byMonth }: Breakdown<Figures>,
  [stakeHead, countHead]: [string, string],
  rate: Rate<Figures>,
  money: Money,
  locale: Locale,
): ListTab[] {
  const { say, number } = locale;
  const figures: ListColumn<Figures>[] = [
    { head: countHead, text: ({ count }) => number(count) },
    { head: say('Profit', 'Lucro'), text: ({ net }) => signedMoney(money, net), signed: true },
    {
      head: rate.head,
      text(row) {
        const estimate = rate.of(row);
        return estimate ? rate.show(estimate.value) : NONE;
      },
    },
    {
      head: say('95% interval', 'Intervalo de 95%'),
      text: (row) => showRange(rate.of(row)?.interval, rate.show, locale),
    },
  ];
  const stakeOf = ({ stake }: (typeof byStake)[number]): string =>
    stake
      ? [...new Set(stake)].map((end) => briefMoney(money, end)).join(say(' to ', ' a '))
      : say('unknown', 'desconhecido');
  const monthOf = ({ month }: (typeof byMonth)[number]): string =>
    month ? showDay(month, locale) : say('no date', 'sem data');
  const stakes = listTab('stakes', {
    title: say('By stake', 'Por limite'),
    items: byStake,
    columns: [{ head: stakeHead, text: stakeOf, words: true }, ...figures],
  });
  const months = listTab('months', {
    title: say('By month', 'Por mês'),
    items: byMonth,
    columns: [{ head: say('Month', 'Mês'), text: monthOf, words: true }, ...figures],
  });
  return [...(byStake[0].stake ? [stakes] : []), ...(byMonth[0].month ? [months] : [])];
}

/** The finest rate that the file allows. */
function rateFor(
  { winRate, hourly }: CashResults,
  money: Money,
  locale: Locale,
): Rate<CashFigures> {
  const { say } = locale;
  const show: Show = (gain) => signedMoney(money, gain);
  if (winRate)
    return { head: 'bb/100', of: (row) => row.winRate, show: (bb) => showSigned(bb, locale) };
  return hourly
    ? { head: say('Per hour', 'Por hora'), of: (row) => row.hourly, show }
    : { head: say('Per session', 'Por sessão'), of: (row) => row.perSession, show };
}

function cashFormula(cash: CashResults, money: Money, { say, number, signed }: Locale): string {
  const { winRate, hourly, hands, hours, count, net } = cash;
  if (winRate) {
    const sums =
      hands &&
      winRate.count === count &&
      `${number((winRate.value * hands) / 100, 1)} / ${number(hands)} × 100`;
    const words = say(
      'win rate = big blinds won / hands × 100',
      'win rate = big blinds ganhos / mãos × 100',
    );
    return [words, sums, `${signed(winRate.value, 2)} bb/100`].filter(Boolean).join(' = ');
  }
  return hourly && hours
    ? `${say('profit / hours', 'lucro / horas')} = ${money(hourly.value * hours)} / ${number(hours, 1)} = ${money(hourly.value)}`
    : `${say('profit / sessions', 'lucro / sessões')} = ${money(net)} / ${number(count)} = ${money(cash.perSession.value)}`;
}

function cashView(cash: CashResults, currency: string | null, locale: Locale): SessionsView {
  const { say, number, brief } = locale;
  const { count, hands, hours, winRate, hourly } = cash;
  const money = moneyIn(currency, locale);
  const rate = rateFor(cash, money, locale);
  const { value, interval, count: measured } = rate.of(cash) ?? cash.perSession;
  const unit = winRate ? ' bb/100' : '';
  const volume = winRate
    ? [hands && handCount(hands, locale), hourly && `${signedMoney(money, hourly.value)}/h`]
    : [hours && `${brief(hours, 1)} ${say('hour', 'hora')}${hours === 1 ? '' : 's'}`];
  const note =
    measured < count
      ? say(`from ${number(measured)} of the sessions`, `de ${number(measured)} das sessões`)
      : volume.filter(Boolean).join(' · ');
  const { figures, downswing, plan: advice } = cashBlocks(cash, currency, locale);
  const counted = say('Sessions', 'Sessões');
  return {
    kind: 'cash',
    caution: count < FEW_SESSIONS && luckWithUnder(sessions(FEW_SESSIONS, locale), locale),
    currency,
    days: showDays(cash.from, cash.to, locale),
    tabs: breakdownTabs(cash, ['Big blind', counted], rate, money, locale),
    summary: {
      currency,
      net: cash.net,
      sentence: `${say('in', 'em')} ${sessions(count, locale)}`,
      tiles: [
        {
          label: winRate ? 'Win rate' : rate.head,
          figure: rate.show(value) + unit,
          tone: toneOf(value),
          note,
        },
        winnerTile(
          interval,
          measured >= FEW_SESSIONS,
          showRange(interval, rate.show, locale),
          locale,
          sessions(FEW_SESSIONS, locale),
        ),
        courseTile(cash, sessions, money, locale),
      ],
      counted,
      lines: [
        profitLine(
          cash.curve.map((point) => [point.count, point.net]),
          locale,
        ),
      ],
      plan: cash.plan,
      advice,
      links: sessionLinks(cash, currency, locale),
      formulas: [cashFormula(cash, money, locale)],
      figures: [figures, downswing],
    },
  };
}

function tournamentView(
  results: TournamentResults,
  currency: string | null,
  locale: Locale,
): SessionsView {
  const { figures, downswing, plan } = tournamentBlocks(results, currency, locale);
  const summary = tournamentSummary(
    results,
    currency,
    { advice: plan, figures: [figures, downswing] },
    locale,
  );
  const roi: Rate<TournamentFigures> = {
    head: 'ROI',
    of: (row) => row.roi,
    show: (share) => `${showSigned(100 * share, locale)}%`,
  };
  return {
    kind: 'tournament',
    caution:
      results.count < FEW_TOURNAMENTS && luckWithUnder(events(FEW_TOURNAMENTS, locale), locale),
    currency,
    summary,
    days: showDays(results.from, results.to, locale),
    tabs: breakdownTabs(
      results,
      ['Buy-in', summary.counted],
      roi,
      moneyIn(currency, locale),
      locale,
    ),
  };
}

/** `net` is of both kinds of play in the view's currency. */
function withTotal(view: SessionsView, net: number, locale: Locale): SessionsView {
  const { kind, summary, currency } = view;
  const other = kind === 'cash' ? locale.say('tournaments', 'torneios') : 'cash';
  const total = signedMoney(moneyIn(currency, locale), net);
  const sentence = `${summary.sentence}. ${locale.say('With', 'Com')} ${other}: ${total}`;
  return { ...view, summary: { ...summary, sentence } };
}

export const viewsOf = ({ groups }: ResultsReview, locale: Locale): SessionsView[] =>
  groups.flatMap(({ cash, tournaments, currency, net }) => {
    const views = [
      ...(cash ? [cashView(cash, currency, locale)] : []),
      ...(tournaments ? [tournamentView(tournaments, currency, locale)] : []),
    ];
    return views.length > 1 ? views.map((view) => withTotal(view, net, locale)) : views;
  });

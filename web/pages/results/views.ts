// The log's cash games and tournaments in each currency, as figures and tables.
import { supportedParagraphs } from '../../../src/calculators/results/bankroll-report.js';
import { events, sessions } from '../../../src/calculators/results/figures-report.js';
import { cashBlocks, tournamentBlocks } from '../../../src/calculators/results/report.js';
import { handCount } from '../../../src/calculators/review/parts.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { RunningBankroll } from '../../../src/review/results/balance.js';
import type { CashFigures, CashResults } from '../../../src/review/results/cash.js';
import type {
  CashRecord,
  RecordReview,
  TournamentRecord,
} from '../../../src/review/results/record.js';
import { FEW_SESSIONS, FEW_TOURNAMENTS } from '../../../src/review/results/sample-size.js';
import type { TournamentFigures } from '../../../src/review/results/tournaments.js';
import { sessionLinks } from '../../money/links.js';
import { moneyIn, signedMoney, type Money } from '../../page/currency.js';
import type { ListTab } from '../../play/columns.js';
import type { PlayView } from '../../play/settings.js';
import {
  courseTile,
  profitLine,
  tournamentSummary,
  winnerTile,
  type Summary,
} from '../../play/summary.js';
import { showRange, showSigned, type Show } from '../../play/words.js';
import { toneOf } from '../../ui/classes.js';
import { balanceTile, stakeTile } from './bankroll.js';
import { breakdownTabs, type Rate } from './breakdowns.js';

export interface SessionsView extends PlayView {
  summary: Summary;
  /** What is said of so few results that luck outweighs skill. */
  caution: string | false;
  tabs: ListTab[];
}

const luckWithUnder = (least: string, { say }: Locale): string =>
  say(
    `With under ${least}, luck outweighs skill, and the interval, the bankroll and the chance of being a winner are rough. Do not move up on these figures alone.`,
    `Com menos de ${least}, a sorte pesa mais que a habilidade, e o intervalo, a banca e a chance de ser vencedor são imprecisos. Não suba de limite só por estes números.`,
  );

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

function cashView(cash: CashRecord, currency: string | null, locale: Locale): SessionsView {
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
  results: TournamentRecord,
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
  const sentence = `${summary.sentence}. ${locale.say('Total with', 'Total com')} ${other}: ${total}`;
  return { ...view, summary: { ...summary, sentence } };
}

/** The bankroll's tiles go before the downswing's, since a phone shows only the first four. */
function withBankroll(
  view: SessionsView,
  record: CashRecord | TournamentRecord,
  running: RunningBankroll | undefined,
  locale: Locale,
): SessionsView {
  const { summary } = view;
  const money = moneyIn(view.currency, locale);
  const added = [balanceTile(running, money, locale), stakeTile(record, money, locale)];
  const tiles = summary.tiles.toSpliced(2, 0, ...added);
  const advice = [supportedParagraphs(record, money, locale), summary.advice];
  return { ...view, summary: { ...summary, tiles, advice } };
}

export const viewsOf = ({ groups, bankrolls }: RecordReview, locale: Locale): SessionsView[] =>
  groups.flatMap(({ cash, tournaments, currency, net }) => {
    const running = bankrolls.find((one) => one.currency === currency);
    const views = [
      cash && withBankroll(cashView(cash, currency, locale), cash, running, locale),
      tournaments &&
        withBankroll(tournamentView(tournaments, currency, locale), tournaments, running, locale),
    ].filter((view) => view !== null);
    return views.length > 1 ? views.map((view) => withTotal(view, net, locale)) : views;
  });

// The hero's cash games and tournaments in each currency, as figures and tables.
import { events, planParagraphs } from '../../../src/calculators/results/figures-report.js';
import { cashBlocks } from '../../../src/calculators/review/cash-report.js';
import { GAME_TITLES, handCount } from '../../../src/calculators/review/parts.js';
import { totalsBlocks } from '../../../src/calculators/review/report.js';
import { SITE_NAMES } from '../../../src/i18n/histories.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { AllIn } from '../../../src/review/hands/all-in.js';
import type { CashFigures, CashReview } from '../../../src/review/hands/cash.js';
import type { Review } from '../../../src/review/hands/review.js';
import type { TournamentReview } from '../../../src/review/hands/tournaments.js';
import { handLinks } from '../../money/links.js';
import { moneyIn, signedMoney } from '../../page/currency.js';
import { listTab, type ListColumn, type ListTab } from '../../play/columns.js';
import type { PlayView } from '../../play/settings.js';
import {
  downswingTile,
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

export interface HandsView extends PlayView {
  /** None for tournaments whose results the files do not give. */
  summary?: Summary;
  days: string;
  tabs: ListTab[];
  allIns: AllIn[];
}

/** With fewer hands, a rate per hundred is one pot multiplied. */
const FEWEST_FOR_A_RATE = 250;

function cashTabs(cash: CashReview, locale: Locale): ListTab[] {
  const { say, number } = locale;
  const money = moneyIn(cash.currency, locale);
  const rate: Show = (bb) => showSigned(bb, locale);
  const ifMeasured =
    (text: (row: CashFigures) => string) =>
    (row: CashFigures): string =>
      row.hands < FEWEST_FOR_A_RATE ? NONE : text(row);
  const figures: ListColumn<CashFigures>[] = [
    { head: say('Hands', 'Mãos'), text: ({ hands }) => number(hands) },
    { head: say('Profit', 'Lucro'), text: ({ net }) => signedMoney(money, net), signed: true },
    { head: 'bb/100', text: ifMeasured(({ winRate }) => rate(winRate)) },
    { head: 'EV bb/100', text: ifMeasured(({ adjusted }) => rate(adjusted.winRate)) },
    {
      head: say('95% interval', 'Intervalo de 95%'),
      text: ifMeasured(({ interval }) => showRange(interval, rate, locale)),
    },
  ];
  return [
    listTab<CashReview['byPosition'][number]>('positions', {
      title: say('Positions', 'Posições'),
      items: cash.byPosition,
      columns: [
        { head: say('Position', 'Posição'), text: (row) => row.position, words: true },
        ...figures,
      ],
    }),
    listTab<CashReview['byStake'][number]>('stakes', {
      title: say('Stakes', 'Limites'),
      items: cash.byStake,
      columns: [
        { head: say('Game', 'Jogo'), text: ({ game }) => GAME_TITLES[game], words: true },
        { head: 'Big blind', text: ({ bigBlind }) => briefMoney(money, bigBlind) },
        ...figures,
      ],
    }),
  ];
}

function cashSummary(cash: CashReview, locale: Locale): Summary {
  const { say, number } = locale;
  const { currency, hands, net, luck, winRate, adjusted, curve, plan, worstDownswing: fall } = cash;
  const money = moneyIn(currency, locale);
  const gain: Show = (amount) => signedMoney(money, amount);
  const isMeasured = hands >= FEWEST_FOR_A_RATE;
  const rate: Show = (bb) => `${showSigned(bb, locale)}\u00a0bb/100`;
  const range = showRange(cash.interval, (bb) => showSigned(bb, locale, 0), locale);
  const blocks = cashBlocks(cash, locale);
  return {
    currency,
    net,
    sentence: `${say('in', 'em')} ${handCount(hands, locale)}${isMeasured ? `, ${rate(winRate)}` : ''}`,
    tiles: [
      {
        label: say('Without all-in luck', 'Sem a sorte nos all-ins'),
        figure: gain(adjusted.net),
        tone: toneOf(adjusted.net),
        note: isMeasured
          ? rate(adjusted.winRate)
          : say('too few hands for a rate', 'poucas mãos para um win rate'),
      },
      winnerTile(
        isMeasured ? cash.interval : null,
        cash.verdict !== 'too-early',
        `${range} bb/100`,
        locale,
      ),
      downswingTile(fall && { ...fall, span: handCount(fall.hands, locale) }, money, locale),
    ],
    counted: say('Hands', 'Mãos'),
    lines: [
      profitLine(
        curve.map((point) => [point.hands, point.net]),
        locale,
      ),
      {
        name: 'All-in EV',
        colour: 'var(--player-2)',
        points: curve.map((point) => [point.hands, point.adjusted]),
      },
    ],
    plan,
    advice: plan
      ? blocks.plan
      : say(
          'These are too few hands to plan a bankroll on.',
          'São poucas mãos para planejar uma banca.',
        ),
    links: plan ? handLinks(cash, locale) : {},
    formulas: [
      isMeasured &&
        `win rate = ${number((winRate * hands) / 100, 1)} bb / ${number(hands)} × 100 = ${rate(winRate)}`,
      `${say('all-in EV = profit − luck', 'all-in EV = lucro − sorte')} = ${gain(net)} − (${gain(luck)}) = ${gain(adjusted.net)}`,
    ],
    figures: isMeasured ? [blocks.totals, blocks.remarks] : blocks.remarks,
  };
}

export function tournamentsTab(tournaments: TournamentReview[], locale: Locale): ListTab {
  const { say, number } = locale;
  const amount = ({ currency }: TournamentReview, value: number | null): string =>
    value === null ? NONE : moneyIn(currency, locale)(value);
  return listTab('tournaments', {
    title: say('Tournaments', 'Torneios'),
    items: tournaments.toReversed(),
    columns: [
      {
        head: say('Tournament', 'Torneio'),
        text: ({ site, id }) => `${SITE_NAMES[site]} ${id}`,
        words: true,
      },
      { head: say('Date', 'Data'), text: ({ time }) => showDay(time, locale) },
      { head: say('Hands', 'Mãos'), text: ({ hands }) => number(hands) },
      { head: say('Entries', 'Entradas'), text: ({ entries }) => number(entries) },
      { head: say('Cost', 'Custo'), text: (event) => amount(event, event.cost) },
      {
        head: say('Place', 'Posição'),
        text: ({ place, field }) =>
          place === null
            ? NONE
            : number(place) + (field ? ` ${say('of', 'de')} ${number(field)}` : ''),
      },
      {
        head: say('Won', 'Ganhos'),
        text: (event) => amount(event, event.prize === null ? null : event.prize + event.bounties),
      },
      {
        head: say('Profit', 'Lucro'),
        text: ({ net, currency }) =>
          net === null ? NONE : signedMoney(moneyIn(currency, locale), net),
        signed: true,
      },
      { head: 'All-ins', text: ({ allIns }) => number(allIns) },
      { head: say('Luck, bb', 'Sorte, bb'), text: ({ luckBb }) => showSigned(luckBb, locale) },
    ],
  });
}

export function viewsOf(review: Review, locale: Locale): HandsView[] {
  const { allIns, tournaments, tournamentTotals } = review;
  const cash = review.cash.map((games): HandsView => ({
    kind: 'cash',
    currency: games.currency,
    summary: cashSummary(games, locale),
    days: showDays(games.from, games.to, locale),
    tabs: cashTabs(games, locale),
    allIns: allIns.filter((hand) => hand.tournament === null && hand.currency === games.currency),
  }));
  const inChips: HandsView = {
    kind: 'tournament',
    currency: tournaments.at(0)?.currency ?? null,
    days: '',
    tabs: [],
    allIns: allIns.filter(({ tournament }) => tournament !== null),
  };
  const settled = tournamentTotals.map((totals): HandsView => {
    const { currency, from, to } = totals;
    const blocks = totalsBlocks(totals, locale);
    const advice = totals.plan ? blocks.plan : planParagraphs(null, '', String, locale);
    const summary = tournamentSummary(totals, currency, { advice, figures: blocks.totals }, locale);
    return {
      ...inChips,
      currency,
      days: showDays(from, to, locale),
      summary: totals.plan ? summary : { ...summary, links: {} },
    };
  });
  return [...cash, ...(settled.length === 0 && tournaments.length > 0 ? [inChips] : settled)];
}

/** What is said when the files give no profit. */
export function withoutProfit({ hands, tournaments }: Review, locale: Locale): string {
  const [read, played] = [handCount(hands, locale), events(tournaments.length, locale)];
  return tournaments.length > 0
    ? locale.say(
        `${read} in ${played}. Add the tournament summaries to see your profit.`,
        `${read} em ${played}. Adicione os resumos dos torneios para ver seu lucro.`,
      )
    : locale.say(
        `Read ${read}, and found you in none. Give your screen name.`,
        `${read}, e você não aparece em nenhuma. Informe seu nick.`,
      );
}

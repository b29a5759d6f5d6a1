// The tabs that split the chosen hands by position, by stake and by tournament.
import type { ReactElement, ReactNode } from 'react';
import { GAME_TITLES } from '../../../src/calculators/review/parts.js';
import {
  showRate,
  showStatInterval,
  STAT_TITLES,
} from '../../../src/calculators/review/stats-report.js';
import { SITE_NAMES } from '../../../src/i18n/histories.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { CashReview } from '../../../src/review/hands/cash.js';
import type { HandFigures, PlayFigures } from '../../../src/review/hands/tally.js';
import type { TournamentOutcome } from '../../../src/review/hands/tournaments.js';
import { moneyIn, signedMoney } from '../../page/currency.js';
import { listTab, type ListColumn, type ListTab } from '../../play/columns.js';
import { briefMoney, NONE, showDay, showRange, showSigned, type Show } from '../../play/words.js';
import type { HandsForm } from './model.js';
import { FEWEST_FOR_A_RATE, type Drill, type HandsView } from './views.js';

export function Behind({
  onPress,
  children,
}: {
  onPress: () => void;
  children: ReactNode;
}): ReactElement {
  return (
    <button className="behind" onClick={onPress}>
      {children}
    </button>
  );
}

/** Money in cash games. In tournaments, where chips change their worth, big blinds. */
export function winningsOf(
  { cash }: HandsView,
  locale: Locale,
): (part: { net: number; winRate: number }, hands: number) => string {
  const money = moneyIn(cash?.currency ?? null, locale);
  return ({ net, winRate }, hands) =>
    cash ? signedMoney(money, net) : `${showSigned((winRate * hands) / 100, locale)}\u00a0bb`;
}

const STATS_SHOWN = ['vpip', 'pfr', 'raiseFirstIn', 'threeBet'] as const;

/** `filterOf` gives the filters that keep a row's hands alone. */
function figureColumns<Row extends HandFigures>(
  view: HandsView,
  filterOf: (row: Row) => HandsForm['texts'],
  drill: Drill,
  locale: Locale,
): ListColumn<Row>[] {
  const { say, number } = locale;
  const rate: Show = (bb) => showSigned(bb, locale);
  const ifMeasured =
    (text: (row: Row) => string) =>
    (row: Row): string =>
      row.hands < FEWEST_FOR_A_RATE ? NONE : text(row);
  const winnings = winningsOf(view, locale);
  return [
    {
      head: say('Hands', 'Mãos'),
      text: ({ hands }) => number(hands),
      draw: (row) => (
        <Behind onPress={() => drill('hands', { ...filterOf(row), list: '' })}>
          {number(row.hands)}
        </Behind>
      ),
    },
    { head: say('Profit', 'Lucro'), text: (row) => winnings(row, row.hands), signed: true },
    { head: 'bb/100', text: ifMeasured(({ winRate }) => rate(winRate)) },
    {
      head: say('95% interval', 'Intervalo de 95%'),
      text: ifMeasured(({ interval }) =>
        showRange(interval, (bb) => showSigned(bb, locale, 0), locale),
      ),
    },
    { head: 'EV bb/100', text: ifMeasured(({ adjusted }) => rate(adjusted.winRate)) },
    ...STATS_SHOWN.map((name): ListColumn<Row> => {
      const sample = ({ stats }: Row): string =>
        `${showStatInterval(stats[name], locale)}, n = ${number(stats[name].chances)}`;
      return {
        head: say(...STAT_TITLES[name]),
        text: (row) =>
          row.stats[name].chances > 0
            ? `${showRate(row.stats[name], locale, 0)} (${sample(row)})`
            : NONE,
        draw: (row) =>
          row.stats[name].chances > 0 ? (
            <Behind onPress={() => drill('hands', { ...filterOf(row), list: name })}>
              {showRate(row.stats[name], locale, 0)}
              <small className="muted">{sample(row).replace(/%\D+(?=\d+%)/, '–')}</small>
            </Behind>
          ) : (
            NONE
          ),
      };
    }),
  ];
}

export function positionsTab(
  view: HandsView,
  { byPosition }: PlayFigures,
  drill: Drill,
  locale: Locale,
): ListTab {
  const { say } = locale;
  type Row = PlayFigures['byPosition'][number];
  const filterOf = ({ position }: Row): HandsForm['texts'] => ({ position });
  return listTab<Row>('positions', {
    title: say('Positions', 'Posições'),
    items: byPosition,
    columns: [
      {
        head: say('Position', 'Posição'),
        text: ({ position }) => position,
        draw: (row) => (
          <Behind onPress={() => drill('stats', filterOf(row))}>{row.position}</Behind>
        ),
        words: true,
      },
      ...figureColumns(view, filterOf, drill, locale),
    ],
  });
}

export function stakesTab(
  view: HandsView,
  { byStake, currency }: CashReview,
  drill: Drill,
  locale: Locale,
): ListTab {
  const { say } = locale;
  type Row = CashReview['byStake'][number];
  const filterOf = ({ game, bigBlind }: Row): HandsForm['texts'] => ({
    game,
    stake: String(bigBlind),
  });
  const nameOf = ({ game, bigBlind }: Row): string =>
    `${GAME_TITLES[game]}, BB\u00a0${briefMoney(moneyIn(currency, locale), bigBlind)}`;
  return listTab<Row>('stakes', {
    title: say('Stakes', 'Limites'),
    items: byStake,
    columns: [
      {
        head: say('Game', 'Jogo'),
        text: nameOf,
        draw: (row) => <Behind onPress={() => drill('stats', filterOf(row))}>{nameOf(row)}</Behind>,
        words: true,
      },
      ...figureColumns(view, filterOf, drill, locale),
    ],
  });
}

export const tournamentName = ({ site, id }: TournamentOutcome): string =>
  `${SITE_NAMES[site]} ${id}`;

export function tournamentsTab(
  tournaments: TournamentOutcome[],
  drill: Drill,
  locale: Locale,
): ListTab {
  const { say, number } = locale;
  const amount = ({ currency }: TournamentOutcome, value: number | null): string =>
    value === null ? NONE : moneyIn(currency, locale)(value);
  return listTab('tournaments', {
    title: say('Tournaments', 'Torneios'),
    items: tournaments.toReversed(),
    columns: [
      {
        head: say('Tournament', 'Torneio'),
        text: tournamentName,
        draw: (event) =>
          event.hands > 0 ? (
            <Behind onPress={() => drill('hands', { tournament: event.id, list: '' })}>
              {tournamentName(event)}
            </Behind>
          ) : (
            tournamentName(event)
          ),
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

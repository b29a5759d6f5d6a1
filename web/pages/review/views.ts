// The hero's cash games and tournaments in each currency, as tiles and a graph.
import { events, planParagraphs } from '../../../src/calculators/results/figures-report.js';
import { cashBlocks } from '../../../src/calculators/review/cash-report.js';
import { handCount } from '../../../src/calculators/review/parts.js';
import { totalsBlocks } from '../../../src/calculators/review/report.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { CashReview } from '../../../src/review/hands/cash.js';
import type { HandCurve } from '../../../src/review/hands/curve.js';
import type { PlayFigures } from '../../../src/review/hands/tally.js';
import { handLinks } from '../../money/links.js';
import { moneyIn, signedMoney } from '../../page/currency.js';
import type { PlayView } from '../../play/settings.js';
import {
  profitLine,
  tournamentSummary,
  winnerTile,
  type Figure,
  type Summary,
} from '../../play/summary.js';
import { NONE, showRange, showSigned, type Show } from '../../play/words.js';
import type { Overview } from '../../store/hands/overview.js';
import { toneOf } from '../../ui/classes.js';
import type { HandsForm } from './model.js';

export interface HandsView extends PlayView {
  /** None for tournaments with neither results nor hands. */
  summary?: Summary;
  hands?: PlayFigures & { curve: HandCurve };
  cash?: CashReview;
}

/** Goes from a figure to what is behind it: a tab, with some filters changed. */
export type Drill = (tab: string, changes?: HandsForm['texts']) => void;

/** With fewer hands, a rate per hundred is one pot multiplied. */
export const FEWEST_FOR_A_RATE = 250;

function playTile({ stats: { vpip, pfr } }: PlayFigures, drill: Drill, locale: Locale): Figure {
  const rates = [vpip, pfr].map(({ rate }) => (rate === null ? NONE : locale.number(100 * rate)));
  return {
    label: 'VPIP / PFR',
    figure: rates.join(' / '),
    note: locale.counted(vpip.chances, 'chance'),
    onPress: () => drill('stats'),
  };
}

function linesOf(curve: HandCurve, locale: Locale): Summary['lines'] {
  return [
    profitLine(
      curve.map((point) => [point.hands, point.net]),
      locale,
    ),
    {
      name: 'All-in EV',
      colour: 'var(--player-2)',
      points: curve.map((point) => [point.hands, point.adjusted]),
    },
  ];
}

function cashSummary(cash: CashReview, drill: Drill, locale: Locale): Summary {
  const { say, number } = locale;
  const { currency, hands, net, luck, winRate, adjusted, curve, plan } = cash;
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
        onPress: () => drill('all-ins'),
      },
      winnerTile(
        isMeasured ? cash.interval : null,
        cash.verdict !== 'too-early',
        `${range} bb/100`,
        locale,
      ),
      playTile(cash, drill, locale),
    ],
    counted: say('Hands', 'Mãos'),
    lines: linesOf(curve, locale),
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

/** Where no prize can be counted, tournaments are measured by their hands, in big blinds. */
function chipsSummary(
  play: NonNullable<Overview['tournamentHands']>,
  drill: Drill,
  locale: Locale,
): Summary {
  const { say } = locale;
  const { hands, curve, winRate, adjusted } = play;
  const last = curve[curve.length - 1];
  const rate = (bb: number): string =>
    hands < FEWEST_FOR_A_RATE
      ? say('too few hands for a rate', 'poucas mãos para um win rate')
      : `${showSigned(bb, locale)}\u00a0bb/100`;
  return {
    currency: null,
    net: last.net,
    sentence: `${say('big blinds in', 'big blinds em')} ${handCount(hands, locale)}${hands < FEWEST_FOR_A_RATE ? '' : `, ${rate(winRate)}`}`,
    tiles: [
      {
        label: say('Without all-in luck', 'Sem a sorte nos all-ins'),
        figure: `${showSigned(last.adjusted, locale)} bb`,
        tone: toneOf(last.adjusted),
        note: rate(adjusted.winRate),
        onPress: () => drill('all-ins'),
      },
      winnerTile(null, false, '', locale, say('prizes', 'prêmios')),
      playTile(play, drill, locale),
    ],
    counted: say('Hands', 'Mãos'),
    lines: linesOf(curve, locale),
    plan: null,
    advice: say(
      'A plan needs whole tournaments, with their costs and prizes. Add their summary files.',
      'Um plano precisa de torneios inteiros, com seus custos e prêmios. Adicione os arquivos de resumo deles.',
    ),
    links: {},
    formulas: [],
    figures: false,
  };
}

export function viewsOf(overview: Overview, drill: Drill, locale: Locale): HandsView[] {
  const { tournaments, tournamentTotals, tournamentHands: hands, filters } = overview;
  const cash = overview.cash.map((games): HandsView => ({
    kind: 'cash',
    currency: games.currency,
    summary: cashSummary(games, drill, locale),
    hands: games,
    cash: games,
  }));
  const inChips: HandsView = {
    kind: 'tournament',
    currency: tournamentTotals.at(0)?.currency ?? tournaments.at(0)?.currency ?? null,
    summary: hands ? chipsSummary(hands, drill, locale) : undefined,
    hands: hands ?? undefined,
  };
  // A prize belongs to no position or starting hand.
  const isCut = filters.position !== undefined || filters.hand !== undefined;
  const settled = (isCut ? [] : tournamentTotals).map((totals): HandsView => {
    const blocks = totalsBlocks(totals, locale);
    const advice = totals.plan ? blocks.plan : planParagraphs(null, '', String, locale);
    const summary = tournamentSummary(
      totals,
      totals.currency,
      { advice, figures: blocks.totals },
      locale,
    );
    const [roi, winner, fall] = summary.tiles;
    return {
      ...inChips,
      currency: totals.currency,
      summary: {
        ...summary,
        tiles: [
          { ...roi, onPress: () => drill('tournaments') },
          winner,
          hands ? playTile(hands, drill, locale) : fall,
        ],
        links: totals.plan ? summary.links : {},
      },
    };
  });
  const isShown = settled.length === 0 && (isCut ? hands !== null : tournaments.length > 0);
  return [...cash, ...(isShown ? [inChips] : settled)];
}

/** What is said when there is no profit to show. */
export function withoutProfit(
  { hands, heroes, tournaments, filters }: Overview,
  locale: Locale,
): string {
  const { say } = locale;
  if (Object.keys(filters).length > 0 || (heroes.length > 0 && tournaments.length === 0))
    return say('No hand passes these filters.', 'Nenhuma mão passa por estes filtros.');
  const [read, played] = [handCount(hands, locale), events(tournaments.length, locale)];
  if (tournaments.length > 0)
    return say(`${played}, with no result in the files.`, `${played}, sem resultado nos arquivos.`);
  return hands === 0
    ? say(
        'None of these hands can be read yet. See Imports.',
        'Nenhuma destas mãos pôde ser lida ainda. Veja Importações.',
      )
    : say(
        `Read ${read}, and found you in none. Give your screen name, under Options.`,
        `${read}, e você não aparece em nenhuma. Informe seu nick, em Opções.`,
      );
}

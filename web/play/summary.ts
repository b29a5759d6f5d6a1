// One kind of play in one currency, as both pages show it: a sentence, tiles and a graph.
import { events } from '../../src/calculators/results/figures-report.js';
import type { Locale } from '../../src/i18n/locale.js';
import type { Section } from '../../src/report/report.js';
import type { ResultsBankroll } from '../../src/review/results/bankroll.js';
import type { Course } from '../../src/review/results/breakdown.js';
import { FEW_TOURNAMENTS } from '../../src/review/results/sample-size.js';
import type { TournamentResults } from '../../src/review/results/tournaments.js';
import { tournamentLinks, type MoneyLinks } from '../money/links.js';
import { moneyIn, type Money } from '../page/currency.js';
import type { Line, Point } from '../ui/Chart.js';
import { toneOf } from '../ui/classes.js';
import { NONE, showRange, showSigned, type Interval, type Show } from './words.js';

/** With fewer tournaments, an ROI is that of one prize. */
const FEWEST_FOR_AN_ROI = 10;

export interface Figure {
  label: string;
  figure: string;
  tone?: 'gain' | 'loss';
  note?: string;
  /** Leads to what is behind the figure. */
  onPress?: () => void;
}

export interface Summary {
  currency: string | null;
  net: number;
  /** What follows the profit, such as "in 12 sessions". */
  sentence: string;
  tiles: Figure[];
  /** What the graph counts, and its lines of money. */
  counted: string;
  lines: Line[];
  plan: ResultsBankroll | null;
  /** The plan in sentences. */
  advice: Section;
  links: MoneyLinks;
  /** For the working. */
  formulas: (string | false)[];
  figures: Section;
}

export const profitLine = (points: Point[], { say }: Locale): Line => ({
  name: say('Profit', 'Lucro'),
  colour: (points.at(-1)?.[1] ?? 0) < 0 ? 'var(--loss)' : 'var(--gain)',
  points,
});

/** An interval clear of zero decides only when there are `enough` results to trust it, which `least` names. */
export function winnerTile(
  range: Interval,
  enough: boolean,
  shown: string,
  { say }: Locale,
  least?: string,
): Figure {
  const label = say('A winner?', 'Vencedor?');
  const note = `95%: ${shown}`;
  if (range && enough && range[0] > 0)
    return { label, figure: say('Yes', 'Sim'), tone: 'gain', note };
  if (range && enough && range[1] < 0)
    return { label, figure: say('No', 'Não'), tone: 'loss', note };
  const tooFew = least
    ? say(`needs ${least}`, `precisa de ${least}`)
    : say('too few results', 'poucos resultados');
  const spansZero = range && range[0] <= 0 && range[1] >= 0;
  return {
    label,
    figure: say('Too soon', 'É cedo'),
    note: spansZero ? note : tooFew,
  };
}

export function courseTile(
  { worstDownswing: fall }: Course,
  counted: typeof events,
  money: Money,
  locale: Locale,
): Figure {
  const { say } = locale;
  return {
    label: say('Worst downswing', 'Pior downswing'),
    figure: fall ? money(-fall.amount) : NONE,
    note: fall ? `${say('over', 'em')} ${counted(fall.count, locale)}` : undefined,
  };
}

export function tournamentSummary(
  results: TournamentResults,
  currency: string | null,
  blocks: Pick<Summary, 'advice' | 'figures'>,
  locale: Locale,
): Summary {
  const { say } = locale;
  const { count, net, roi, cost, curve, plan, roiWithoutTopThree: trimmed } = results;
  const money = moneyIn(currency, locale);
  const percent: Show = (share) => `${showSigned(100 * share, locale)}%`;
  const isMeasured = roi !== null && roi.count >= FEWEST_FOR_AN_ROI;
  const range = isMeasured ? roi.interval : null;
  const note = !roi
    ? say('no buy-ins known', 'sem buy-ins conhecidos')
    : !isMeasured || trimmed === null
      ? say('too few tournaments', 'poucos torneios')
      : `${percent(trimmed)} ${say('without the top 3', 'sem os 3 maiores')}`;
  return {
    ...blocks,
    currency,
    net,
    plan,
    sentence: `${say('in', 'em')} ${events(count, locale)}`,
    tiles: [
      {
        label: 'ROI',
        figure: isMeasured ? percent(roi.value) : NONE,
        tone: isMeasured ? toneOf(roi.value) : undefined,
        note,
      },
      winnerTile(
        range,
        (roi?.count ?? 0) >= FEW_TOURNAMENTS,
        showRange(range, percent, locale),
        locale,
        events(FEW_TOURNAMENTS, locale),
      ),
      courseTile(results, events, money, locale),
    ],
    counted: say('Tournaments', 'Torneios'),
    lines: [
      profitLine(
        curve.map((point) => [point.count, point.net]),
        locale,
      ),
    ],
    links: tournamentLinks(results, currency, locale),
    formulas: [
      roi !== null &&
        `${say('ROI = profit / paid in', 'ROI = lucro / investido')} = ${money(roi.value * cost)} / ${money(cost)} = ${percent(roi.value)}`,
    ],
  };
}

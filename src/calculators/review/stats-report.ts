import type { Locale, Phrase } from '../../i18n/locale.js';
import type { Table } from '../../report/report.js';
import { STAT_NAMES, type StatName } from '../../review/hands/stat-names.js';
import type { Stat, Stats } from '../../review/hands/stats.js';
import type { PlayFigures } from '../../review/hands/tally.js';
import { NONE } from '../results/figures-report.js';

export const STAT_TITLES: Record<StatName, Phrase> = {
  vpip: ['VPIP', 'VPIP'],
  pfr: ['PFR', 'PFR'],
  raiseFirstIn: ['Raise first in', 'Open raise'],
  steal: ['Steal', 'Steal'],
  foldToSteal: ['Fold to steal', 'Fold para steal'],
  threeBet: ['3-bet', '3-bet'],
  foldToThreeBet: ['Fold to 3-bet', 'Fold para 3-bet'],
  cbet: ['C-bet', 'C-bet'],
  foldToCbet: ['Fold to c-bet', 'Fold para c-bet'],
  wentToShowdown: ['Went to showdown', 'Foi ao showdown'],
  wonAtShowdown: ['Won at showdown', 'Ganhou no showdown'],
};

export const showRate = ({ rate }: Stat, { percent }: Locale, decimals = 1): string =>
  rate === null ? NONE : percent(rate, decimals);

export const showStatInterval = ({ interval }: Stat, { say, percent }: Locale): string =>
  interval?.map((end) => percent(end, 0)).join(say(' to ', ' a ')) ?? NONE;

export function statsTable(stats: Stats, title: string, locale: Locale): Table | false {
  const { say, number } = locale;
  const rows = STAT_NAMES.filter((name) => stats[name].chances > 0).map((name) => [
    say(...STAT_TITLES[name]),
    showRate(stats[name], locale),
    number(stats[name].count),
    number(stats[name].chances),
    showStatInterval(stats[name], locale),
  ]);
  const head = say('|Rate|Times|Chances|95% interval', '|Taxa|Vezes|Chances|Intervalo de 95%');
  return rows.length > 0 && { title, head: head.split('|'), rows };
}

const BEFORE_THE_FLOP = ['vpip', 'pfr', 'raiseFirstIn', 'threeBet'] as const;

/** With `all`, by starting hand too. Each rate has its chances in brackets. */
export function statsBreakdowns(play: PlayFigures, all: boolean, locale: Locale): Table[] {
  const { say, number, signed } = locale;
  const tableBy = (
    name: string,
    groups: [string, PlayFigures['byHand' | 'byPosition'][number]][],
  ): Table => ({
    title: `${say('Play by', 'Jogo por')} ${name.toLowerCase()}${say(', with the chances in brackets', ', com as chances entre parênteses')}`,
    head: [
      name,
      say('Hands', 'Mãos'),
      'bb/100',
      ...BEFORE_THE_FLOP.map((stat) => say(...STAT_TITLES[stat])),
    ],
    rows: groups.map(([label, { hands, winRate, stats }]) => [
      label,
      number(hands),
      signed(winRate, 1),
      ...BEFORE_THE_FLOP.map((stat) =>
        stats[stat].chances > 0
          ? `${showRate(stats[stat], locale, 0)} (${number(stats[stat].chances)})`
          : NONE,
      ),
    ]),
  });
  const byHand = play.byHand.map((group): [string, typeof group] => [group.hand, group]);
  return [
    tableBy(
      say('Position', 'Posição'),
      play.byPosition.map((group) => [group.position, group]),
    ),
    ...(all && byHand.length > 0 ? [tableBy(say('Hand', 'Mão'), byHand)] : []),
  ];
}

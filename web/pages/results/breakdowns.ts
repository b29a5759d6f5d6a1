// Results by venue, game, stake and month, a tab each.
import type { Locale } from '../../../src/i18n/locale.js';
import type { Breakdown, ByName, Totals } from '../../../src/review/results/breakdown.js';
import type { RecordDetails } from '../../../src/review/results/record.js';
import type { Estimate } from '../../../src/review/sample.js';
import { signedMoney, type Money } from '../../page/currency.js';
import { listTab, type ListColumn, type ListTab } from '../../play/columns.js';
import { briefMoney, NONE, showDay, showRange, type Show } from '../../play/words.js';

export interface Rate<Figures> {
  head: string;
  of: (figures: Figures) => Estimate | null;
  show: Show;
}

export function breakdownTabs<Figures extends Totals>(
  { byVenue, byGame, byStake, byMonth }: Breakdown<Figures> & RecordDetails<Figures>,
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
  function named(id: string, title: string, head: string, items: ByName<Figures>): ListTab[] {
    const text = ({ name }: (typeof items)[number]): string => name ?? say('other', 'outros');
    const columns = [{ head, text, words: true }, ...figures];
    return items[0].name ? [listTab<(typeof items)[number]>(id, { title, items, columns })] : [];
  }
  return [
    ...named('venues', say('By venue', 'Por local'), say('Venue', 'Local'), byVenue),
    ...named('games', say('By game', 'Por jogo'), say('Game', 'Jogo'), byGame),
    ...(byStake[0].stake ? [stakes] : []),
    ...(byMonth[0].month ? [months] : []),
  ];
}

// What the hero adds to the report of a range: its equity, and what the hero's cards block.
import { showHand } from '../../i18n/hands.js';
import type { Locale } from '../../i18n/locale.js';
import type { Blockers, RangeEquity } from '../../odds/range-types.js';
import type { Table } from '../../report/report.js';
import { tabulate } from '../../report/table.js';
import { HIT_NAMES } from './hits-report.js';

export function equitySentence(hero: string, equity: RangeEquity, locale: Locale): string {
  const { say, percent, number } = locale;
  const margin = equity.margin > 0 ? ` ±${number(100 * equity.margin, 2)}` : '';
  const name =
    equity.hero.combos.length > 1 ? say('Your range', 'Seu range') : showHand(hero, locale);
  const share = percent(equity.hero.equity, 1) + margin;
  return say(
    `${name} has ${share} equity against it.`,
    `${name} tem ${share} de equity contra ele.`,
  );
}

export const tenthName = (tenth: number): string => `${10 * tenth}-${10 * tenth + 10}%`;

export function distributionTable({ range, hero }: RangeEquity, { say, percent }: Locale): Table {
  const share = (of: number): string => (of > 0 ? percent(of, 1) : '·');
  return {
    title: say('How the equity is spread', 'Como a equity se distribui'),
    ...tabulate([...range.tenths.keys()].reverse(), {
      equity: { head: 'Equity', cell: tenthName, words: true },
      range: { head: say('Of the range', 'Do range'), cell: (tenth) => share(range.tenths[tenth]) },
      hero: hero.combos.length > 1 && {
        head: say('Of yours', 'Do seu'),
        cell: (tenth) => share(hero.tenths[tenth]),
      },
    }),
  };
}

export function blockersTable(hero: string, blockers: Blockers, locale: Locale): Table {
  const { say, brief, percent } = locale;
  const name = showHand(hero, locale);
  const rows = [
    {
      name: blockers.dropped
        ? say('All that is kept', 'Tudo o que segue')
        : say('The whole range', 'O range todo'),
      ...blockers,
    },
    ...blockers.kinds.map((row) => ({ name: say(...HIT_NAMES[row.kind]), ...row })),
    ...(blockers.dropped
      ? [{ name: say('Not kept here', 'O que não segue'), ...blockers.dropped }]
      : []),
  ];
  return {
    title: blockers.dropped
      ? say(
          `What ${name} blocks, among the hands kept`,
          `O que ${name} bloqueia, entre as mãos que seguem`,
        )
      : say(`What ${name} blocks`, `O que ${name} bloqueia`),
    ...tabulate(rows, {
      kind: { head: say('Hands', 'Mãos'), cell: (row) => row.name, words: true },
      combos: { head: 'Combos', cell: ({ combos }) => brief(combos) },
      blocked: { head: say('Blocked', 'Bloqueados'), cell: ({ blocked }) => brief(blocked) },
      share: { head: say('Share', 'Parte'), cell: ({ share }) => percent(share, 1) },
    }),
  };
}

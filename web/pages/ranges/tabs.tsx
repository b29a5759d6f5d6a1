import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { blockersTable } from '../../../src/calculators/range/hero-report.js';
import { streetsTable } from '../../../src/calculators/range/report.js';
import { orderingNote, showHand, spotNotes } from '../../../src/i18n/hands.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { RangeEquity, RangeResult } from '../../../src/odds/range-types.js';
import type { Table } from '../../../src/report/report.js';
import { tabulate } from '../../../src/report/table.js';
import { useLocale } from '../../app/language.js';
import { workingTab } from '../../page/Working.js';
import { Blocks } from '../../ui/Blocks.js';
import { Button } from '../../ui/Button.js';
import type { TabEntry } from '../../ui/Tabs.js';
import { copyText } from '../../ui/Toast.js';
import { EquityGraph, Histograms } from './Distribution.js';
import { KeptGrid } from './KeptGrid.js';
import { keptRange } from './model.js';

export function combosTable({ range }: RangeEquity, locale: Locale): Table {
  const { say, percent } = locale;
  return {
    caption: say('Their combos, best first', 'Combos do vilão, do melhor ao pior'),
    ...tabulate(range.combos, {
      hand: { head: 'Combo', cell: ({ hand }) => showHand(hand, locale), words: true },
      share: { head: say('Of the range', 'Do range'), cell: ({ frequency }) => percent(frequency) },
      equity: { head: 'Equity', cell: ({ equity }) => percent(equity) },
    }),
  };
}

function Combos({ result }: { result: RangeResult }): ReactElement {
  const [range, { equity }] = [keptRange(result), result];
  const locale = useLocale();
  const { say } = locale;
  return (
    <>
      <Blocks blocks={{ lines: [range.replaceAll(',', ', ') || say('No hand', 'Nenhuma mão')] }} />
      <div>
        <Button
          icon={Copy}
          label={say('Copy range', 'Copiar range')}
          isDisabled={!range}
          onPress={() => void copyText(range, locale)}
        />
      </div>
      {equity && <Blocks blocks={combosTable(equity, locale)} />}
    </>
  );
}

function working(result: RangeResult, locale: Locale): TabEntry {
  const { say, brief, percent } = locale;
  const { streets = [], board, equity, ordering } = result;
  return workingTab(locale, () => ({
    formulas: [
      ...streets.map(
        ({ street, combos, before, share }) =>
          `${street}: ${brief(combos)} / ${brief(before.combos)} = ${percent(share)}`,
      ),
      equity !== undefined &&
        `${say('your equity', 'sua equity')} = ${percent(equity.hero.equity)}`,
    ],
    notes: [
      streets.length > 0 && streetsTable(streets, board, locale),
      spotNotes(result, locale),
      ordering && orderingNote(locale),
      say(
        'A combo goes on if it is any of the ticked kinds. It is one made hand, named for what its own cards add to the board, and may be several draws. Combos that hold a known card are left out.',
        'Um combo segue se for de qualquer tipo marcado. Ele é um só jogo feito, com o nome do que suas cartas somam à mesa, e pode ter vários draws. Combos com uma carta conhecida ficam de fora.',
      ),
      say(
        'Equity assumes a showdown with no more betting, and is only as good as the range and your ticks.',
        'A equity supõe um showdown sem mais apostas, e só é tão boa quanto o range e as suas marcações.',
      ),
    ],
  }));
}

/** On a phone the grid is a tab, since the ticks take the first screen. */
export function rangeTabs(
  result: RangeResult,
  locale: Locale,
  withGrid: boolean,
): (TabEntry | false | undefined)[] {
  const { say } = locale;
  const { equity, blockers, hero = '' } = result;
  return [
    equity && { id: 'equity', label: 'Equity', content: () => <Histograms equity={equity} /> },
    withGrid && {
      id: 'grid',
      label: say('Grid', 'Grade'),
      content: () => <KeptGrid result={result} />,
    },
    blockers && {
      id: 'blockers',
      label: say('Blockers', 'Bloqueios'),
      content: () => <Blocks blocks={blockersTable(hero, blockers, locale)} />,
    },
    equity && {
      id: 'graph',
      label: say('Graph', 'Gráfico'),
      content: () => <EquityGraph equity={equity} />,
    },
    { id: 'combos', label: 'Combos', content: () => <Combos result={result} /> },
    working(result, locale),
  ];
}

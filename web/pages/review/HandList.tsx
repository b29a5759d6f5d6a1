import { useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { handLabel } from '../../../src/calculators/review/parts.js';
import { SITE_NAMES } from '../../../src/i18n/histories.js';
import type { ListedHand } from '../../../src/review/hands/listed.js';
import { useLocale } from '../../app/language.js';
import { Links } from '../../page/Links.js';
import { withSuits } from '../../views/Cards.js';
import { DataTable } from '../../views/DataTable.js';
import type { HandLink } from './hand-links.js';
import './review.css';

export interface Column<Hand> {
  head: string;
  text: (hand: Hand) => string;
  /** What the column sorts by. One without it holds words, and does not sort. */
  rank?: (hand: Hand) => number;
}

interface Props<Hand> {
  title: string;
  /** For the saved table. */
  name: string;
  hands: Hand[];
  /** The first one's cells are the buttons that choose a hand. */
  columns: Column<Hand>[];
  /** The column that sorts at first, from its lowest if `rising`. */
  order: { column: number; rising: boolean };
  describe: (hand: Hand) => ReactNode;
  links: (hand: Hand) => HandLink[];
}

/** Hands in a sortable table, with the chosen one in full below it. */
export function HandList<Hand extends ListedHand>(props: Props<Hand>): ReactElement {
  const { title, name, hands, columns, describe, links } = props;
  const { say } = useLocale();
  const [order, setOrder] = useState(props.order);
  const [picked, setPicked] = useState<Hand>();
  const shown = useRef<HTMLDivElement>(null);
  const { rank } = columns[order.column];
  const sorted = useMemo(() => {
    const ranks = hands.map((hand) => (rank?.(hand) ?? 0) * (order.rising ? 1 : -1));
    return [...hands.keys()].sort((a, b) => ranks[a] - ranks[b]).map((at) => hands[at]);
  }, [hands, rank, order]);
  const chosen = picked && hands.includes(picked) ? picked : sorted[0];

  function heading(text: string, column: number): ReactNode {
    if (!columns[column].rank) return text;
    const sorts = column === order.column;
    const way = order.rising ? say('rising', 'crescente') : say('falling', 'decrescente');
    return (
      <button
        aria-pressed={sorts}
        aria-label={`${say('Sort by', 'Ordenar por')} ${text}${sorts ? `, ${way}` : ''}`}
        onClick={() => setOrder({ column, rising: sorts && !order.rising })}
      >
        {text} {sorts && (order.rising ? '↑' : '↓')}
      </button>
    );
  }

  function cell(text: string, row: number, column: number): ReactNode {
    if (column > 0) return withSuits(text);
    const choose = (): void => {
      setPicked(sorted[row]);
      shown.current?.scrollIntoView({ block: 'nearest' });
    };
    return (
      <button aria-pressed={sorted[row] === chosen} onClick={choose}>
        <span>{withSuits(text)}</span>
      </button>
    );
  }

  const table = {
    title,
    head: columns.map(({ head }) => head),
    rows: {
      length: sorted.length,
      at: (row: number) => columns.map(({ text }) => text(sorted[row])),
    },
    textColumns: columns.flatMap((column, at) => (column.rank ? [] : [at])),
  };
  return (
    <section className="panel hand-list" aria-label={title}>
      <DataTable {...{ table, name, heading, cell }} />
      <div className="chosen" ref={shown} aria-live="polite">
        {describe(chosen)}
        <p className="note">
          {[
            SITE_NAMES[chosen.site],
            handLabel(chosen),
            chosen.position,
            chosen.time?.slice(0, 16).replace('T', ' '),
          ]
            .filter(Boolean)
            .join(' · ')}
        </p>
        <div className="actions">
          <Links links={links(chosen)} />
        </div>
      </div>
    </section>
  );
}

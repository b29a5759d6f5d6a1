import { useState, type ReactElement, type ReactNode } from 'react';
import type { Table } from '../../src/report/report.js';
import { useLocale } from '../app/language.js';
import { withSuits } from './Cards.js';
import { download } from './download.js';
import { Icon } from './Icon.js';

/** A longer table scrolls in its own frame, and only the rows near the view are drawn. */
const LONGEST_WHOLE = 25;
const ROW_HEIGHT = 36;
const ROWS_DRAWN = 30;
const ROWS_ABOVE = 8;

interface Props {
  table: Table;
  /** For the saved file. */
  name: string;
  /** Draws something else for a heading or a cell, such as a button or a link. */
  heading?: (text: string, column: number) => ReactNode;
  cell?: (text: string, row: number, column: number) => ReactNode;
}

export function DataTable({ table, name, heading, cell = withSuits }: Props): ReactElement {
  const { say, language } = useLocale();
  const { title = table.caption, head, rows, textColumns = [0] } = table;
  const [scrolled, setScrolled] = useState(0);
  const long = rows.length > LONGEST_WHOLE;
  const count = long ? Math.min(ROWS_DRAWN, rows.length) : rows.length;
  const first = long ? Math.max(0, Math.min(scrolled - ROWS_ABOVE, rows.length - count)) : 0;
  const rowsFrom = (start: number, length: number): string[][] =>
    Array.from({ length }, (_, at) => rows.at(start + at) ?? []);
  const align = (column: number): string | undefined =>
    textColumns.includes(column) ? 'text' : undefined;
  const gap = (skipped: number): ReactNode =>
    skipped > 0 && <tr aria-hidden style={{ height: skipped * ROW_HEIGHT }} />;

  async function save(): Promise<void> {
    const { formatCsv } = await import('./csv.js');
    const all = [...(head ? [head] : []), ...rowsFrom(0, rows.length)];
    download(`ficha-${name}.csv`, 'text/csv', formatCsv(all, language));
  }

  return (
    <>
      <div className="panel-head">
        <h2>{withSuits(title ?? say('In numbers', 'Em números'))}</h2>
        <button
          className="quiet"
          onClick={() => void save()}
          title={say('Save as CSV', 'Salvar como CSV')}
        >
          <Icon name="download" />
          CSV
        </button>
      </div>
      <div
        className={long ? 'scroller long' : 'scroller'}
        tabIndex={0}
        role="group"
        aria-label={title ?? say('Table', 'Tabela')}
        onScroll={({ currentTarget }) =>
          setScrolled(Math.floor(currentTarget.scrollTop / ROW_HEIGHT))
        }
      >
        <table
          className={head ? undefined : 'facts'}
          aria-rowcount={long ? rows.length + 1 : undefined}
        >
          {head && (
            <thead>
              <tr>
                {head.map((text, column) =>
                  text ? (
                    <th key={column} scope="col" className={align(column)}>
                      {heading?.(text, column) ?? withSuits(text)}
                    </th>
                  ) : (
                    <td key={column} />
                  ),
                )}
              </tr>
            </thead>
          )}
          <tbody>
            {gap(first)}
            {rowsFrom(first, count).map((row, at) => (
              <tr key={first + at} aria-rowindex={long ? first + at + 2 : undefined}>
                {Array.from(head ?? row, (_, column) => row[column] ?? '').map((text, column) => (
                  <td
                    key={column}
                    className={align(column)}
                    data-long={text.length > 11 || undefined}
                  >
                    {cell(text.replace(/^ +/, '\u2003'), first + at, column)}
                  </td>
                ))}
              </tr>
            ))}
            {gap(rows.length - first - count)}
          </tbody>
        </table>
      </div>
    </>
  );
}

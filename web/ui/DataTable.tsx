import { lazy, Suspense, useState, type ReactElement, type ReactNode } from 'react';
import type { Table } from '../../src/report/report.js';
import { useLocale } from '../app/language.js';
import { classes } from './classes.js';
import { usePhone } from './usePhone.js';

const NearRows = lazy(async () => ({ default: (await import('./NearRows.js')).NearRows }));

/** A longer table scrolls in its own frame, and only the rows near the view are drawn. */
const LONGEST_WHOLE = 25;
const ROW_HEIGHT = 36;
/** A row with something to tap. */
const TOUCH_ROW_HEIGHT = 44;

interface Props {
  table: Table;
  /** The title is only read out, where a tab already says it. */
  hideTitle?: boolean;
  /** Draws something else for a heading or a cell, such as a button or cards. */
  heading?: (text: string, column: number) => ReactNode;
  cell?: (text: string, row: number, column: number) => ReactNode;
}

export function DataTable({ table, hideTitle, heading, cell }: Props): ReactElement {
  const { say } = useLocale();
  const { title = table.caption, head, rows, textColumns = [0] } = table;
  const [frame, setFrame] = useState<HTMLDivElement | null>(null);
  const rowHeight = usePhone() && cell ? TOUCH_ROW_HEIGHT : ROW_HEIGHT;
  const long = rows.length > LONGEST_WHOLE;
  const align = (column: number): string | undefined =>
    textColumns.includes(column) ? 'words' : undefined;
  const gap = (skipped: number): ReactNode =>
    skipped > 0 && <tr aria-hidden style={{ height: skipped * rowHeight }} />;

  function row(at: number): ReactElement {
    const cells = rows.at(at) ?? [];
    return (
      <tr
        key={at}
        style={{ height: rowHeight > ROW_HEIGHT ? rowHeight : undefined }}
        aria-rowindex={long ? at + 2 : undefined}
      >
        {Array.from(head ?? cells, (_, column) => {
          // An indented row belongs to the one above it.
          const text = (cells[column] ?? '').replace(/^ +/, '\u2003');
          return (
            <td key={column} className={align(column)}>
              {cell ? cell(text, at, column) : text}
            </td>
          );
        })}
      </tr>
    );
  }

  const body = (drawn: number[]): ReactElement => (
    <>
      {gap(drawn.at(0) ?? 0)}
      {drawn.map(row)}
      {gap(rows.length - 1 - (drawn.at(-1) ?? -1))}
    </>
  );
  const top = Array.from({ length: Math.min(rows.length, LONGEST_WHOLE) }, (_, at) => at);

  return (
    <div>
      {title && !hideTitle && <h2>{title}</h2>}
      <div
        ref={long ? setFrame : undefined}
        className={classes('scroller', long && 'long')}
        tabIndex={0}
        role="group"
        aria-label={title ?? say('Table', 'Tabela')}
      >
        <table className="data" aria-rowcount={long ? rows.length + 1 : undefined}>
          {head && (
            <thead>
              <tr>
                {head.map((text, column) =>
                  text ? (
                    <th key={column} scope="col" className={align(column)}>
                      {heading?.(text, column) ?? text}
                    </th>
                  ) : (
                    <td key={column} />
                  ),
                )}
              </tr>
            </thead>
          )}
          <tbody>
            {long ? (
              <Suspense fallback={body(top)}>
                {/* It starts from where its frame has been scrolled to, so it waits for the frame. */}
                {frame ? (
                  <NearRows {...{ frame, rowHeight, body }} count={rows.length} />
                ) : (
                  body([])
                )}
              </Suspense>
            ) : (
              body(top)
            )}
          </tbody>
        </table>
      </div>
    </div>
  );
}

import type { CSSProperties, ReactElement } from 'react';
import type { Grid } from '../../src/report/report.js';
import { withSuits } from './Cards.js';

/** Shaded cells that also print their numbers. Cells with names, as the 169 hands have, need no headings. */
export function HeatGrid({ grid }: { grid: Grid }): ReactElement {
  const { title, labels, rowLabels = labels, cells } = grid;
  const named = cells[0]?.[0]?.name !== undefined;
  return (
    <>
      <div className="panel-head">
        <h2>{withSuits(title)}</h2>
      </div>
      <div className="scroller" tabIndex={0} role="group" aria-label={title}>
        <table className={named ? 'heat named' : labels.length > 12 ? 'heat dense' : 'heat'}>
          {!named && (
            <thead>
              <tr>
                <td />
                {labels.map((label, column) => (
                  <th key={column} scope="col">
                    {label}
                  </th>
                ))}
              </tr>
            </thead>
          )}
          <tbody>
            {cells.map((row, at) => (
              <tr key={at}>
                {!named && <th scope="row">{withSuits(rowLabels[at])}</th>}
                {row.map(({ name, text, level }, column) => (
                  <td
                    key={column}
                    className={level === undefined ? 'empty' : undefined}
                    style={{ '--level': level } as CSSProperties}
                  >
                    {name && <b>{name}</b>}
                    {name && level === undefined ? '' : text.trim()}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

// Blocks of a report, on the page.
import type { ReactElement } from 'react';
import { blocksIn, type Grid, type Section } from '../../src/report/report.js';
import { shade, variables } from './classes.js';
import { DataTable } from './DataTable.js';

/** Shaded cells that also print their numbers. A level of 0 is the worst, and 1 the best. */
export function HeatGrid({
  grid: { title, labels, rowLabels = labels, cells },
}: {
  grid: Grid;
}): ReactElement {
  return (
    <div>
      <h2>{title}</h2>
      <div className="scroller" tabIndex={0} role="group" aria-label={title}>
        <table className="heat">
          <thead>
            <tr>
              <td style={variables({ '--shade': 'none' })} />
              {labels.map((label, column) => (
                <th key={column} scope="col">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {cells.map((row, at) => (
              <tr key={at}>
                <th scope="row">{rowLabels[at]}</th>
                {row.map(({ text, level }, column) => (
                  <td
                    key={column}
                    style={variables({
                      '--shade': level === undefined ? undefined : shade(2 * level - 1),
                    })}
                  >
                    {text.trim()}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

export function Blocks({ blocks }: { blocks: Section }): ReactElement[] {
  return blocksIn(blocks).map((block, at) => {
    if (typeof block === 'string')
      return (
        <p key={at} className="prose">
          {block}
        </p>
      );
    if ('rows' in block) return <DataTable key={at} table={block} />;
    if ('cells' in block) return <HeatGrid key={at} grid={block} />;
    return (
      <div key={at}>
        {block.title && <h2>{block.title}</h2>}
        <pre className="lines">{block.lines.join('\n')}</pre>
      </div>
    );
  });
}

// A report's blocks on the page. A paragraph stays in the panel of the block before it.
import type { ReactElement } from 'react';
import {
  blocksIn,
  type Block,
  type Section,
  type Table,
  type Verbatim,
} from '../../src/report/report.js';
import { useLocale } from '../app/language.js';
import { withSuits } from './Cards.js';
import { CopyButton } from './CopyButton.js';
import { DataTable } from './DataTable.js';
import { HeatGrid } from './HeatGrid.js';

/** A lesser table, which shows only its title until it is opened. */
export const foldedTable = (table: Table | false): Section =>
  table && Object.assign({ folded: true }, table);

const isFolded = (block: Block): block is Table => typeof block === 'object' && 'folded' in block;

/** A range has no spaces, so it may wrap after its commas. */
export function Preformatted({ text }: { text: string }): ReactElement {
  const parts = /\s/.test(text) ? [text] : text.split(/(?<=,)/);
  return <pre className="lines">{parts.flatMap((part, at) => [part, <wbr key={at} />])}</pre>;
}

export function Lines({ title, lines }: Verbatim): ReactElement {
  const { say } = useLocale();
  return (
    <>
      <div className="panel-head">
        {title && <h2>{title}</h2>}
        <CopyButton label={say('Copy', 'Copiar')} text={() => lines.join('\n')} />
      </div>
      <Preformatted text={lines.join('\n')} />
    </>
  );
}

function BlockView({ block, name }: { block: Block; name: string }): ReactElement {
  if (typeof block === 'string') return <p className="note">{withSuits(block)}</p>;
  if ('rows' in block) return <DataTable table={block} name={name} />;
  return 'cells' in block ? <HeatGrid grid={block} /> : <Lines {...block} />;
}

/** `name` is for the files that tables are saved as. */
export function Blocks({ blocks, name }: { blocks: Section; name: string }): ReactElement {
  const panels: Block[][] = [];
  for (const block of blocksIn(blocks)) {
    if (typeof block === 'string' && panels.length > 0) panels[panels.length - 1].push(block);
    else panels.push([block]);
  }
  return (
    <>
      {panels.map((panel, at) => {
        const [first] = panel;
        const views = panel.map((block, place) => <BlockView key={place} {...{ block, name }} />);
        return isFolded(first) ? (
          <details key={first.title} className="panel fold">
            <summary>{first.title}</summary>
            {views}
          </details>
        ) : (
          <div key={at} className="panel">
            {views}
          </div>
        );
      })}
    </>
  );
}

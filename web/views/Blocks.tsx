// A report's blocks on the page. A paragraph stays in the panel of the block before it.
import type { ReactElement } from 'react';
import type { Verbatim } from '../../src/i18n/report.js';
import { useLocale } from '../app/language.js';
import { withSuits } from './Cards.js';
import { CopyButton } from './CopyButton.js';
import { DataTable } from './DataTable.js';
import { HeatGrid } from './HeatGrid.js';
import { isFolded, type Block } from './report-blocks.js';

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
export function Blocks({ blocks, name }: { blocks: Block[]; name: string }): ReactElement {
  const panels: Block[][] = [];
  for (const block of blocks) {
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

import type { ReactElement } from 'react';
import type { CalculatorName, ResultOf } from '../../src/calculators/registry.js';
import { renderReport } from '../../src/report/layout.js';
import type { Report } from '../../src/report/report.js';
import { formatAddress, type Inputs } from '../app/address.js';
import { Blocks } from '../views/Blocks.js';
import { CopyButton } from '../views/CopyButton.js';
import { Icon } from '../views/Icon.js';
import { Links } from './Links.js';
import type { ModeDefinition, View } from './types.js';
import type { Answer } from './useAnswer.js';

interface Props<Name extends CalculatorName, Shown extends Report> {
  mode: ModeDefinition<Name, Shown>;
  page: string;
  answer: Answer<ResultOf<Name>, Shown>;
  view: View<ResultOf<Name>>;
  change: (changes: Inputs) => void;
}

const PLAIN_TEXT = { colour: false, width: Infinity };

/** What follows the answer: warnings, the picture, the tables and the working. */
export function Details<Name extends CalculatorName, Shown extends Report>(
  props: Props<Name, Shown>,
): ReactElement {
  const { mode, page, answer, view, change } = props;
  const { report, warnings } = answer;
  const { say } = view.locale;
  const { formulas, notes } = mode.working(view);
  const link = formatAddress({ page, mode: mode.id, inputs: view.inputs });
  return (
    <>
      {warnings.map((warning, at) => (
        <p key={at} className="notice">
          <Icon name="warning" label={say('Warning', 'Atenção')} />
          {warning}
        </p>
      ))}
      {mode.Picture && <mode.Picture {...view} report={report} change={change} />}
      <Blocks
        blocks={mode.blocks?.(report.blocks, view) ?? Object.values(report.blocks)}
        name={page}
      />
      <div className="actions">
        <Links links={mode.links?.(view) ?? []} />
        <CopyButton
          label={say('Copy as text', 'Copiar texto')}
          text={() =>
            renderReport(
              {
                ...report,
                blocks: mode.copied ? { copied: mode.copied(report.blocks, view) } : report.blocks,
              },
              warnings,
              PLAIN_TEXT,
            )
          }
        />
        {/* A link holds no files, so it could not show their answer. */}
        {!mode.exampleFiles && (
          <CopyButton
            label={say('Copy link', 'Copiar link')}
            icon="link"
            text={() => new URL(link, location.href).href}
          />
        )}
      </div>
      <details className="working panel">
        <summary>{say('Show the working', 'Ver a conta')}</summary>
        {formulas.map((formula, at) => (
          <p key={at} className="formula">
            {formula}
          </p>
        ))}
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
        <a href={formatAddress({ page: 'manual', mode: mode.manual })}>
          {say('Read more in the manual', 'Leia mais no manual (em inglês)')}
        </a>
      </details>
    </>
  );
}

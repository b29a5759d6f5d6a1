// The file, and the questions about it that only arise once it has been read.
import { useState, type ReactElement } from 'react';
import type { Phrase } from '../../../src/i18n/locale.js';
import type { ResultsReview } from '../../../src/review/results/results.js';
import { useLocale } from '../../app/language.js';
import { choice } from '../../controls/fields.js';
import { FileDrop } from '../../controls/FileDrop.js';
import { Labelled } from '../../controls/Labelled.js';
import { LostFiles, OWN } from '../../money/LostFiles.js';
import { NameChoices } from '../../money/NameChoices.js';
import type { ControlProps, Field } from '../../page/types.js';
import { ColumnMapping } from './ColumnMapping.js';
import sessions from '../../../docs/examples/sessions.csv?raw';

export const EXAMPLE_FILE = new File([sessions], 'sessions.csv');

const DATE_ORDER = choice(
  'dateOrder',
  ['Date order', 'Ordem da data'],
  [
    ['', ['As the file shows', 'Conforme o arquivo']],
    ['dmy', ['Day first: 31/12', 'Dia primeiro: 31/12']],
    ['mdy', ['Month first: 12/31', 'Mês primeiro: 12/31']],
  ],
);

const LABELS = {
  columns: ['Columns', 'Colunas'],
  sheets: ['Sheets', 'Abas'],
  players: ['Players', 'Jogadores'],
  dateOrder: DATE_ORDER.label,
} satisfies Record<string, Phrase>;

/** Settings that belong to one file. */
const NO_SETTINGS = { file: '', columns: '', sheets: '', players: '', dateOrder: '', kind: '' };

function Reading(props: ControlProps & { review?: ResultsReview }): ReactElement {
  const { inputs, change, problem, review } = props;
  const { say } = useLocale();
  const fault = (name: string): typeof problem => (problem?.field === name ? problem : undefined);
  const names = (name: 'sheets' | 'players', offered: unknown): ReactElement => (
    <NameChoices
      label={say(...LABELS[name])}
      offered={(fault(name)?.details?.choices ?? offered) as string[] | undefined}
      value={inputs[name] ?? ''}
      error={fault(name)?.message}
      onChange={(value) => change({ [name]: value })}
    />
  );
  const mixed = review?.warnings.find(({ code }) => code === 'results-players-mixed');
  const ordered = review?.sources.some(({ dateOrder }) => dateOrder);
  return (
    <>
      {names('sheets', undefined)}
      {Boolean(fault('dateOrder') ?? (inputs.dateOrder || ordered)) && (
        <DATE_ORDER.Control
          {...props}
          field={DATE_ORDER}
          value={inputs.dateOrder ?? ''}
          problem={fault('dateOrder')}
        />
      )}
      {names('players', mixed?.details.players)}
      <ColumnMapping
        label={say(...LABELS.columns)}
        sources={review?.sources}
        headers={fault('columns')?.details?.headers as string[] | undefined}
        value={inputs.columns}
        error={fault('columns')?.message}
        onChange={(columns) => change({ columns })}
      />
    </>
  );
}

function Control(props: ControlProps<ResultsReview>): ReactElement {
  const { field, files, setFiles, change, problem, result } = props;
  const { say } = useLocale();
  const [file] = files;
  const example = file === EXAMPLE_FILE;

  // The last result is for the last file until a new one has come.
  const [last, setLast] = useState({ result, file });
  const [shown, setShown] = useState({ file, count: 0 });
  if (result !== last.result) setLast({ result, file });
  if (file !== shown.file) setShown({ file, count: shown.count + 1 });

  const privacy = say(
    'CSV or xlsx, from a tracker or your own sheet. It is read here, and never leaves this device.',
    'CSV ou xlsx, de um tracker ou da sua planilha. Ele é lido aqui e nunca sai deste aparelho.',
  );
  return (
    <div className="stack">
      {example && <LostFiles {...props} none={NO_SETTINGS} />}
      <Labelled
        label={say(...field.label)}
        hint={example ? `${say('An example is shown.', 'Este é um exemplo.')} ${privacy}` : privacy}
        error={(problem?.field ?? field.name) === field.name ? problem?.message : undefined}
      >
        {(links) => (
          <FileDrop
            {...links}
            accept=".csv,.tsv,.txt,.xlsx"
            files={example ? [] : files}
            onFiles={(chosen) => {
              setFiles(chosen);
              // The same file, mended and chosen again, keeps its settings.
              if (example || chosen[0].name !== file?.name) change({ ...NO_SETTINGS, file: OWN });
            }}
          />
        )}
      </Labelled>
      <Reading key={shown.count} {...props} review={last.file === file ? result : undefined} />
    </div>
  );
}

export const FILE_FIELD: Field<ResultsReview> = {
  name: 'file',
  label: ['Your results', 'Seus resultados'],
  also: LABELS,
  Control,
};

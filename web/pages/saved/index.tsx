import { useState, type ReactElement } from 'react';
import type { Phrase } from '../../../src/i18n/locale.js';
import { useLocale } from '../../app/language.js';
import {
  KINDS,
  NOTHING_SAVED,
  parseSaved,
  withItems,
  type Item,
  type SavedKind,
} from '../../saved/format.js';
import { STORE_FAULTS, storedText, updateSaved, useSaved, writeSaved } from '../../saved/store.js';
import { download } from '../../views/download.js';
import { Icon } from '../../views/Icon.js';
import './saved.css';

/** More than a browser lets a page store. */
const MAX_BYTES = 10e6;

const HEADINGS: Record<SavedKind, { title: Phrase; empty: Phrase }> = {
  ranges: {
    title: ['Ranges', 'Ranges'],
    empty: [
      'None yet. Save one from the range grid in Equity.',
      'Nenhum ainda. Salve um na grade de range, em Equity.',
    ],
  },
  structures: {
    title: ['Prize structures', 'Estruturas de prêmios'],
    empty: [
      'None yet. Save one from the prizes in ICM.',
      'Nenhuma ainda. Salve uma nos prêmios, em ICM.',
    ],
  },
};

const IMPORT_FAULTS: Record<'damaged' | 'newer', Phrase> = {
  damaged: [
    'That file is damaged, or is not an export of Ficha. Nothing was changed.',
    'O arquivo está danificado ou não foi exportado pelo Ficha. Nada foi alterado.',
  ],
  newer: [
    'That file comes from a newer Ficha. Nothing was changed. Go online, then close and open the app.',
    'O arquivo vem de um Ficha mais novo. Nada foi alterado. Conecte-se, feche e abra o app.',
  ],
};

async function importFile(file: File): Promise<Phrase> {
  const added = file.size > MAX_BYTES ? 'damaged' : parseSaved(await file.text());
  if (typeof added === 'string') return IMPORT_FAULTS[added];
  const fault = updateSaved(({ ranges, structures }) => ({
    ranges: withItems(ranges, added.ranges),
    structures: withItems(structures, added.structures),
  }));
  return fault
    ? STORE_FAULTS[fault]
    : ['Imported. Nothing was replaced.', 'Importado. Nada foi substituído.'];
}

function Items({ kind, items }: { kind: SavedKind; items: Item[] }): ReactElement {
  const { say } = useLocale();
  function remove(name: string): void {
    if (!confirm(say(`Delete "${name}"?`, `Excluir "${name}"?`))) return;
    updateSaved((saved) => ({ [kind]: saved[kind].filter((item) => item.name !== name) }));
  }
  return (
    <section className="panel">
      <div className="panel-head">
        <h2>{say(...HEADINGS[kind].title)}</h2>
      </div>
      {items.length === 0 && <p className="note">{say(...HEADINGS[kind].empty)}</p>}
      {items.map(({ name, text }) => (
        <div key={name} className="saved-item">
          <strong>{name}</strong>
          <span>{text.replaceAll('\n', ' · ')}</span>
          <button
            className="square quiet"
            aria-label={`${say('Delete', 'Excluir')} ${name}`}
            onClick={() => remove(name)}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
    </section>
  );
}

export function Page(): ReactElement {
  const { say } = useLocale();
  const saved = useSaved();
  const [message, setMessage] = useState<Phrase>();
  const shown = typeof saved === 'string' ? (message ?? STORE_FAULTS[saved]) : message;
  const exportAll = (): void =>
    download('ficha-saved.json', 'application/json', storedText() ?? '');
  function startAfresh(): void {
    exportAll();
    writeSaved(NOTHING_SAVED);
  }

  return (
    <div className="details narrow">
      <p className="note">
        {say(
          'These stay in this browser. Export them to keep a copy, or to move them to another device.',
          'Tudo fica neste navegador. Exporte para guardar uma cópia ou levar a outro aparelho.',
        )}
      </p>
      {shown && (
        <p className="notice" role="status">
          {say(...shown)}
        </p>
      )}
      {typeof saved !== 'string' &&
        KINDS.map((kind) => <Items key={kind} kind={kind} items={saved[kind]} />)}
      <div className="actions">
        <button disabled={saved === NOTHING_SAVED} onClick={exportAll}>
          <Icon name="download" />
          {say('Export', 'Exportar')}
        </button>
        <label className="button">
          <Icon name="upload" />
          {say('Import', 'Importar')}
          <input
            type="file"
            accept=".json"
            className="unseen"
            onChange={({ target }) => {
              if (target.files?.[0]) void importFile(target.files[0]).then(setMessage);
              target.value = '';
            }}
          />
        </label>
        {saved === 'damaged' && (
          <button onClick={startAfresh}>
            {say('Download it and start afresh', 'Baixar e recomeçar')}
          </button>
        )}
      </div>
    </div>
  );
}

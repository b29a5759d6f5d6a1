import { Download, Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Phrase } from '../../../src/i18n/locale.js';
import { useLocale } from '../../app/language.js';
import { PageHead } from '../../page/PageHead.js';
import { KINDS, NOTHING_SAVED, parseSaved, withItems } from '../../saved/format.js';
import { STORE_FAULTS, storedText, updateSaved, useSaved, writeSaved } from '../../saved/store.js';
import { Button } from '../../ui/Button.js';
import { download } from '../../ui/download.js';
import { Notice } from '../../ui/Notice.js';
import { toast } from '../../ui/Toast.js';
import { Items } from './Items.js';
import './saved-page.css';

/** More than a browser lets a page store. */
const MAX_BYTES = 10e6;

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

/** Returns why not, if it could not. */
async function importFile(file: File): Promise<Phrase | undefined> {
  const added = file.size > MAX_BYTES ? 'damaged' : parseSaved(await file.text().catch(() => ''));
  if (typeof added === 'string') return IMPORT_FAULTS[added];
  const fault = updateSaved(({ ranges, structures }) => ({
    ranges: withItems(ranges, added.ranges),
    structures: withItems(structures, added.structures),
  }));
  return fault && STORE_FAULTS[fault];
}

const exportAll = (): void => download('ficha-saved.json', 'application/json', storedText() ?? '');

export function Page(): ReactElement {
  const { say } = useLocale();
  const saved = useSaved();
  const [fault, setFault] = useState<Phrase>();
  const shownFault = fault ?? (typeof saved === 'string' && STORE_FAULTS[saved]);

  async function take(file: File): Promise<void> {
    const failed = await importFile(file);
    setFault(failed);
    if (!failed) toast(say('Imported. Nothing was replaced.', 'Importado. Nada foi substituído.'));
  }

  function startAfresh(): void {
    exportAll();
    const failed = writeSaved(NOTHING_SAVED);
    setFault(failed && STORE_FAULTS[failed]);
  }

  return (
    <>
      <PageHead>
        <label className="button saved-import">
          <Upload aria-hidden />
          {say('Import', 'Importar')}
          <input
            type="file"
            accept=".json"
            title=""
            onChange={({ target }) => {
              if (target.files?.[0]) void take(target.files[0]);
              target.value = '';
            }}
          />
        </label>
        <Button
          icon={Download}
          label={say('Export', 'Exportar')}
          isDisabled={saved === NOTHING_SAVED}
          onPress={exportAll}
        />
      </PageHead>
      <p className="prose">
        {say(
          'These stay in this browser. Export them to keep a copy, or to move them to another device.',
          'Tudo fica neste navegador. Exporte para guardar uma cópia ou levar a outro aparelho.',
        )}
      </p>
      {shownFault && <Notice alert>{say(...shownFault)}</Notice>}
      {saved === 'damaged' && (
        <div className="row">
          <Button
            label={say('Download it and start afresh', 'Baixar e recomeçar')}
            onPress={startAfresh}
          />
        </div>
      )}
      {typeof saved !== 'string' && (
        <div className="columns saved-page">
          {KINDS.map((kind) => (
            <Items
              key={kind}
              kind={kind}
              items={saved[kind]}
              onFault={(failed) => setFault(failed && STORE_FAULTS[failed])}
            />
          ))}
        </div>
      )}
    </>
  );
}

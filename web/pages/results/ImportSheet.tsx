// Shows what was understood of a sheet, asks what it cannot tell, and only then adds it to the log.
import { useCallback, useState, type ReactElement } from 'react';
import { events, sessions } from '../../../src/calculators/results/figures-report.js';
import { skippedTables } from '../../../src/calculators/results/reading-report.js';
import type { Locale } from '../../../src/i18n/locale.js';
import { useLocale } from '../../app/language.js';
import { moneyIn, signedMoney } from '../../page/currency.js';
import type { Texts } from '../../page/store.js';
import { Verdict, Warnings } from '../../page/Verdict.js';
import { formOf } from '../../play/form.js';
import { useReply } from '../../play/reply.js';
import type { LogFacts } from '../../store/sessions/queries.js';
import type { SheetImport, SheetPreview } from '../../store/sessions/sheet.js';
import { Blocks } from '../../ui/Blocks.js';
import { Button } from '../../ui/Button.js';
import { Toggle } from '../../ui/fields.js';
import { Notice } from '../../ui/Notice.js';
import { Sheet } from '../../ui/Overlay.js';
import { toast } from '../../ui/Toast.js';
import { EntryLine } from './Entries.js';
import { factsOf } from './facts.js';
import { KIND_NAMES, likelyCurrency } from './kinds.js';
import { log, logProblem, undoable } from './log.js';
import { LABELS, READING, readingOf, type ReadingKey } from './model.js';
import { Reading } from './Reading.js';
import { CurrencyChoice } from './settings.js';

interface Props {
  file: File;
  facts: LogFacts;
  revision: number;
  onClose: () => void;
}

const newAndKnown = (fresh: number, known: number, { say, number }: Locale): string =>
  say(
    `${number(fresh)} new, ${number(known)} known`,
    `${number(fresh)} ${fresh === 1 ? 'novo' : 'novos'}, ${number(known)} já ${known === 1 ? 'registrado' : 'registrados'}`,
  );

function Understood({ totals, latest }: SheetPreview): ReactElement | null {
  const locale = useLocale();
  const { say, number } = locale;
  if (totals.length === 0) return null;
  const rows = totals.map(({ kind, count, currency, net }) => [
    kind === 'cash'
      ? sessions(count, locale)
      : kind === 'tournament'
        ? events(count, locale)
        : `${say(...KIND_NAMES[kind])} (${number(count)})`,
    signedMoney(moneyIn(currency, locale), net),
  ]);
  return (
    <>
      <Blocks blocks={{ title: say('To be added', 'A adicionar'), rows }} />
      <h2>{say('The latest of them', 'Os mais recentes')}</h2>
      <ul className="entries">
        {latest.map((entry) => (
          <li key={entry.id} className="entry">
            <EntryLine entry={entry} />
          </li>
        ))}
      </ul>
    </>
  );
}

export function ImportSheet({ file, facts: ofLog, revision, onClose }: Props): ReactElement {
  const locale = useLocale();
  const { say, number } = locale;
  const [state, set] = useState<{ texts: Texts<ReadingKey> }>({ texts: {} });
  const [currency, setCurrency] = useState(() => likelyCurrency(ofLog.recent, locale));
  const [addKnown, setAddKnown] = useState(false);
  const [saving, setSaving] = useState<{ fault?: string }>();

  const sheet = useCallback(
    async (): Promise<SheetImport> => ({
      file,
      currency,
      addKnown,
      reading: await readingOf(state.texts),
    }),
    [file, state, currency, addKnown],
  );
  const reply = useReply<SheetPreview>(
    useCallback(async () => log().preview(await sheet()), [sheet, revision]),
    LABELS,
  );
  const preview = reply.problem ? undefined : reply.shown?.result;
  const facts = factsOf(file, reply);
  const reading = {
    facts,
    sources: preview?.sources,
    form: formOf({ state, set }, reply, LABELS, locale),
  };
  const count = preview ? preview.fresh + (addKnown ? preview.known : 0) : 0;
  const isSaving = saving && !saving.fault;

  async function add(): Promise<void> {
    setSaving({});
    try {
      const done = await undoable(log().importSheet(await sheet()));
      toast(newAndKnown(done.count, done.known, locale));
      onClose();
    } catch (error) {
      setSaving({ fault: (await logProblem(error, locale)).message });
    }
  }

  const prompt = isSaving ? say('Adding to your log…', 'Adicionando ao seu registro…') : undefined;
  return (
    <Sheet
      isOpen
      onOpenChange={() => isSaving || onClose()}
      title={say('Import a sheet', 'Importar planilha')}
      closeLabel={say('Cancel', 'Cancelar')}
      actions={
        <Button
          look="primary"
          label={say('Import', 'Importar')}
          isDisabled={reply.stale || count === 0 || isSaving}
          onPress={() => void add()}
        />
      }
    >
      <div className="stack sheet-import" data-own-undo>
        <Verdict status={{ ...reply, prompt, shown: preview && { warnings: [] } }}>
          <strong>{preview && newAndKnown(preview.fresh, preview.known, locale)}</strong>{' '}
          <span className="muted">{file.name}</span>
        </Verdict>
        {saving?.fault && <Notice alert>{saving.fault}</Notice>}
        {facts.asked.length > 0 && <Reading {...reading} names={facts.asked} />}
        {preview?.isUnmarked && (
          <CurrencyChoice
            label={say('Currency of amounts with no sign', 'Moeda dos valores sem símbolo')}
            value={currency}
            found={ofLog.currencies}
            onChange={setCurrency}
          />
        )}
        {preview && <Warnings status={reply} />}
        {preview && <Understood {...preview} />}
        {preview && preview.known > 0 && (
          <Toggle
            label={say(
              'Add the known ones too: they only look the same',
              'Adicionar também os já registrados: só parecem iguais',
            )}
            value={addKnown}
            onChange={setAddKnown}
          />
        )}
        {facts.headers.length > 0 && preview?.sources[0].format !== 'ficha' && (
          <details>
            <summary>{say('How the sheet is read', 'Como a planilha é lida')}</summary>
            <div className="stack">
              <Reading {...reading} names={READING.filter((name) => !facts.asked.includes(name))} />
            </div>
          </details>
        )}
        {preview && preview.skippedCount > 0 && (
          <details>
            <summary>
              {say('Rows that are not results', 'Linhas que não são resultados')} (
              {number(preview.skippedCount)})
            </summary>
            <Blocks blocks={skippedTables(preview.skipped, locale)} />
          </details>
        )}
      </div>
    </Sheet>
  );
}

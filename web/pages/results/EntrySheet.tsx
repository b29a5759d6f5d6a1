// Adds an entry, starting from the last one of its kind, or edits one.
import { Trash2 } from 'lucide-react';
import { useId, useState, type ReactElement, type SyntheticEvent } from 'react';
import type { Locale } from '../../../src/i18n/locale.js';
import { isTransfer, isTransferKind, type Entry } from '../../../src/import/results/entry.js';
import { useLocale } from '../../app/language.js';
import { recall, remember } from '../../app/session.js';
import { moneyIn, signedMoney } from '../../page/currency.js';
import { briefMoney } from '../../play/words.js';
import type { StoredEntry } from '../../store/sessions/database.js';
import type { Step } from '../../store/sessions/service.js';
import { Button, Segments } from '../../ui/Button.js';
import { Message } from '../../ui/fields.js';
import { Sheet } from '../../ui/Overlay.js';
import { toast } from '../../ui/Toast.js';
import {
  blankDraft,
  blindsOf,
  DraftFault,
  draftOf,
  entryOf,
  moneyOf,
  setupOf,
  unlessFaulty,
  type Draft,
  type Field,
} from './draft.js';
import { titleOf } from './Entries.js';
import { EntryFields } from './EntryFields.js';
import { KIND_NAMES, likelyCurrency } from './kinds.js';
import { log, logProblem, undoable } from './log.js';

/** An entry to edit, or the kind of a new one. With neither, it is of the kind last played. */
export interface Editing {
  before?: StoredEntry;
  kind?: Entry['kind'];
}

interface Props extends Editing {
  recent: Entry[];
  onSaved: (entry: Entry) => void;
  onClose: () => void;
}

/** A new entry that was left unsaved, by a stray tap or a reload, is there when the form next opens. */
const UNSAVED = 'results draft';
const SETUPS_OFFERED = 3;

const segmentOf = (kind: Entry['kind']): Entry['kind'] => (isTransferKind(kind) ? 'deposit' : kind);

const alike = (recent: Entry[], kind: Entry['kind']): Entry[] =>
  recent.filter((entry) => segmentOf(entry.kind) === segmentOf(kind));

function firstDraft({ before, kind, recent }: Props, locale: Locale): Draft {
  if (before) return draftOf(before, locale);
  const unsaved = recall<Draft>(UNSAVED);
  if (unsaved && (!kind || segmentOf(kind) === segmentOf(unsaved.kind))) return unsaved;
  const chosen = kind ?? recent.find((entry) => !isTransfer(entry))?.kind ?? 'cash';
  const last = alike(recent, chosen).at(0);
  return {
    ...blankDraft(chosen, likelyCurrency(recent, locale), locale),
    ...(last && setupOf(last, locale)),
  };
}

/** What is most likely to be typed: a player who last gave only a profit will again. */
function firstField({ kind, buyIn }: Draft, recent: Entry[]): Field {
  if (isTransferKind(kind)) return 'amount';
  if (buyIn) return 'cashOut';
  return kind === 'cash' && alike(recent, kind).length > 0 ? 'profit' : 'buyIn';
}

/** What the form understands so far. */
function understood(draft: Draft, locale: Locale): string {
  const { say } = locale;
  if (isTransferKind(draft.kind))
    return say(
      'It changes your bankroll, and not your results.',
      'Muda a sua banca, e não os seus resultados.',
    );
  const net = unlessFaulty(() => moneyOf(draft))?.net;
  const blinds = draft.kind === 'cash' ? unlessFaulty(() => blindsOf(draft)) : undefined;
  const parts = [
    net !== undefined &&
      `${say('Result', 'Resultado')} ${signedMoney(moneyIn(draft.currency, locale), net)}`,
    blinds?.bigBlind &&
      `Big blind ${briefMoney(moneyIn(blinds.blindsCurrency ?? draft.currency, locale), blinds.bigBlind)}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

export function EntrySheet(props: Props): ReactElement {
  const { before, recent, onSaved, onClose } = props;
  const locale = useLocale();
  const { say } = locale;
  const formId = useId();
  const [draft, setDraft] = useState(() => firstDraft(props, locale));
  const [first] = useState(() => (before ? undefined : firstField(draft, recent)));
  const [fault, setFault] = useState<{ field?: Field; message: string }>();
  const [typed, setTyped] = useState<Partial<Draft>>({});
  const [isSaving, setSaving] = useState(false);

  function change(changes: Partial<Draft>): void {
    const next = { ...draft, ...changes };
    const hasOutcome = next.cashOut || next.profit || next.amount || next.notes;
    if (!before) remember(UNSAVED, hasOutcome ? next : null);
    setDraft(next);
    setFault(undefined);
  }

  function type(changes: Partial<Draft>): void {
    setTyped({ ...typed, ...changes });
    change(changes);
  }

  /** The defaults become those of that kind, and what was typed stays. */
  function chooseKind(kind: Entry['kind']): void {
    if (kind === segmentOf(draft.kind)) return;
    const last = alike(recent, kind).at(0);
    const defaults = last ? setupOf(last, locale) : { buyIn: '', game: '' };
    change(before ? { kind } : { ...defaults, ...typed, kind });
  }

  async function finish(work: () => Promise<Step>, done: string): Promise<void> {
    setSaving(true);
    try {
      await undoable(work());
      if (!before) remember(UNSAVED, null);
      toast(done);
      onClose();
    } catch (error) {
      if (error instanceof DraftFault) {
        setFault({ field: error.field, message: say(...error.phrase) });
        document
          .getElementById(formId)
          ?.querySelector<HTMLElement>(`[name=${error.field}]`)
          ?.focus();
      } else setFault({ message: (await logProblem(error, locale)).message });
      setSaving(false);
    }
  }

  async function write(): Promise<Step> {
    const entry = entryOf(draft, locale, before);
    const step = await log().save(entry, before);
    onSaved(entry);
    return step;
  }

  function save(event: SyntheticEvent): void {
    event.preventDefault();
    if (!isSaving) void finish(write, say('Saved', 'Salvo'));
  }

  const setups =
    before || isTransferKind(draft.kind) ? [] : alike(recent, draft.kind).slice(0, SETUPS_OFFERED);
  return (
    <Sheet
      isOpen
      onOpenChange={onClose}
      title={before ? say('Edit entry', 'Editar lançamento') : say('New entry', 'Novo lançamento')}
      closeLabel={say('Close', 'Fechar')}
      actions={<Button look="primary" type="submit" form={formId} label={say('Save', 'Salvar')} />}
    >
      <div className="entry-form" data-own-undo>
        <Segments<Entry['kind']>
          label={say('Kind of entry', 'Tipo de lançamento')}
          choices={[
            ['cash', say(...KIND_NAMES.cash)],
            ['tournament', say(...KIND_NAMES.tournament)],
            ['deposit', say('Deposit, withdrawal', 'Depósito, saque')],
          ]}
          value={segmentOf(draft.kind)}
          onChange={chooseKind}
        />
        {setups.length > 1 && (
          <div className="entry-setups" role="group" aria-label={say('As before', 'Como antes')}>
            {setups.map((entry, at) => (
              <button key={at} className="chip" onClick={() => type(setupOf(entry, locale))}>
                <span>{titleOf(entry, locale)}</span>
              </button>
            ))}
          </div>
        )}
        <Message fault={fault?.message} hint={understood(draft, locale)} />
        <form id={formId} onSubmit={save} noValidate>
          <EntryFields {...{ draft, recent, first }} change={type} invalid={fault?.field} />
        </form>
        {before && (
          <div className="row">
            <Button
              icon={Trash2}
              label={say('Delete', 'Excluir')}
              isDisabled={isSaving}
              onPress={() =>
                void finish(
                  () => log().delete(before),
                  say('Deleted. Undo brings it back', 'Excluído. Desfazer o traz de volta'),
                )
              }
            />
          </div>
        )}
      </div>
    </Sheet>
  );
}

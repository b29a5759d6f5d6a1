import { Pencil, Trash2, Undo2 } from 'lucide-react';
import { lazy, Suspense, useState, type KeyboardEvent, type ReactElement } from 'react';
import type { Locale, Phrase } from '../../../src/i18n/locale.js';
import { sum } from '../../../src/tournament/prizes/prizes.js';
import { useLocale } from '../../app/language.js';
import { withItem, withRestored, type Item, type SavedKind } from '../../saved/format.js';
import { updateSaved, type Fault } from '../../saved/store.js';
import { describePrizes, tryPrizes } from '../../tournament/prize-words.js';
import {
  prizesFromInputs,
  structureCurrency,
  withStructure,
} from '../../tournament/prizes-link.js';
import { prizeAmountsOf } from '../../tournament/units.js';
import { Button } from '../../ui/Button.js';

const EditItem = lazy(async () => ({ default: (await import('./EditItem.js')).EditItem }));

const HEADINGS: Record<SavedKind, { title: Phrase; empty: Phrase }> = {
  ranges: {
    title: ['Ranges', 'Ranges'],
    empty: [
      'None yet. Save one from any range grid.',
      'Nenhum ainda. Salve um em qualquer grade de range.',
    ],
  },
  structures: {
    title: ['Prize structures', 'Estruturas de prêmios'],
    empty: [
      'None yet. Save one from the prizes of any tournament page.',
      'Nenhuma ainda. Salve uma nos prêmios de qualquer página de torneio.',
    ],
  },
};

function describeStructure(text: string, locale: Locale): string {
  const prizes = withStructure(prizesFromInputs({}), text);
  const paid = tryPrizes(prizes);
  if (!Array.isArray(paid)) return locale.say('Check the prizes', 'Confira os prêmios');
  const currency = structureCurrency(text) ?? '';
  const total = prizeAmountsOf({ prizes, currency }, locale).show(sum(paid));
  // A narrow row cuts off the end.
  return `Total ${total} · ${describePrizes(prizes, paid, currency, locale)}`;
}

interface Props {
  kind: SavedKind;
  items: Item[];
  onFault: (fault: Fault | undefined) => void;
}

export function Items({ kind, items, onFault }: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const [edited, setEdited] = useState<Item>();
  // Each stays in its line, with its Undo, for as long as the page is open.
  const [deleted, setDeleted] = useState<{ item: Item; line: number }[]>([]);
  const lines = deleted
    .toSorted((a, b) => a.line - b.line)
    .reduce(
      (all, { item, line }) => all.toSpliced(line, 0, { item, isDeleted: true }),
      items.map((item) => ({ item, isDeleted: false })),
    );

  function update(change: (before: Item[]) => Item[]): boolean {
    const fault = updateSaved((saved) => ({ [kind]: change(saved[kind]) }));
    onFault(fault);
    return !fault;
  }

  function remove(item: Item, line: number): void {
    if (update((before) => before.filter(({ name }) => name !== item.name)))
      setDeleted([...deleted, { item, line }]);
  }

  function restore(item: Item, line: number): void {
    const at = lines.slice(0, line).filter(({ isDeleted }) => !isDeleted).length;
    if (update((before) => withRestored(before, item, at)))
      setDeleted(deleted.filter((gone) => gone.item !== item));
  }

  function undoByKey({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    const last = deleted.at(-1);
    if (last && key === 'z' && (ctrlKey || metaKey)) restore(last.item, last.line);
  }

  return (
    <section className="card stack">
      <h2>{say(...HEADINGS[kind].title)}</h2>
      {lines.length === 0 && <p className="muted">{say(...HEADINGS[kind].empty)}</p>}
      {lines.length > 0 && (
        <ul className="saved-items" onKeyDown={undoByKey}>
          {lines.map(({ item, isDeleted }, line) => (
            <li key={line} className="row">
              <p className="saved-text">
                {isDeleted ? <s className="muted">{item.name}</s> : <strong>{item.name}</strong>}
                <span className="muted small">
                  {isDeleted
                    ? say('Deleted', 'Excluído')
                    : kind === 'ranges'
                      ? item.text
                      : describeStructure(item.text, locale)}
                </span>
              </p>
              {isDeleted ? (
                <span className="undo">
                  <Button
                    autoFocus
                    icon={Undo2}
                    label={say('Undo', 'Desfazer')}
                    aria-label={`${say('Undo', 'Desfazer')}: ${item.name}`}
                    onPress={() => restore(item, line)}
                  />
                </span>
              ) : (
                <>
                  <Button
                    iconOnly
                    look="quiet"
                    icon={Pencil}
                    label={`${say('Edit', 'Editar')} ${item.name}`}
                    onPress={() => setEdited(item)}
                  />
                  <Button
                    iconOnly
                    look="quiet"
                    icon={Trash2}
                    label={`${say('Delete', 'Excluir')} ${item.name}`}
                    onPress={() => remove(item, line)}
                  />
                </>
              )}
            </li>
          ))}
        </ul>
      )}
      <Suspense>
        {edited && (
          <EditItem
            kind={kind}
            item={edited}
            taken={items.flatMap(({ name }) => (name === edited.name ? [] : name))}
            onClose={() => setEdited(undefined)}
            onSave={(item) => {
              update((before) => withItem(before, item, edited.name));
              setEdited(undefined);
            }}
          />
        )}
      </Suspense>
    </section>
  );
}

import { useState, type FormEvent, type ReactElement } from 'react';
import { useLocale } from '../app/language.js';
import { withItems, type SavedKind } from './format.js';
import { STORE_FAULTS, updateSaved, useSaved, type Fault } from './store.js';

interface Props {
  kind: SavedKind;
  /** What Save would keep. Empty if there is nothing to save. */
  text: string;
  onPick: (text: string) => void;
}

/** Opens a saved range or prize structure, or saves the present one under a name. */
export function SavedPicker({ kind, text, onPick }: Props): ReactElement {
  const { say } = useLocale();
  const saved = useSaved();
  const items = typeof saved === 'string' ? [] : saved[kind];
  const [name, setName] = useState<string>();
  const [fault, setFault] = useState<Fault>();

  function save(event: FormEvent): void {
    event.preventDefault();
    const item = { name: name?.trim() ?? '', text };
    if (!item.name) return;
    const failed = updateSaved((before) => ({ [kind]: withItems(before[kind], [item]) }));
    setFault(failed);
    if (!failed) setName(undefined);
  }

  return (
    <div className="field">
      {name === undefined ? (
        <div className="row">
          <select
            aria-label={say('Saved on this device', 'Salvos neste aparelho')}
            value={items.findIndex((item) => item.text === text)}
            disabled={items.length === 0}
            onChange={({ target }) => onPick(items[Number(target.value)].text)}
          >
            <option value={-1} disabled>
              {items.length > 0
                ? say('Open a saved one…', 'Abrir um salvo…')
                : say('None saved yet', 'Nada salvo ainda')}
            </option>
            {items.map((item, at) => (
              <option key={item.name} value={at}>
                {item.name}
              </option>
            ))}
          </select>
          <button disabled={!text.trim()} onClick={() => setName('')}>
            {say('Save as…', 'Salvar como…')}
          </button>
        </div>
      ) : (
        <form className="row" onSubmit={save}>
          <input
            autoFocus
            required
            maxLength={80}
            aria-label={say('Name', 'Nome')}
            placeholder={say('Name', 'Nome')}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <button className="accent">{say('Save', 'Salvar')}</button>
          <button type="button" className="quiet" onClick={() => setName(undefined)}>
            {say('Cancel', 'Cancelar')}
          </button>
        </form>
      )}
      {fault && (
        <p className="hint fault" role="alert">
          {say(...STORE_FAULTS[fault])}
        </p>
      )}
    </div>
  );
}

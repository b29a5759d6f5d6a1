import { BookmarkPlus, X } from 'lucide-react';
import { useState, type FormEvent, type ReactElement } from 'react';
import { useLocale } from '../app/language.js';
import { Button } from '../ui/Button.js';
import { Select, TextField } from '../ui/fields.js';
import { toast } from '../ui/Toast.js';
import { LONGEST_NAME, withItem, type SavedKind } from './format.js';
import { STORE_FAULTS, updateSaved, useSaved, type Fault } from './store.js';
import './saved.css';

interface Props {
  kind: SavedKind;
  /** What Save would keep. Empty if there is nothing to save. */
  text: string;
  /** Another text that stands for the same. */
  alike?: string;
  onPick: (text: string) => void;
}

/** Opens a saved range or prize structure, or saves the present one. It is always one row tall. */
export function SavedPicker({ kind, text, alike, onPick }: Props): ReactElement {
  const { say } = useLocale();
  const saved = useSaved();
  const items = typeof saved === 'string' ? [] : saved[kind];
  const [name, setName] = useState<string>();
  const [fault, setFault] = useState<Fault>();
  const isTaken = items.some((item) => item.name === name?.trim());

  function save(event: FormEvent): void {
    event.preventDefault();
    const item = { name: name?.trim() ?? '', text };
    const failed = updateSaved((before) => ({ [kind]: withItem(before[kind], item) }));
    setFault(failed);
    if (failed) return;
    setName(undefined);
    toast(say('Saved', 'Salvo'));
  }

  const offer =
    items.length > 0
      ? say('Open a saved one…', 'Abrir um salvo…')
      : say('None saved yet', 'Nada salvo ainda');
  const shownFault = typeof saved === 'string' ? saved : fault;
  return (
    <div className="saved-picker">
      {name === undefined ? (
        <div className="row">
          <Select
            hideLabel
            label={say('Saved on this device', 'Salvos neste aparelho')}
            choices={[
              ['', offer],
              ...items.map((item, at): [string, string] => [`${at}`, item.name]),
            ]}
            value={`${items.findIndex((item) => [text, alike].includes(item.text))}`.replace(
              '-1',
              '',
            )}
            onChange={(at) => at && onPick(items[Number(at)].text)}
          />
          <Button
            icon={BookmarkPlus}
            label={say('Save as…', 'Salvar como…')}
            isDisabled={!text.trim()}
            onPress={() => setName('')}
          />
        </div>
      ) : (
        <form className="row" onSubmit={save}>
          <TextField
            autoFocus
            hideLabel
            maxLength={LONGEST_NAME}
            label={say('Name', 'Nome')}
            placeholder={say('Name', 'Nome')}
            value={name}
            onChange={setName}
          />
          <Button
            type="submit"
            look="primary"
            label={isTaken ? say('Replace', 'Substituir') : say('Save', 'Salvar')}
            isDisabled={!name.trim()}
          />
          <Button
            iconOnly
            icon={X}
            look="quiet"
            label={say('Cancel', 'Cancelar')}
            onPress={() => setName(undefined)}
          />
        </form>
      )}
      {shownFault && (
        <p className="hint fault" role="alert">
          {say(...STORE_FAULTS[shownFault])}
        </p>
      )}
    </div>
  );
}

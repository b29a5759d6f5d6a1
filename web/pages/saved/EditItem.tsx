import { useState, type ReactElement } from 'react';
import { HOLDEM } from '../../../src/cards/game.js';
import { useLocale } from '../../app/language.js';
import { omahaTermsIn, rangeIn } from '../../poker/typed-range.js';
import { LONGEST_NAME, type Item, type SavedKind } from '../../saved/format.js';
import {
  formatStructure,
  prizesFromInputs,
  structureCurrency,
  withStructure,
} from '../../tournament/prizes-link.js';
import { PrizesEditor } from '../../tournament/PrizesEditor.js';
import { Button } from '../../ui/Button.js';
import { TextArea, TextField } from '../../ui/fields.js';
import { Sheet } from '../../ui/Overlay.js';

interface Props {
  kind: SavedKind;
  item: Item;
  /** The names of the other items. */
  taken: string[];
  onSave: (item: Item) => void;
  onClose: () => void;
}

/** Renames an item or changes what it holds. Nothing is kept until Save. */
export function EditItem({ kind, item, taken, onSave, onClose }: Props): ReactElement {
  const { say } = useLocale();
  const [name, setName] = useState(item.name);
  const [range, setRange] = useState(item.text);
  const [prizes, setPrizes] = useState(() => withStructure(prizesFromInputs({}), item.text));
  const [currency, setCurrency] = useState(structureCurrency(item.text) ?? '');
  const text = kind === 'ranges' ? range : formatStructure(prizes, currency);
  const isTaken = taken.includes(name.trim());
  const isRange =
    kind === 'ranges' && (rangeIn(text, HOLDEM) ?? omahaTermsIn(text, 6)) !== undefined;
  const save = (
    <Button
      look="primary"
      label={say('Save', 'Salvar')}
      isDisabled={isTaken || !name.trim() || !text.trim()}
      onPress={() => onSave({ name: name.trim(), text })}
    />
  );
  return (
    <Sheet
      isOpen
      onOpenChange={onClose}
      title={say('Edit', 'Editar')}
      closeLabel={say('Cancel', 'Cancelar')}
      actions={save}
    >
      <TextField
        label={say('Name', 'Nome')}
        hint={isTaken ? say('Another has this name.', 'Outro já tem este nome.') : '\u00a0'}
        invalid={isTaken}
        maxLength={LONGEST_NAME}
        value={name}
        onChange={setName}
      />
      {kind === 'ranges' ? (
        <TextArea
          label="Range"
          rows={5}
          hint={
            isRange
              ? say(
                  'Like 22+,A2s+,KTo+ or 30%. In Omaha, like AA:ds,JT98.',
                  'Como 22+,A2s+,KTo+ ou 30%. No Omaha, como AA:ds,JT98.',
                )
              : say(
                  "This cannot be read as a Hold'em or Omaha range.",
                  "Isto não pode ser lido como range de Hold'em nem de Omaha.",
                )
          }
          invalid={!isRange}
          value={text}
          onChange={setRange}
        />
      ) : (
        <div className="prizes-editor">
          <PrizesEditor
            withoutSaved
            value={prizes}
            currency={currency}
            onCurrency={setCurrency}
            onChange={setPrizes}
          />
        </div>
      )}
    </Sheet>
  );
}

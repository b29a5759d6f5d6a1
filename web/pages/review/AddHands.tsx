import { FolderOpen, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { FileTrigger } from 'react-aria-components';
import { useLocale } from '../../app/language.js';
import { isHidden, useDroppedFiles } from '../../play/dropped.js';
import { Button } from '../../ui/Button.js';
import { TextArea } from '../../ui/fields.js';
import { FileDrop } from '../../ui/FileDrop.js';
import { Editor } from '../../ui/Overlay.js';
import { usePhone } from '../../ui/usePhone.js';

interface Props {
  /** How many of the user's files the page holds. */
  held: number;
  /** Nothing in them could be read. */
  areUnread: boolean;
  onFiles: (files: File[]) => void;
  onRemove: () => void;
}

/** The button that takes files, zips, a folder or pasted hands. */
export function AddHands({ held, areUnread, onFiles, onRemove }: Props): ReactElement {
  const { say, number } = useLocale();
  const [isOpen, setOpen] = useState(false);
  const [draft, setDraft] = useState({ text: '', added: false });
  const label = say('Add hands', 'Adicionar mãos');

  function add(files: File[]): void {
    if (files.length > 0) onFiles(files);
    setOpen(false);
  }
  useDroppedFiles(add);

  function addPasted(): void {
    // The mark says that the text is UTF-8, so no encoding is guessed or applied.
    add([new File(['\ufeff', draft.text], say('pasted text', 'texto colado'))]);
    setDraft({ ...draft, added: true });
  }

  function onOpenChange(opens: boolean): void {
    // A paste that could not be read is still there to be mended.
    if (opens && draft.added && !areUnread) setDraft({ text: '', added: false });
    setOpen(opens);
  }

  return (
    <Editor
      title={label}
      closeLabel={say('Close', 'Fechar')}
      width={420}
      {...{ isOpen, onOpenChange }}
      trigger={<Button look="primary" icon={Plus} iconOnly={usePhone()} label={label} />}
    >
      <FileDrop
        multiple
        label={say('Choose or drop files and zips', 'Escolha ou solte arquivos e zips')}
        onFiles={add}
      />
      <div className="row wrap">
        <FileTrigger
          acceptDirectory
          onSelect={(chosen) =>
            add(
              [...(chosen ?? [])].filter(
                (file) => !file.webkitRelativePath.split('/').slice(1).some(isHidden),
              ),
            )
          }
        >
          <Button icon={FolderOpen} label={say('Choose a folder', 'Escolher uma pasta')} />
        </FileTrigger>
        {held > 0 && (
          <Button
            look="quiet"
            label={`${say('Remove my files', 'Retirar meus arquivos')} (${number(held)})`}
            onPress={onRemove}
          />
        )}
      </div>
      <TextArea
        label={say('Or paste a hand', 'Ou cole uma mão')}
        rows={3}
        placeholder="PokerStars Hand #…"
        value={draft.text}
        onChange={(text) => setDraft({ text, added: false })}
      />
      <Button
        label={say('Add the pasted hands', 'Adicionar as mãos coladas')}
        isDisabled={!draft.text.trim()}
        onPress={addPasted}
      />
      <p className="hint">
        {say(
          'Include any tournament summaries. New files add to yours, and a repeated hand counts once. They never leave this device.',
          'Inclua os resumos de torneio. Novos arquivos se somam aos seus, e uma mão repetida conta uma vez. Eles nunca saem deste aparelho.',
        )}
      </p>
    </Editor>
  );
}

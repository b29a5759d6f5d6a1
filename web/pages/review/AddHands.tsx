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
  /** Nothing could be read of what was added last. */
  wasUnread: boolean;
  onFiles: (files: File[]) => void;
}

/** The button that takes files, zips, a folder or pasted hands. */
export function AddHands({ wasUnread, onFiles }: Props): ReactElement {
  const { say } = useLocale();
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
    if (opens && draft.added && !wasUnread) setDraft({ text: '', added: false });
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
          'Include any tournament summaries. Hands are kept on this device and never leave it. One that is here already counts once.',
          'Inclua os resumos de torneio. As mãos ficam guardadas neste aparelho e nunca saem dele. Uma que já está aqui conta uma vez.',
        )}
      </p>
    </Editor>
  );
}

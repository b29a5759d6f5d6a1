import { useState, type ReactElement } from 'react';
import { useLocale } from '../app/language.js';
import { Icon } from '../views/Icon.js';
import type { InputLinks } from './Labelled.js';

interface Props extends InputLinks {
  /** File types for the chooser, such as ".csv,.xlsx". */
  accept?: string;
  multiple?: boolean;
  files: File[];
  onFiles: (files: File[]) => void;
}

/** A file input that covers its frame, so that a click or a drop anywhere on it works. */
export function FileDrop({ files, onFiles, ...input }: Props): ReactElement {
  const { say, number } = useLocale();
  const [over, setOver] = useState(false);
  const count = `${number(files.length)} ${say('files', 'arquivos')}`;
  return (
    <div className={over ? 'drop over' : 'drop'}>
      <Icon name="upload" />
      {files.length > 0 && <strong>{files.length > 1 ? count : files[0].name}</strong>}
      <span>
        {input.multiple
          ? say('Choose files, or drop them here', 'Escolha arquivos ou solte-os aqui')
          : say('Choose a file, or drop it here', 'Escolha um arquivo ou solte-o aqui')}
      </span>
      <input
        {...input}
        type="file"
        title=""
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onChange={({ target }) => {
          setOver(false);
          if (target.files?.length) onFiles([...target.files]);
          // So that the same file, saved again, can be chosen again.
          target.value = '';
        }}
      />
    </div>
  );
}

import { Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { classes } from './classes.js';

interface Props {
  label: string;
  /** File types for the chooser, such as ".csv,.xlsx". */
  accept?: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

/** A file input that covers its frame, so that a click or a drop anywhere on it works. */
export function FileDrop({ label, onFiles, ...input }: Props): ReactElement {
  const [over, setOver] = useState(false);
  return (
    <label className={classes('drop', over && 'over')}>
      <Upload aria-hidden />
      {label}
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
    </label>
  );
}

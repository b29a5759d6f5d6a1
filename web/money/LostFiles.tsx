import { useEffect, useState, type ReactElement } from 'react';
import type { Inputs } from '../app/address.js';
import { useLocale } from '../app/language.js';
import type { ControlProps } from '../page/types.js';
import { Notice } from '../views/Notice.js';

/** The value of a file field's own input, which marks that the settings are for the user's files. */
export const OWN = 'own';

interface Props extends Pick<ControlProps, 'value' | 'change'> {
  /** The settings that belong to one set of files, emptied. */
  none: Inputs;
}

/**
 * Drawn while the example is shown. A reload or a link keeps the settings but not the files that
 * they were for, so it empties them and says so.
 */
export function LostFiles({ value, change, none }: Props): ReactElement | null {
  const { say } = useLocale();
  const [lost] = useState(Boolean(value));
  useEffect(() => {
    if (value) change(none);
  }, [value, change, none]);
  if (!lost) return null;
  return (
    <Notice>
      {say(
        'Files are not kept in a link or after a reload, so these figures are an example. Choose your files again.',
        'Arquivos não ficam no link nem voltam ao recarregar, então estes números são um exemplo. Escolha seus arquivos de novo.',
      )}
    </Notice>
  );
}

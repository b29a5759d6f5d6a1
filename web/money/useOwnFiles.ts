import { useEffect } from 'react';
import type { Inputs } from '../app/address.js';
import type { ControlProps } from '../page/types.js';

/** The value of a file field's own input, which marks that the settings are for the user's files. */
export const OWN = 'own';

/** A reload or a link keeps the settings but not the files that they were for, so they are emptied. */
export function useOwnFiles({ value, change }: ControlProps, example: boolean, none: Inputs): void {
  useEffect(() => {
    if (example && value) change(none);
  }, [example, value, change, none]);
}

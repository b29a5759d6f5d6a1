import { ClipboardPaste } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocale } from '../app/language.js';
import { Button } from '../ui/Button.js';
import { usePhone } from '../ui/usePhone.js';

/** The head's Paste button. It works on `tournamentStore`, and takes no props. */
export function PasteTable(): ReactElement {
  const { say } = useLocale();
  return (
    <Button isDisabled icon={ClipboardPaste} iconOnly={usePhone()} label={say('Paste', 'Colar')} />
  );
}

import { ClipboardPaste } from 'lucide-react';
import { lazy, Suspense, useEffect, useState, type ReactElement } from 'react';
import { useLocale } from '../app/language.js';
import { Button } from '../ui/Button.js';
import { usePhone } from '../ui/usePhone.js';
import { isTable } from './paste/lines.js';

const TableSheet = lazy(async () => ({
  default: (await import('./paste/TableSheet.js')).TableSheet,
}));

/** The head's Paste button, for `tournamentStore`. Several lines pasted anywhere on the page open it too. */
export function PasteTable(): ReactElement {
  const { say } = useLocale();
  const [text, setText] = useState<string>();
  useEffect(() => {
    function take(event: ClipboardEvent): void {
      const pasted = event.clipboardData?.getData('text') ?? '';
      const isElsewhere =
        event.target instanceof Element && event.target.closest('textarea, [role=dialog]');
      if (isElsewhere || !isTable(pasted)) return;
      event.preventDefault();
      setText(pasted);
    }
    addEventListener('paste', take);
    return () => removeEventListener('paste', take);
  }, []);
  return (
    <>
      <Button
        icon={ClipboardPaste}
        iconOnly={usePhone()}
        label={say('Paste', 'Colar')}
        onPress={() => setText('')}
      />
      <Suspense>
        {text !== undefined && <TableSheet text={text} onClose={() => setText(undefined)} />}
      </Suspense>
    </>
  );
}

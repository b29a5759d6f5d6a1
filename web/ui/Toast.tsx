import { useEffect, useState, type ReactElement } from 'react';
import type { Locale } from '../../src/i18n/locale.js';

const SHOWN_MS = 2200;
const EVENT = 'ficha-toast';

/** A word on something that was done, which goes away by itself. */
export const toast = (text: string): void =>
  void dispatchEvent(new CustomEvent(EVENT, { detail: text }));

export function Toast(): ReactElement {
  const [shown, setShown] = useState<{ text: string }>();
  useEffect(() => {
    const show = (event: Event): void =>
      setShown(event instanceof CustomEvent ? { text: String(event.detail) } : undefined);
    const timer = setTimeout(setShown, SHOWN_MS, undefined);
    addEventListener(EVENT, show);
    return () => {
      clearTimeout(timer);
      removeEventListener(EVENT, show);
    };
  }, [shown]);
  return (
    <p className="toast" role="status">
      {shown?.text}
    </p>
  );
}

export async function copyText(text: string, { say }: Locale): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(say('Copied', 'Copiado'));
  } catch {
    // Browsers keep the clipboard from a page that is not on HTTPS or localhost.
    prompt(say('Copy this text:', 'Copie este texto:'), text);
  }
}

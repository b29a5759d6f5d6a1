// What is saved on this device. Data that cannot be read is never written over.
import { useMemo, useSyncExternalStore } from 'react';
import type { Phrase } from '../../src/i18n/locale.js';
import { formatSaved, NOTHING_SAVED, parseSaved, type Saved } from './format.js';

const KEY = 'ficha.saved';

export type Fault = 'damaged' | 'newer' | 'full';

export const STORE_FAULTS: Record<Fault, Phrase> = {
  damaged: [
    'What is saved on this device cannot be read. It was left as it is; see the Saved page.',
    'O que está salvo neste aparelho não pôde ser lido. Nada foi alterado; veja a página Salvos.',
  ],
  newer: [
    'What is saved on this device comes from a newer Ficha. Go online, then close and open the app.',
    'O que está salvo neste aparelho vem de um Ficha mais novo. Conecte-se, feche e abra o app.',
  ],
  full: [
    'Nothing was saved: this browser has no room, or blocks storage.',
    'Nada foi salvo: este navegador está sem espaço ou bloqueia o armazenamento.',
  ],
};

export function storedText(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

const savedIn = (text: string | null): Saved | Fault =>
  text === null ? NOTHING_SAVED : parseSaved(text);

function subscribe(onChange: () => void): () => void {
  addEventListener('storage', onChange);
  return () => removeEventListener('storage', onChange);
}

export function useSaved(): Saved | Fault {
  const text = useSyncExternalStore(subscribe, storedText);
  return useMemo(() => savedIn(text), [text]);
}

/** Replaces everything. Returns why not, if it could not. */
export function writeSaved(saved: Saved): Fault | undefined {
  try {
    localStorage.setItem(KEY, formatSaved(saved));
  } catch {
    return 'full';
  }
  // The browser tells only other tabs.
  dispatchEvent(new Event('storage'));
  return undefined;
}

export function updateSaved(update: (saved: Saved) => Partial<Saved>): Fault | undefined {
  const saved = savedIn(storedText());
  return typeof saved === 'string' ? saved : writeSaved({ ...saved, ...update(saved) });
}

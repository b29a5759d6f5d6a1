import { useSyncExternalStore } from 'react';
import type { Progress } from './service.js';

let progress: Progress | undefined;
const listeners = new Set<() => void>();

export function setProgress(next?: Progress): void {
  progress = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The long task that the hands' worker is at, if any. */
export const useProgress = (): Progress | undefined =>
  useSyncExternalStore(subscribe, () => progress);

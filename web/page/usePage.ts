import { useCallback, useContext, useEffect, useState, useSyncExternalStore } from 'react';
import { formatAddress, pick } from '../app/address.js';
import { ArrivalContext } from '../app/arrival.js';
import { entryName } from '../app/session.js';
import type { Store } from './store.js';

/** Browsers refuse to change the address too often. */
const ADDRESS_DELAY_MS = 350;

/** Browsers drop a longer one on a reload. The session then holds the inputs alone. */
const LONGEST_ADDRESS = 1_000_000;

/** What the head of a page needs of its state. */
export interface PageHistory extends Pick<
  Store<unknown>,
  'undo' | 'redo' | 'reset' | 'clear' | 'canUndo' | 'canRedo'
> {
  /** The address of what the page holds now. */
  link: () => string;
}

export interface PageState<State> extends PageHistory {
  state: State;
  set: Store<State>['set'];
  /** Changes some fields of the state. Typing in one field is undone as one step. */
  change: (changes: Partial<State>) => void;
}

/** Opens the address in a store, and from then on keeps the address in step with it. */
export function usePage<State>(store: Store<State>): PageState<State> {
  const { address, mode } = useContext(ArrivalContext);
  const names = mode?.inputs ?? [];
  const [entry] = useState(entryName);
  const [first] = useState(() => {
    store.open(address, names, entry);
    return store.get();
  });
  const state = useSyncExternalStore(store.subscribe, store.get);
  const link = (): string =>
    formatAddress({
      page: address.page,
      mode: mode?.id,
      inputs: pick(store.model.toInputs(store.get()), names),
    });

  useEffect(() => {
    // A faulty link stays in the address until the user types, so that it can still be mended.
    if (address.fault && state === first) return undefined;
    let written = location.hash;
    const done = new AbortController();
    const save = (): void => store.save(written, entry);
    function write(): void {
      if (location.hash === written) {
        const whole = link();
        history.replaceState(
          history.state,
          '',
          whole.length > LONGEST_ADDRESS ? whole.split('?')[0] : whole,
        );
        written = location.hash;
      }
      save();
    }
    const timer = setTimeout(write, state === first ? 0 : ADDRESS_DELAY_MS);
    // Before a click can leave the page, so that Back finds the last thing typed.
    addEventListener('click', write, { capture: true, once: true, signal: done.signal });
    addEventListener('pagehide', save, { signal: done.signal });
    addEventListener('hashchange', save, { signal: done.signal });
    return () => {
      clearTimeout(timer);
      done.abort();
    };
  }, [state]);

  const { set, undo, redo, reset, clear, canUndo, canRedo } = store;
  const change = useCallback(
    (changes: Partial<State>) =>
      set((before) => ({ ...before, ...changes }), isTyping() ? Object.keys(changes).join() : ''),
    [set],
  );
  return { state, set, change, undo, redo, reset, clear, canUndo, canRedo, link };
}

/** Whether a text field has the keyboard. */
export const isTyping = (): boolean =>
  document.activeElement?.matches('textarea, input:not([type=checkbox], [type=file])') ?? false;

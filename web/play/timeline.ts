// One Undo for a page's settings and for changes to what it stores, in the order that they were made.
import { useSyncExternalStore } from 'react';
import { FichaError } from '../../src/base/error.js';
import { useLocale } from '../app/language.js';
import type { Store } from '../page/store.js';
import type { PageHistory } from '../page/usePage.js';
import { toast } from '../ui/Toast.js';
import { noteChange } from './backup-state.js';

/** Takes a change back, and returns what makes it again. */
export type Revert = () => Promise<Revert>;

/** A stored change. It is the next to be undone or redone while the settings are as they then were. */
interface Made<State> {
  revert: Revert;
  settings: State;
}

type Side = 'past' | 'future';

export class Timeline<State> {
  private made: Record<Side, Made<State>[]> = { past: [], future: [] };
  private readonly listeners = new Set<() => void>();
  /** Presses of Undo take their turns, since each waits on the store. */
  private queue = Promise.resolve();

  /** `hopeless` is the code of the error after which a change can never be taken back. */
  constructor(
    private readonly store: Store<State>,
    private readonly hopeless: string,
    private readonly onSettings: () => void = () => {},
  ) {}

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly get = (): Record<Side, Made<State>[]> => this.made;

  add(revert: Revert): void {
    noteChange();
    this.set({ past: [...this.made.past, { revert, settings: this.store.get() }], future: [] });
  }

  /** Resolves to whether it was a stored change that moved. */
  move(from: Side, to: Side): Promise<boolean> {
    const moved = this.queue.then(() => this.step(from, to));
    this.queue = moved.then(noop, noop);
    return moved;
  }

  private set(changes: Partial<Record<Side, Made<State>[]>>): void {
    this.made = { ...this.made, ...changes };
    for (const listener of this.listeners) listener();
  }

  private async step(from: Side, to: Side): Promise<boolean> {
    const { store } = this;
    const isUndo = from === 'past';
    const last = this.made[from].at(-1);
    if (!last || (last.settings !== store.get() && (isUndo ? store.canUndo : store.canRedo))) {
      (isUndo ? store.undo : store.redo)();
      this.onSettings();
      return false;
    }
    const without = (): Made<State>[] => this.made[from].filter((one) => one !== last);
    try {
      const revert = await last.revert();
      this.set({ [from]: without(), [to]: [...this.made[to], { revert, settings: store.get() }] });
      return true;
    } catch (error) {
      // After any other fault, such as a full disk, it can be tried again.
      if (error instanceof FichaError && error.code === this.hopeless)
        this.set({ [from]: without() });
      throw error;
    }
  }
}

function noop(): void {}

export function useTimeline<State>(
  timeline: Timeline<State>,
  page: PageHistory,
  onFault: (error: unknown) => void,
): PageHistory {
  const { say } = useLocale();
  const { past, future } = useSyncExternalStore(timeline.subscribe, timeline.get);
  const move = (from: Side, to: Side, done: string): void =>
    void timeline.move(from, to).then((isStored) => isStored && toast(done), onFault);
  return {
    ...page,
    canUndo: page.canUndo || past.length > 0,
    canRedo: page.canRedo || future.length > 0,
    undo: () => move('past', 'future', say('Undone', 'Desfeito')),
    redo: () => move('future', 'past', say('Redone', 'Refeito')),
  };
}

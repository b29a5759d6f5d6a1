// One Undo for the page's settings and for changes to the log, in the order that they were made.
import { useSyncExternalStore } from 'react';
import { useLocale } from '../../app/language.js';
import type { PageHistory } from '../../page/usePage.js';
import { askToPersist } from '../../store/database.js';
import type { Step } from '../../store/sessions/service.js';
import { toast } from '../../ui/Toast.js';
import { log, logProblem } from './log.js';
import { keepSettings, store, type SessionsState } from './model.js';

/** A change to the log. It is the next to be undone or redone while the settings are as they then were. */
interface Made {
  step: number;
  settings: SessionsState;
}

let made: Record<'past' | 'future', Made[]> = { past: [], future: [] };
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function setMade(changes: Partial<typeof made>): void {
  made = { ...made, ...changes };
  for (const listener of listeners) listener();
}

/** Waits for a change to the log, and makes it the next to be undone. */
export async function undoable<Done extends Step>(change: Promise<Done>): Promise<Done> {
  const done = await change;
  if (done.count > 0)
    setMade({ past: [...made.past, { step: done.step, settings: store.get() }], future: [] });
  void askToPersist();
  return done;
}

/** Presses of Undo take their turns, since each waits on the log. */
let queue = Promise.resolve();

export function useHistory(page: PageHistory, onFault: (message: string) => void): PageHistory {
  const locale = useLocale();
  const { past, future } = useSyncExternalStore(subscribe, () => made);

  async function move(from: 'past' | 'future', to: 'past' | 'future'): Promise<void> {
    const isUndo = from === 'past';
    const last = made[from].at(-1);
    if (!last || (last.settings !== store.get() && (isUndo ? store.canUndo : store.canRedo))) {
      (isUndo ? store.undo : store.redo)();
      return keepSettings();
    }
    try {
      const { step } = await log().revert(last.step);
      setMade({
        [from]: made[from].filter((one) => one !== last),
        [to]: [...made[to], { step, settings: store.get() }],
      });
      toast(isUndo ? locale.say('Undone', 'Desfeito') : locale.say('Redone', 'Refeito'));
    } catch (error) {
      const { code, message } = await logProblem(error, locale);
      // After any other fault, such as a full disk, it can be tried again.
      if (code === 'log-entry-changed') setMade({ [from]: made[from].slice(0, -1) });
      onFault(message);
    }
  }

  return {
    ...page,
    canUndo: page.canUndo || past.length > 0,
    canRedo: page.canRedo || future.length > 0,
    undo: () => void (queue = queue.then(() => move('past', 'future'))),
    redo: () => void (queue = queue.then(() => move('future', 'past'))),
  };
}

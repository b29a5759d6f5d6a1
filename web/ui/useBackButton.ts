import { useEffect, useEffectEvent } from 'react';

/** Safari has none, nor has an iPhone a Back button. */
declare const CloseWatcher: (new () => EventTarget & { destroy: () => void }) | undefined;

/** While the component is drawn, Android's Back calls `close` and does not leave the page. */
export function useBackButton(close: () => void): void {
  const onClose = useEffectEvent(close);
  useEffect(() => {
    if (typeof CloseWatcher === 'undefined') return undefined;
    const watcher = new CloseWatcher();
    watcher.addEventListener('close', () => onClose());
    return () => watcher.destroy();
  }, []);
}

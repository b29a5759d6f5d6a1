import { useState, type FocusEvent, type KeyboardEvent } from 'react';

interface GridKeys {
  /** The one cell that Tab stops at. */
  active: number;
  onKeyDown: (event: KeyboardEvent<HTMLElement>) => void;
  onFocus: (event: FocusEvent<HTMLElement>) => void;
}

const buttonsOf = (grid: HTMLElement): HTMLElement[] => [...grid.querySelectorAll('button')];

/** Arrow keys for a grid of buttons, 13 to a row. */
export function useGridKeys(
  onMove?: (from: number, to: number, event: KeyboardEvent) => void,
): GridKeys {
  const [active, setActive] = useState(0);
  return {
    active,
    onFocus: ({ currentTarget, target }) => setActive(buttonsOf(currentTarget).indexOf(target)),
    onKeyDown(event) {
      const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -13, ArrowDown: 13 }[event.key];
      if (step === undefined) return;
      event.preventDefault();
      const next = buttonsOf(event.currentTarget)[active + step] as HTMLElement | undefined;
      next?.focus();
      if (next) onMove?.(active, active + step, event);
    },
  };
}

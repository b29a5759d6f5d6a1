// A list of rows that are edited in place. Only those near the view are drawn.
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { recall, remember } from '../app/session.js';
import { classes } from '../ui/classes.js';
import { usePhone } from '../ui/usePhone.js';

interface Props {
  className: string;
  count: number;
  keyOf?: (at: number) => number;
  row: (at: number) => ReactNode;
  /** The room between the fields of two rows, in pixels. */
  gap: number;
  /** With it, how far the list is scrolled survives Back and reload. */
  scrollKey?: string;
}

export function RowFrame({ className, count, keyOf, row, gap, scrollKey }: Props): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState(0);
  const height = (usePhone() || !matchMedia('(pointer: fine)').matches ? 44 : 36) + gap;
  const rows = useVirtualizer({
    count,
    getScrollElement: () => frame.current,
    estimateSize: () => height,
    initialRect: { width: 0, height: 600 },
    initialOffset: () => (scrollKey && recall<number>(scrollKey)) || 0,
    overscan: 4,
    // The row that has the keyboard stays, however far it is scrolled.
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), Math.min(focused, count - 1)])].sort(
        (a, b) => a - b,
      ),
  });
  useEffect(() => rows.measure(), [height]);

  /** Enter goes down a column. */
  function goDown(from: EventTarget): void {
    if (!(from instanceof HTMLInputElement)) return;
    const line = from.closest('[data-row]');
    const column = [...(line?.querySelectorAll('input') ?? [])].indexOf(from);
    line?.nextElementSibling?.querySelectorAll('input')[column]?.focus();
  }

  return (
    <div
      ref={frame}
      className={classes('row-frame', className)}
      onScroll={({ currentTarget }) => scrollKey && remember(scrollKey, currentTarget.scrollTop)}
      onKeyDown={({ key, target }) => key === 'Enter' && goDown(target)}
    >
      <div style={{ height: count * height }}>
        {rows.getVirtualItems().map(({ index }) => (
          <div
            key={keyOf?.(index) ?? index}
            data-row
            style={{ top: index * height, height }}
            onFocus={() => setFocused(index)}
          >
            {row(index)}
          </div>
        ))}
      </div>
    </div>
  );
}

/** Once a row has been added at the end, scrolls to it and gives the keyboard to one of its fields. */
export function focusLastRow(within: Element | null, column: number): void {
  const frame = within?.querySelector('.row-frame');
  requestAnimationFrame(() => {
    frame?.scrollTo({ top: frame.scrollHeight });
    requestAnimationFrame(() =>
      frame?.querySelector('[data-row]:last-child')?.querySelectorAll('input')[column]?.focus(),
    );
  });
}

// Few tables are long, so the library for them stays out of a page's first answer.
import { useVirtualizer } from '@tanstack/react-virtual';
import type { ReactElement } from 'react';

interface Props {
  frame: HTMLElement;
  count: number;
  rowHeight: number;
  /** Draws these rows, and holds the room of the others. */
  body: (drawn: number[]) => ReactElement;
}

/** The rows of a long table that are near the view. */
export function NearRows({ frame, count, rowHeight, body }: Props): ReactElement {
  const near = useVirtualizer({
    count,
    getScrollElement: () => frame,
    estimateSize: () => rowHeight,
    initialRect: { width: 0, height: frame.clientHeight },
    initialOffset: () => frame.scrollTop,
    overscan: 8,
  }).getVirtualItems();
  return body(near.map(({ index }) => index));
}

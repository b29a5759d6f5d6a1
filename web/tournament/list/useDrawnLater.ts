import { useDeferredValue, useMemo, type ReactNode } from 'react';

/** Draws what is under the first screen once the rows have been drawn, and only for a new result. */
export function useDrawnLater<Value>(
  value: Value | undefined,
  draw: (value: Value) => ReactNode,
): ReactNode {
  const later = useDeferredValue(value);
  return useMemo(() => later && draw(later), [later, draw]);
}

import { useDeferredValue, type ReactNode } from 'react';

/**
 * The content of a popover inside another. It comes one render late, since a field that takes the
 * keyboard before its popover is known would close the outer one.
 */
export const Nested = ({
  fallback,
  children,
}: {
  fallback?: ReactNode;
  children: ReactNode;
}): ReactNode => (useDeferredValue(true, false) ? children : fallback);

import type { ReactElement, ReactNode } from 'react';
import { Icon } from './Icon.js';

/** Something that went wrong, which a screen reader says at once. */
export function Notice({ children }: { children: ReactNode }): ReactElement {
  return (
    <p className="notice" role="alert">
      <Icon name="warning" />
      <span>{children}</span>
    </p>
  );
}

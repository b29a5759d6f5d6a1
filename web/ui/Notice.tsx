import { TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useLocale } from '../app/language.js';

/** An `alert` is read out at once. */
export function Notice({
  alert,
  children,
}: {
  alert?: boolean;
  children: ReactNode;
}): ReactElement {
  const { say } = useLocale();
  return (
    <p className="notice" role={alert ? 'alert' : undefined}>
      <TriangleAlert role="img" aria-label={say('Warning', 'Atenção')} />
      <span>{children}</span>
    </p>
  );
}

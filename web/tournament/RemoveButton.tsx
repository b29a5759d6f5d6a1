import { X } from 'lucide-react';
import type { ReactElement } from 'react';

/** Two taps closer than this are one double tap. */
const DOUBLE_TAP_MS = 400;
let lastRemoval = -Infinity;

/** The next row slides under the pointer, so the second click of a double click is ignored. */
export function RemoveButton({
  label,
  disabled,
  onRemove,
}: {
  label: string;
  disabled: boolean;
  onRemove: () => void;
}): ReactElement {
  return (
    <button
      type="button"
      className="button quiet icon remove"
      aria-label={label}
      disabled={disabled}
      onClick={({ detail, timeStamp, currentTarget }) => {
        if (detail > 1 || (detail === 1 && timeStamp - lastRemoval < DOUBLE_TAP_MS)) return;
        lastRemoval = timeStamp;
        // The keyboard would otherwise go with the row.
        const row = currentTarget.closest('[data-row], li');
        (row?.nextElementSibling ?? row?.previousElementSibling)
          ?.querySelector<HTMLElement>('.remove')
          ?.focus({ preventScroll: true });
        onRemove();
      }}
    >
      <X aria-hidden />
    </button>
  );
}

import { useRef, type CSSProperties, type PointerEvent, type ReactElement } from 'react';
import { CLASS_COMBOS, formatClass } from '../../src/cards/combos.js';
import type { Range } from '../../src/cards/range.js';
import { useLocale } from '../app/language.js';
import { useGridKeys } from './useGridKeys.js';

interface Props {
  weights: Range;
  /** The weight that painting gives. Painting from a cell that has it already erases. */
  brush: number;
  inDeck: (handClass: number) => boolean;
  paint: (handClass: number, weight: number) => void;
  onSelect: (handClass: number) => void;
}

const NAMES = CLASS_COMBOS.map((_, handClass) => formatClass(handClass));

function classUnder({ clientX, clientY }: PointerEvent): number {
  const cell = document.elementFromPoint(clientX, clientY)?.closest('.range-grid button');
  return NAMES.indexOf(cell?.textContent ?? '');
}

/** The 13 x 13 hands, painted by drag or touch, or with Space and Shift + arrows. */
export function RangeGrid({ weights, brush, inDeck, paint, onSelect }: Props): ReactElement {
  const { say, percent } = useLocale();
  const shareOf = (handClass: number): number =>
    CLASS_COMBOS[handClass].reduce((sum, combo) => sum + weights[combo], 0) /
    CLASS_COMBOS[handClass].length;
  const toggled = (handClass: number): number =>
    CLASS_COMBOS[handClass].every((combo) => weights[combo] === brush) ? 0 : brush;
  const stroke = useRef<{ weight: number; last: number }>(undefined);
  const { active, ...keys } = useGridKeys((from, to, { shiftKey }) => {
    if (shiftKey) paint(to, shareOf(from) > 0 ? brush : 0);
  });

  function drag(event: PointerEvent): void {
    const handClass = classUnder(event);
    if (handClass < 0 || event.buttons !== 1) return;
    if (event.type === 'pointerdown') stroke.current = { weight: toggled(handClass), last: -1 };
    if (!stroke.current || stroke.current.last === handClass) return;
    stroke.current.last = handClass;
    paint(handClass, stroke.current.weight);
    onSelect(handClass);
  }

  return (
    <div
      className="range-grid"
      role="group"
      aria-label={say(
        'Hands: Space paints, and so do Shift and the arrows',
        'Mãos: Espaço pinta, assim como Shift e as setas',
      )}
      onPointerDown={drag}
      onPointerMove={drag}
      onPointerUp={() => (stroke.current = undefined)}
      {...keys}
    >
      {NAMES.map((name, handClass) => {
        const share = shareOf(handClass);
        const partial = share > 0 && share < 1;
        return (
          <button
            key={name}
            className={name.length === 2 ? 'pair' : undefined}
            style={{ '--share': share } as CSSProperties}
            tabIndex={handClass === active ? 0 : -1}
            aria-label={partial ? `${name} ${percent(share, 0)}` : name}
            aria-pressed={partial ? 'mixed' : share === 1}
            aria-disabled={!inDeck(handClass)}
            onFocus={() => onSelect(handClass)}
            // A click with no count comes from a key or a screen reader. Pointers paint on the way down.
            onClick={({ detail }) => detail === 0 && paint(handClass, toggled(handClass))}
          >
            {name}
          </button>
        );
      })}
    </div>
  );
}

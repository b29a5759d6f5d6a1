import { useRef, useState, type PointerEvent, type ReactElement } from 'react';
import { CLASS_COMBOS } from '../../src/cards/combos.js';
import type { Range } from '../../src/cards/range.js';
import { useLocale } from '../app/language.js';
import { classes, variables } from '../ui/classes.js';
import { HAND_NAMES } from './HandGrid.js';
import { cellAt, cellsBetween, type Point } from './stroke.js';
import { useGridKeys } from './useGridKeys.js';

interface Props {
  weights: Range;
  /** The weight that painting gives. Painting from a hand that has it erases. Without it, a tap only selects. */
  brush?: number;
  selected?: number;
  isUsable: (handClass: number) => boolean;
  /** Called once for a whole stroke, so that it is undone as one. */
  onPaint: (handClasses: number[], weight: number) => void;
  onSelect: (handClass: number) => void;
}

interface Stroke {
  weight: number;
  cells: number[];
  last: Point;
}

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return [(13 * (clientX - left)) / width, (13 * (clientY - top)) / height];
}

/** Painted by drag, or with Space and Shift + arrows. A swipe that the browser takes for scrolling is dropped. */
export function RangeGrid(props: Props): ReactElement {
  const { weights, brush, selected, isUsable, onPaint, onSelect } = props;
  const { say, percent } = useLocale();
  const stroke = useRef<Stroke>(undefined);
  const [drawn, draw] = useState<Stroke>();
  const shareOf = (handClass: number): number =>
    CLASS_COMBOS[handClass].reduce((sum, combo) => sum + weights[combo], 0) /
    CLASS_COMBOS[handClass].length;
  const toggled = (handClass: number): number =>
    CLASS_COMBOS[handClass].every((combo) => weights[combo] === brush) ? 0 : (brush ?? 0);

  function paint(cells: number[], weight: number): void {
    if (brush !== undefined && cells.some(isUsable)) onPaint(cells.filter(isUsable), weight);
  }

  const { active, ...keys } = useGridKeys((from, to, { shiftKey }) => {
    if (shiftKey) paint([to], shareOf(from) > 0 ? (brush ?? 0) : 0);
  });

  function begin(event: PointerEvent): void {
    if (brush === undefined || event.button !== 0 || !event.isPrimary) return;
    const last = pointOf(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke.current = { weight: toggled(cellAt(last)), cells: [cellAt(last)], last };
    if (event.pointerType === 'mouse') draw(stroke.current);
  }

  function extend(event: PointerEvent): void {
    if (!stroke.current || !event.isPrimary) return;
    const { weight, cells, last } = stroke.current;
    const point = pointOf(event);
    const added = cellsBetween(last, point).filter((cell) => !cells.includes(cell));
    stroke.current = { weight, cells: [...cells, ...added], last: point };
    if (added.length > 0) draw(stroke.current);
  }

  function end({ type }: PointerEvent): void {
    if (stroke.current && type === 'pointerup') paint(stroke.current.cells, stroke.current.weight);
    stroke.current = undefined;
    draw(undefined);
  }

  return (
    <div
      className="hand-grid range-grid"
      role="group"
      aria-label={say(
        'Hands: Space paints, and so do Shift and the arrows',
        'Mãos: Espaço pinta, assim como Shift e as setas',
      )}
      onPointerDown={begin}
      onPointerMove={extend}
      onPointerUp={end}
      onPointerCancel={end}
      {...keys}
    >
      {HAND_NAMES.map((name, handClass) => {
        const usable = isUsable(handClass);
        const share =
          usable && drawn?.cells.includes(handClass) ? drawn.weight : shareOf(handClass);
        const partial = share > 0 && share < 1;
        return (
          <button
            key={name}
            className={classes(name.length === 2 && 'pair', handClass === selected && 'selected')}
            style={variables({ '--share': `${100 * share}%` })}
            tabIndex={handClass === active ? 0 : -1}
            aria-label={partial ? `${name} ${percent(share, 0)}` : name}
            aria-pressed={partial ? 'mixed' : share === 1}
            aria-disabled={!usable}
            onClick={({ detail }) => {
              if (usable) onSelect(handClass);
              // A click with no count comes from a key or a screen reader.
              if (detail === 0) paint([handClass], toggled(handClass));
            }}
          >
            {name}
          </button>
        );
      })}
    </div>
  );
}

import type { ReactElement } from 'react';
import { CLASS_COMBOS, formatClass } from '../../src/cards/combos.js';
import { classes } from '../ui/classes.js';
import { useGridKeys } from './useGridKeys.js';

export interface HandCell {
  /** Any CSS background. */
  background?: string;
  /** For a background as dark as an action's colour. */
  light?: boolean;
  /** In the range. Bold type says so as well as colour. */
  strong?: boolean;
  /** What the colour means, for a screen reader and a hover. */
  meaning?: string;
  /** A few characters under the name. */
  text?: string;
}

interface Props {
  label: string;
  /** Asked for each class, such as "AKs". */
  cell: (hand: string) => HandCell;
  selected?: string;
  onSelect?: (hand: string) => void;
  /** It is in a tab, and not the page's picture. */
  isDetail?: boolean;
}

export const HAND_NAMES = CLASS_COMBOS.map((_, handClass) => formatClass(handClass));

/** The 169 hands, coloured by a result. Suited hands are above the diagonal. */
export function HandGrid({ label, cell, selected, onSelect, isDetail }: Props): ReactElement {
  const { active, ...keys } = useGridKeys();
  return (
    <div
      className="hand-grid"
      data-picture={isDetail ? undefined : true}
      role="group"
      aria-label={label}
      {...keys}
    >
      {HAND_NAMES.map((hand, at) => {
        const { background, light, strong, meaning, text } = cell(hand);
        return (
          <button
            key={hand}
            className={classes(light && 'light', strong && 'strong')}
            style={{ background }}
            tabIndex={at === active ? 0 : -1}
            title={meaning}
            aria-pressed={onSelect && hand === selected}
            onClick={() => onSelect?.(hand)}
          >
            {hand}
            {text && <small>{text}</small>}
          </button>
        );
      })}
    </div>
  );
}

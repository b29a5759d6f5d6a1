import type { ReactElement, ReactNode } from 'react';
import { classes, variables } from './classes.js';

interface MeterProps {
  /** From 0 to 1, as is the `mark`: a line across it, such as the equity needed. */
  value: number;
  mark?: number;
  colour?: string;
}

const along = (share: number): string => `${100 * Math.max(0, Math.min(1, share || 0))}%`;

/** A bar for a figure that is printed beside it. */
export function Meter({ value, mark, colour }: MeterProps): ReactElement {
  return (
    <div className="meter" style={variables({ '--colour': colour })} aria-hidden>
      <i style={{ width: along(value) }} />
      {mark !== undefined && <b style={{ left: along(mark) }} />}
    </div>
  );
}

interface TileProps {
  label: string;
  figure: string;
  tone?: 'gain' | 'loss';
  note?: ReactNode;
}

/** One figure in a row of `.tiles`. */
export function Tile({ label, figure, tone, note }: TileProps): ReactElement {
  return (
    <div className="card tile">
      <span className="muted small">{label}</span>
      <strong className={classes('numeric', tone)}>{figure}</strong>
      <span className="muted small">{note}</span>
    </div>
  );
}

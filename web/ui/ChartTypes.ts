export type Point = readonly [x: number, y: number];

export interface Axis {
  /** Writes a value in full, for the tip: "+$11.92", "5,200 hands". */
  show: (value: number) => string;
  /** Writes a tick, given its value and the value in short ("2k", "1.5M"). The short form by default. */
  tick?: (value: number, short: string) => string;
  /** The values are counts, so no tick falls between two. */
  whole?: boolean;
}

export interface Line {
  /** Written at the line's end, and in the tip. Keep it short. */
  name: string;
  /** By rising x. */
  points: readonly Point[];
  /** A token, such as `var(--gain)`. The accent by default. */
  colour?: string;
  dashed?: boolean;
}

/** The space between two lines. A later band is drawn over an earlier one. */
export interface Band {
  /** For the tip. A band without one only shades. */
  name?: string;
  points: readonly (readonly [x: number, low: number, high: number])[];
  colour?: string;
}

/** A labelled dot. */
export interface Mark {
  name: string;
  x: number;
  y: number;
  colour?: string;
}

/** A labelled level across the chart, such as the loss at which a bankroll is gone. */
export type Level = Omit<Mark, 'x'>;

export interface Drawing {
  x: Axis;
  y: Axis;
  lines: Line[];
  bands?: Band[];
  marks?: Mark[];
  levels?: Level[];
  /** Faint lines with no label and no tip. */
  samples?: Pick<Line, 'points' | 'colour'>[];
}

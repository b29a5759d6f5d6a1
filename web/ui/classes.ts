import type { CSSProperties } from 'react';

export const classes = (...names: (string | false | undefined)[]): string =>
  names.filter(Boolean).join(' ');

/** A style that sets custom properties, such as `--share`. */
export const variables = (
  values: Record<`--${string}`, string | number | undefined>,
): CSSProperties => values;

/** A background from full loss at -1, through none at 0, to full gain at 1. */
export const shade = (level: number): string =>
  `color-mix(in srgb, var(${level < 0 ? '--loss-wash' : '--gain-wash'}) ${Math.round(100 * Math.min(1, Math.abs(level)))}%, var(--surface))`;

/** The class that colours an amount by its sign. The sign itself must be printed too. */
export const toneOf = (amount: number): 'gain' | 'loss' | undefined =>
  amount > 0 ? 'gain' : amount < 0 ? 'loss' : undefined;

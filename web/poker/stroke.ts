// The geometry of a drag over the 13 x 13 grid.

/** A place on the grid, in cells from its top left corner. */
export type Point = readonly [x: number, y: number];

const SIDE = 13;
const STEPS_PER_CELL = 4;

/** The cells on the line between two points, since a quick drag reports only a few of them. */
export function cellsBetween([fromX, fromY]: Point, [toX, toY]: Point): number[] {
  const steps = Math.ceil(STEPS_PER_CELL * Math.hypot(toX - fromX, toY - fromY)) || 1;
  const cells = new Set<number>();
  for (let step = 0; step <= steps; step++) {
    const x = fromX + ((toX - fromX) * step) / steps;
    const y = fromY + ((toY - fromY) * step) / steps;
    // A diagonal drag clips the corners of its neighbours, which are not meant.
    const isCorner = Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) > 0.52;
    const isInside = Math.min(x, y) >= 0 && Math.max(x, y) < SIDE;
    if (isInside && !isCorner) cells.add(cellAt([x, y]));
  }
  return [...cells];
}

const within = (along: number): number => Math.max(0, Math.min(SIDE - 1, Math.floor(along)));

export const cellAt = ([x, y]: Point): number => SIDE * within(y) + within(x);

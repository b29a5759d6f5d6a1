/** The largest field, and so the most places that can pay. */
export const MAX_ENTRANTS = 100_000;
/** The largest stack or prize. Sums of these stay far from overflow. */
export const MAX_AMOUNT = 1e15;
/** The smallest stack, so that no ratio of two stacks underflows. */
export const MIN_STACK = 1e-9;
/** Up to so many players, ICM gives the chance of each place unasked. */
export const FINISH_BY_DEFAULT = 100;

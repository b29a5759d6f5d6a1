/** How hands are ordered for "top X%": by all-in equity against one random hand. */
export const TOP_ORDERING = 'equity-against-random';
/** Hands of five or six cards are too many for a table, and go by an estimate of that equity. */
const ESTIMATED = 'estimated-equity-against-random';

export type Ordering = typeof TOP_ORDERING | typeof ESTIMATED;

export const orderingOf = (handSize: number): Ordering => (handSize > 4 ? ESTIMATED : TOP_ORDERING);

/** How hands are ordered for "top X%": by all-in equity against one random hand. */
export const TOP_ORDERING = 'equity-against-random';

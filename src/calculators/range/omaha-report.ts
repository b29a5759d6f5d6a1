import { parseOmahaTerms } from '../../cards/omaha-notation.js';
import { orderingNote, spotNotes } from '../../i18n/hands.js';
import type { Locale } from '../../i18n/locale.js';
import type { RangeResult } from '../../odds/range-types.js';
import type { Report } from '../../report/report.js';
import { termWords } from './omaha-words.js';

const MOST_TERMS_IN_WORDS = 20;

/** An Omaha range has no grid, so its terms are put in words. */
export function omahaRangeBlocks(
  result: RangeResult,
  handSize: number,
  locale: Locale,
): Report['blocks'] {
  const { say, field } = locale;
  const { terms } = parseOmahaTerms(result.range, { field: 'range' }, handSize);
  return {
    range: { lines: [result.range] },
    terms: terms.length <= MOST_TERMS_IN_WORDS && {
      lines: terms.map((term) => `${termWords(term, locale)}.`),
    },
    hits:
      result.board.length > 0 &&
      say(
        `In Omaha the board only takes its cards out of the range: made hands and draws are not counted. For what the range ends with, use equity with ${field('categories')}.`,
        `No Omaha a mesa só tira suas cartas do range: jogos feitos e draws não são contados. Para ver com que jogos o range termina, use equity com ${field('categories')}.`,
      ),
    spot: spotNotes(result, locale),
    ordering: result.ordering ? [orderingNote(locale, handSize)] : [],
  };
}

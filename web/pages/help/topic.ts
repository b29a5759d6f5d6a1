import type { Phrase } from '../../../src/i18n/locale.js';
import type { Address } from '../../app/address.js';

/** What Help says of one page. */
export interface Topic {
  /** The question that the page answers, and how to put it. */
  answers: Phrase;
  use: Phrase;
  /** `figure` is in both the text and the page that the link opens, which a test checks. */
  example?: { text: Phrase; to: Address; figure: string };
  limits: Phrase[];
}

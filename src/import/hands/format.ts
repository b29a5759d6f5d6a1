import type { Hand, Summary } from './hand.js';

/** What lasts from one hand of a file to the next. */
export interface FileState {
  name: string;
  /** For formats whose hands share one header. */
  header?: string;
}

/** One kind of record, such as a site's hands or its tournament summaries. */
export interface Format {
  /** Matches where a record starts, at the head of a line, in under 200 characters and with no capturing group. */
  start: RegExp;
  /** For a format with no fixed first line: whether this match belongs to the record before it. */
  continues?: (match: string) => boolean;
  /** Whether a record may be far longer than a hand, as a list of finishers is. */
  long?: boolean;
  /** Whether the records that follow it in a file cannot be read without it. */
  leads?: boolean;
  /** Reads the text up to the next record, or throws a `HandFault`. */
  read: (text: string, file: FileState) => Hand | Summary | undefined;
}

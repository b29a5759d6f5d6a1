// How a PokerNow log is known, before its reader is loaded.
import type { Format } from '../format.js';
import { HandFault } from '../problems.js';

/** Room for a title above the header, and not for another site's hand. */
const LONGEST_TITLE = 300;
/** The three names in any order, among empty columns. */
const HEADER = /^(?=.*entry)(?=.*order)[ ",;\t|]*(?:entry|at|order)[ "]*([,;\t|]).*/im;
/** A row's time and order, for rows that were copied without the header. */
const ROW_END = /([,;\t])"?20\d\d-\d\d-\d\dT[\d:.]{12}Z"?\1"?\d{15}\b/;

/** What parts the columns, if a text that starts so is a log. */
export function logDelimiter(start: string): string | undefined {
  const head = start.slice(0, LONGEST_TITLE);
  const row = ROW_END.exec(head);
  return (HEADER.exec(head) ?? (row && start.includes('-- ending hand #') ? row : null))?.[1];
}

/** A log that follows other hands in one text is listed, and not read. */
export const POKERNOW_JOINED: Format = {
  start: /entry,at,order/,
  read() {
    throw new HandFault('no-header');
  },
};

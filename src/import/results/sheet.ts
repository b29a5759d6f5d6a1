// A table that can be gone through row by row, as often as needed, without holding its cells.

export interface Row {
  /** The line where the row starts, from 1. */
  line: number;
  cells: string[];
}

/** Gives a visitor each row that is not empty, until it returns false. */
export type Scan = (visit: (row: Row) => boolean | undefined) => void;

/** Only a workbook's sheets have names, and only text has a separator. */
export interface Sheet {
  name: string | null;
  separator?: string;
  /** The number of the last line. */
  lines: number;
  scan: Scan;
}

export const MAX_FILE_BYTES = 50_000_000;
/** As many as a spreadsheet holds. */
export const MAX_ROWS = 2 ** 20;
export const MAX_COLUMNS = 2 ** 14;
export const MAX_ROW_CHARACTERS = 1_000_000;
/** The header is among these first rows. */
const TOP_ROWS = 50;

export function topRows(scan: Scan): Row[] {
  const rows: Row[] = [];
  scan((row) => rows.push(row) < TOP_ROWS);
  return rows;
}

/** A line drawn with dashes, or a Markdown fence, is as good as empty. */
export const hasContent = (cells: string[]): boolean =>
  cells.some((cell) => cell && !/^(?::?[-=]{3,}:?|```\w*)$/.test(cell));

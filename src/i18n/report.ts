/** A result put into words, for the command or a page to lay out. */
export interface Report {
  /** The answer, in one plain sentence. */
  answer: string;
  /** What follows it, in order. A string is a paragraph. */
  blocks: (string | Table | Grid | Verbatim)[];
}

export interface Table {
  title?: string;
  head?: string[];
  rows: string[][];
  /** The columns that hold words and align left. By default only the first. */
  textColumns?: number[];
}

/** Cells with a level from 0 to 1 for shading, such as the 13 x 13 starting hands. */
export interface Grid {
  title: string;
  /** The heading of each column, and of each row unless `rowLabels` differ. */
  labels: string[];
  rowLabels?: string[];
  /** A cell may have a name of its own, such as "AKs", for a page to print in it. */
  cells: { name?: string; text: string; level?: number }[][];
}

/** Lines to be copied as they are, never wrapped. */
export interface Verbatim {
  title?: string;
  lines: string[];
}

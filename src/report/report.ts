/** A result put into words, for the command or a page to lay out. */
export interface Report<Key extends string = string, Tables = unknown> {
  /** The answer, in one plain sentence. */
  answer: string;
  /** What follows it, in order. A page takes those that it wants by their keys. */
  blocks: { [Name in Key]: Section } & Tables;
}

/** A string is a paragraph. */
export type Block = string | Table | Grid | Verbatim;

/** A block, several, or none. */
export type Section = Block | readonly Section[] | undefined | false;

export const blocksIn = (section: Section): Block[] =>
  !section
    ? []
    : typeof section === 'object' && 'flatMap' in section
      ? section.flatMap(blocksIn)
      : [section];

/** Rows that may be put into words only when they are drawn. An array is one. */
export interface Rows {
  length: number;
  at(index: number): string[] | undefined;
}

export interface Table<Key extends string = string> {
  title?: string;
  /** A title for a page, where every table has one. The terminal does without. */
  caption?: string;
  head?: string[];
  /** The key of each column, in a table of which a page shows only some. */
  keys?: Key[];
  rows: Rows;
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

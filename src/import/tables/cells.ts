// Lines as rows of cells. Each table of a paste finds its own separator.
import Papa from 'papaparse';
import type { Line } from './lines.js';
import { inputError } from './problems.js';

export interface Row extends Line {
  /** Without the empty ones at the end. `text` is the others, joined by spaces. */
  cells: string[];
  /** Whether it has just one cell that holds something. */
  single: boolean;
  /** Where it ends, if it takes up several lines. */
  lastLine?: number;
}

/** Two spaces stand for columns that are lined up with spaces, as Ficha prints them. */
export const GAP = '  ';
export const SEPARATORS = ['\t', '|', ';', GAP, ', ', ','] as const;
export type Separator = (typeof SEPARATORS)[number];

const SAMPLE_LINES = 200;
const SAMPLE_WIDTH = 500;
const BETWEEN_GAPS = /[^ ]+(?: [^ ]+){0,200}/g;
/** A comma that can be no decimal mark, thousands mark or comma of a sentence. */
const CSV_COMMA = /(?<!\d),(?! )|,(?![\d ])|,\d{4}|^"[^"]*"$|", ?"/;
const GROUP_COMMA = /^[^"]*\d,(?:0\d\d(?!\d)|\d\d?[km]\b)/i;

function tidy(cell: string): string {
  const text = cell.replace(/[ \t\n]{2,}|[\t\n]/g, ' ').trim();
  return /^[*_`]/.test(text) ? text.replace(/^(\*\*?|__|`)([^*`]+)\1$/, '$2') : text;
}

export function rowOf({ line, afterGap, sender }: Line, raw: string[]): Row {
  const cells = raw.map(tidy);
  while (cells.at(-1) === '') cells.pop();
  const filled = cells.filter(Boolean);
  return { line, afterGap, sender, cells, text: filled.join(' '), single: filled.length <= 1 };
}

/** The separator that most lines with a number have. */
export function findSeparator(lines: Line[]): Separator | undefined {
  const sample = lines
    .slice(0, SAMPLE_LINES)
    .map(({ text }) => text.slice(0, SAMPLE_WIDTH).trim())
    .filter((text) => /\d/.test(text));
  const most = (has: (text: string) => boolean): boolean =>
    sample.filter(has).length * 2 >= Math.max(1, sample.length);
  const found = (['\t', '|', ';'] as const).find((mark) => most((text) => text.includes(mark)));
  if (found) return found;
  // In "Ana,5,000" the second comma is the number's, and a line of numbers is a list.
  const hasGroups = sample.some((text) => CSV_COMMA.test(text) && GROUP_COMMA.test(text));
  if (sample.some((text) => /\S,"|",\S/.test(text))) return ',';
  const isList = sample.length === 1 && !/\p{L}{2}|"/u.test(sample[0]);
  if (!hasGroups && !isList && most((text) => CSV_COMMA.test(text))) return ',';
  return most((text) => text.includes(GAP)) ? GAP : undefined;
}

/** A quoted cell may hold the separator, or run on over the next lines. */
function splitQuoted(lines: Line[], delimiter: string): Row[] {
  const texts = lines.map(({ text }) =>
    text.replaceAll(`${delimiter} "`, `${delimiter}"`).trimEnd(),
  );
  const { data, errors } = Papa.parse<string[]>(texts.join('\n'), { delimiter, newline: '\n' });
  let at = 0;
  return data.map((cells, index) => {
    if (index === errors[0]?.row) throw inputError('table-quote-broken', { line: lines[at].line });
    const first = lines[at];
    at += cells.join('').split('\n').length;
    return { ...rowOf(first, cells), lastLine: lines[at - 1].line };
  });
}

function splitLine(text: string, separator?: Separator): string[] {
  if (separator === undefined) return [text];
  if (separator === GAP) return text.match(BETWEEN_GAPS) ?? [];
  if (separator !== '|') return text.split(separator);
  const cells = text
    .trim()
    .replace(/^\|/, '')
    .split(/(?<!\\)\|/);
  return cells.map((cell) => cell.replaceAll('\\|', '|'));
}

/** Lined-up cells have no mark for an empty one, so a short row's go under their headings. */
function underHeadings({ line, text }: Line, header: string): string[] {
  const [found, headings] = [text, header].map((part) => [...part.matchAll(BETWEEN_GAPS)]);
  if (found.length < 3 || found.length >= headings.length) return found.map(([cell]) => cell);
  const cells = headings.map(() => '');
  for (const { 0: cell, index: start } of found) {
    const column = headings.findIndex(
      ({ 0: heading, index }) => index < start + cell.length && start < index + heading.length,
    );
    if (cells[column] !== '') throw inputError('table-row-too-short', { line, token: tidy(text) });
    cells[column] = cell;
  }
  return cells;
}

export function splitRows(lines: Line[], separator?: Separator, header?: string): Row[] {
  if (separator === GAP && header) {
    return lines.map((line) => rowOf(line, underHeadings(line, header)));
  }
  const hasQuotes = lines.some(({ text }) => text.includes('"'));
  if (!hasQuotes || separator === undefined || separator === GAP || separator === '|') {
    return lines.map((line) => rowOf(line, splitLine(line.text, separator)));
  }
  try {
    return splitQuoted(lines, separator[0]);
  } catch (error) {
    // Cells copied from a page are not quoted, and one may start with a nickname: "Big" Al.
    const isPaired = lines.every(({ text }) => text.split('"').length % 2 === 1);
    if (separator !== '\t' || !isPaired) throw error;
    return lines.map((line) => rowOf(line, splitLine(line.text, separator)));
  }
}

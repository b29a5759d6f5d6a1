// Pasted text as rows of cells, each with the line that it came from.
import Papa from 'papaparse';
import { readQuantity } from '../../base/amounts.js';
import { MAX_PLAYERS } from '../../tournament/limits.js';
import { readHeader } from './headings.js';
import { readPlaces } from './places.js';
import { inputError } from './problems.js';

export interface Row {
  line: number;
  /** Without the empty ones at the end. */
  cells: string[];
  /** The cells that hold something, joined by spaces. */
  text: string;
  /** Whether it has just one such cell. */
  single: boolean;
  /** Whether an empty line stands above it. */
  afterGap: boolean;
}

/** Columns lined up with spaces, as Ficha prints them. */
const GAPS = / {2,}/;
type Separator = string | typeof GAPS;

const SEPARATORS: Separator[] = ['\t', '|', ';', ',', GAPS];
/** A comma that can be neither a decimal mark nor a thousands mark. */
const BARE_COMMA = /(?<!\d),|,(?!\d)|,\d{4}/;
const RULE = /^[-=_+:| ]{2,}$|^```\w*$|^sep=.?$/;
const SAMPLE_LINES = 200;
/** Room for every stack and every prize, with empty lines between them. */
const MAX_LINES = 5 * MAX_PLAYERS;
const SAMPLE_WIDTH = 500;

/** Spaces that never break are kept, since they mark thousands beyond doubt. */
function tidy(cell: string): string {
  const text = cell.replace(/[\u200b\u200e\u200f\ufeff]/g, '').replace(/[ \t\n]+/g, ' ');
  return text.trim().replace(/^\*\*(.+)\*\*$/, '$1');
}

/** The header's separator, or else one that most lines with a number have. */
function findSeparator(lines: string[]): Separator | undefined {
  const sample = lines
    .filter((line) => line.trim())
    .slice(0, SAMPLE_LINES)
    .map((line) => line.slice(0, SAMPLE_WIDTH));
  for (const line of sample.filter((text) => !/[.!]$/.test(text))) {
    const found = SEPARATORS.find((separator) => {
      const cells = line.split(separator).map(tidy).filter(Boolean);
      const inTitle = separator === ',' && line.includes(', ') && /\d/.test(line);
      return cells.length > 1 && !inTitle && readHeader(cells);
    });
    if (found) return found;
  }
  const numbered = sample.filter((line) => /\d/.test(line));
  // One line of numbers is a list, whose commas are for the reader of lists to tell apart.
  if (numbered.length === 1 && /^[^\t|]*\d, /.test(numbered[0])) return undefined;
  // In "Ana, 5,000" the second comma is the number's.
  const hasGroups = numbered.some((line) => /, \d{1,3},\d/.test(line));
  return SEPARATORS.find((separator) => {
    if (separator === ',' && hasGroups) return false;
    const has = (line: string): boolean =>
      separator === ','
        ? BARE_COMMA.test(line) || /^"[^"]*"$/.test(line)
        : line.trim().split(separator).length > (separator === GAPS ? 2 : 1);
    return numbered.filter(has).length * 2 > numbered.length;
  });
}

function splitLines(lines: string[], separator: Separator | undefined): string[][] {
  if (separator === undefined) return lines.map((line) => [line]);
  if (typeof separator !== 'string') return lines.map((line) => line.trim().split(separator));
  if (separator === '|') {
    const cellsOf = (line: string): string[] =>
      line
        .trim()
        .replace(/^\|/, '')
        .split(/(?<!\\)\|/);
    return lines.map((line) => cellsOf(line).map((cell) => cell.replaceAll('\\|', '|')));
  }
  const config = { delimiter: separator, newline: '\n' } as const;
  const { data, errors } = Papa.parse<string[]>(lines.join('\n'), config);
  if (errors.length === 0) return data;
  const above = data.slice(0, errors[0].row).flatMap((cells) => cells.join('').split('\n'));
  throw inputError('table-quote-broken', { line: above.length + 1 });
}

/** A web page often copies with each cell on its own line: a name or a place, and then its amount. */
function pairLines(rows: Row[]): Row[] {
  const isLabel = ({ text, cells }: Row): boolean =>
    !readQuantity(text) &&
    !readHeader(cells) &&
    (!/\d/.test(text) || !text.includes(' ') || !!readPlaces(text));
  const alternate = rows.every(
    (row, at) => row.single && (at % 2 ? readQuantity(row.text) : isLabel(row)),
  );
  if (rows.length < 4 || rows.length % 2 === 1 || !alternate) return rows;
  return rows.flatMap((row, at) => {
    if (at % 2) return [];
    const cells = [row.text, rows[at + 1].text];
    return { ...row, cells, text: cells.join(' '), single: false };
  });
}

/** Every line that says something. Empty lines and the rules of a drawn table do not. */
export function readRows(text: string): Row[] {
  const lines = text.split(/\r\n|\r|\n/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) throw inputError('table-too-long', { maxLines: MAX_LINES });
  const rows: Row[] = [];
  let line = 1;
  let afterGap = false;
  for (const raw of splitLines(lines, findSeparator(lines))) {
    const cells = raw.map(tidy);
    while (cells.at(-1) === '') cells.pop();
    const filled = cells.filter(Boolean);
    const joined = filled.join(' ');
    if (filled.length === 0) afterGap = true;
    else if (!RULE.test(joined)) {
      rows.push({ line, cells, text: joined, single: filled.length === 1, afterGap });
      afterGap = false;
    }
    line += raw.join('').split('\n').length;
  }
  return pairLines(rows);
}

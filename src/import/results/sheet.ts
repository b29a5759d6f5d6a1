// Separated text as rows of cells, each with the line where it starts.
import Papa from 'papaparse';
import { inputError } from './problems.js';

export interface Row {
  line: number;
  cells: string[];
}

/** A table with its empty rows taken out. Only a workbook's sheets have names. */
export interface Sheet {
  name: string | null;
  rows: Row[];
}

export const MAX_FILE_BYTES = 50_000_000;
/** As many as a spreadsheet holds. */
export const MAX_ROWS = 2 ** 20;
const SEPARATORS = [',', ';', '\t', '|'];
/** A line drawn with dashes, as under a Markdown header, is as good as empty. */
const RULE = /^:?[-=]{3,}:?$/;
const PREVIEW_CHARACTERS = 20_000;

function lineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** Takes off spaces, the quotes that follow a space, and Excel's ="…" around a text. */
function bare(cell: string): string {
  const text = cell.trim();
  return text.endsWith('"') ? text.replace(/^=?"(.*)"$/s, '$1').trim() : text;
}

function split(text: string, delimiter: string): { rows: Row[]; brokenLine?: number } {
  const rows: Row[] = [];
  let line = 1;
  let brokenLine: number | undefined;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors }) {
      if (errors.length > 0) brokenLine ??= line;
      const cells = data.map(bare);
      if (cells.some((cell) => cell && !RULE.test(cell))) rows.push({ line, cells });
      line += data.reduce((lines, cell) => lines + lineBreaks(cell), 1);
    },
  });
  return { rows, brokenLine };
}

/**
 * The separator is the one under which the top of the file has the best header, by `score`.
 * Counting separators instead is misled by titles and by decimal commas.
 */
export function readSeparated(source: string, score: (rows: Row[]) => number): Sheet {
  const text = source.replace(/\r\r?\n|\r/g, '\n');
  if (text.includes('\0')) throw inputError('results-not-a-table', {});
  if (lineBreaks(text) > MAX_ROWS) throw inputError('results-too-many-rows', { maxRows: MAX_ROWS });
  const top = text.slice(0, PREVIEW_CHARACTERS);
  const scores = SEPARATORS.map((separator) => score(split(top, separator).rows));
  const { rows, brokenLine } = split(text, SEPARATORS[scores.indexOf(Math.max(...scores))]);
  if (brokenLine !== undefined) throw inputError('results-quote-broken', { line: brokenLine });
  return { name: null, rows };
}

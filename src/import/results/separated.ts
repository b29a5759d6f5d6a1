// Separated text as a sheet. It is parsed a block of lines at a time, so memory does not grow with it.
import Papa from 'papaparse';
import { inputError } from './problems.js';
import {
  hasContent,
  MAX_COLUMNS,
  MAX_ROW_CHARACTERS,
  MAX_ROWS,
  topRows,
  type Row,
  type Scan,
  type Sheet,
} from './sheet.js';

const SEPARATORS = [',', ';', '\t', '|'];
const BLOCK_CHARACTERS = 50_000;
const PREVIEW_CHARACTERS = 20_000;
const LINE_END = /\r\r?\n|[\r\n]/g;
const ROW_LIMITS = { maxCharacters: MAX_ROW_CHARACTERS, maxColumns: MAX_COLUMNS };

/** Cuts the text at line ends. Every line is measured here, before any is parsed. */
function blocksOf(text: string): { blocks: string[]; lines: number } {
  const blocks: string[] = [];
  const ends = new RegExp(LINE_END);
  let [blockStart, lineStart, line] = [0, 0, 1];
  for (; lineStart < text.length; line++) {
    if (line > MAX_ROWS) throw inputError('results-too-many-rows', { maxRows: MAX_ROWS });
    const end = ends.test(text) ? ends.lastIndex : text.length;
    if (end - lineStart > MAX_ROW_CHARACTERS)
      throw inputError('results-row-too-long', { line, ...ROW_LIMITS });
    lineStart = end;
    if (end - blockStart < BLOCK_CHARACTERS && end < text.length) continue;
    blocks.push(text.slice(blockStart, end));
    blockStart = end;
  }
  return { blocks, lines: line - 1 };
}

/**
 * A quote opens a cell only as its first character. So a quoted cell loses the spaces before it,
 * and a note that only starts with a quoted word gains one.
 */
function quoteMender(separator: string): (text: string) => string {
  const edge = `[${separator}\\n]`;
  const quoted = `"[^"]*(?:""[^"]*)*"(?= *(?:${edge}|$))`;
  const cell = new RegExp(`(?<=^|${edge})(?: *(${quoted})|"[^"\\n]*"(?!"))`, 'g');
  return (text) => text.replace(cell, (found, whole?: string) => whole ?? ` ${found}`);
}

/** Takes off spaces, and Excel's ="…" around a text. */
function bare(cell: string): string {
  const text = cell.trim();
  return text.startsWith('="') && text.endsWith('"') ? text.slice(2, -1).trim() : text;
}

/** Two stray quotes, such as ditto marks, make one cell of all the rows between them. */
function holdsRows(cell: string, width: number, separator: string): boolean {
  const lines = cell.split('\n').map((line) => line.split(separator));
  const isFigure = (piece: string): boolean => /^\W{0,3}\d[^\p{L}]*$/u.test(piece);
  return (
    width > 1 &&
    lines[0].length + lines[lines.length - 1].length > width &&
    lines.slice(1).some((pieces) => pieces.length > 1 && pieces.some(isFigure))
  );
}

/** A scan that is not `strict` passes over faults, since its separator is only being tried. */
function scanner(blocks: string[], separator: string, strict: boolean): Scan {
  const mend = quoteMender(separator);
  return (visit) => {
    const place = { line: 1, unfinished: '', stopped: false };
    const take = (data: string[], broken: boolean): void => {
      const { line } = place;
      if (strict && data.length > MAX_COLUMNS)
        throw inputError('results-row-too-long', { line, ...ROW_LIMITS });
      for (const cell of data) {
        if (!cell.includes('\n')) continue;
        place.line += cell.split('\n').length - 1;
        broken ||= holdsRows(cell, data.length, separator);
      }
      if (strict && broken) throw inputError('results-quote-broken', { line });
      place.line++;
      const cells = data.map(bare);
      place.stopped = hasContent(cells) && visit({ line, cells }) === false;
    };
    for (const [at, block] of blocks.entries()) {
      const lines = block.replace(/^\uFEFF/, '').replace(/\r\r?\n|\r/g, '\n');
      const joined = place.unfinished + lines.replace(/\n$/, '');
      const text = joined.includes('"') ? mend(joined) : joined;
      let rowStart = 0;
      place.unfinished = '';
      if (text === '') place.line++;
      Papa.parse<string[]>(text, {
        delimiter: separator,
        newline: '\n',
        fastMode: false,
        step({ data, errors, meta }, parser) {
          // A quoted cell may go on in the next block.
          const open = errors.at(0)?.code === 'MissingQuotes' && at < blocks.length - 1;
          if (open && text.length - rowStart <= MAX_ROW_CHARACTERS)
            place.unfinished = `${text.slice(rowStart)}\n`;
          else take(data, errors.length > 0);
          rowStart = meta.cursor;
          if (place.stopped) parser.abort();
        },
      });
      if (place.stopped) return;
    }
  };
}

/**
 * The separator is the one under which the top of the file has the best header, by `score`.
 * Counting separators instead is misled by titles and by decimal commas.
 */
export function readSeparated(text: string, score: (rows: Row[]) => number): Sheet {
  if (text.includes('\0')) throw inputError('results-not-a-table', {});
  const { blocks, lines } = blocksOf(text);
  const preview = [text.slice(0, PREVIEW_CHARACTERS)];
  const scores = SEPARATORS.map((separator) => score(topRows(scanner(preview, separator, false))));
  const best = Math.max(...scores);
  // Under a header of one cell, a comma is part of an amount.
  const single = scores[1] === best && !preview[0].includes(';');
  const separator = SEPARATORS[single ? 1 : scores.indexOf(best)];
  return { name: null, separator, lines, scan: scanner(blocks, separator, true) };
}

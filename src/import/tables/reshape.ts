// Layouts whose lines are not rows: a cell to a line, a table on its side, two tables side by side.
import { rowOf, type Row } from './cells.js';
import { isFigure } from './piece.js';
import { isSpaced, readPieces } from './pieces.js';
import { readPlaces, splitPlaces } from './places.js';
import { isSummary, mayBeRow, namesEvent, saysOut } from './remarks.js';
import type { Header } from './sections.js';

const WIDEST_RECORD = 10;
const MOST_TITLES = 5;
const LONGEST_CELL = 60;
const SAMPLE_ROWS = 40;

/** Whether a cell is a number or a place, or stands where one would. */
function isNumeric(text: string): boolean {
  if (text.length > LONGEST_CELL) return false;
  const startsWithFigure = (part: string): boolean => isFigure(readPieces(part)[0]);
  if (saysOut(text) || readPlaces(text)) return true;
  return (
    !namesEvent(text) &&
    (startsWithFigure(text) || splitPlaces(text).some(({ rest }) => startsWithFigure(rest)))
  );
}

const joinRows = (rows: Row[], cells: string[]): Row => ({
  ...rowOf(rows[0], cells),
  lastLine: rows[rows.length - 1].lastLine ?? rows[rows.length - 1].line,
});

/** Only some players have a gain or a loss below their stack, and "Average" has its number below it. */
function joinStrays(rows: Row[]): Row[] {
  const joined: Row[] = [];
  for (const row of rows) {
    const above = joined.at(-1);
    const isChange = /^[-+−▲▼↑↓] ?\d/.test(row.text) && /\d/.test(above?.text ?? '');
    const isValue =
      above && !/\d/.test(above.text) && /^\D{0,4}\d/.test(row.text) && isSummary(above.text);
    if (above && (isChange || isValue)) {
      joined[joined.length - 1] = joinRows([above, row], [`${above.text} ${row.text}`]);
    } else joined.push(row);
  }
  return joined;
}

/** Whether the first cells of the records are the places from first down. */
function startWithPlaces(cells: string[], width: number): boolean {
  let next = 1;
  for (let at = 0; at < cells.length; at += width) {
    const places = readPlaces(cells[at]);
    if (places?.from !== next || readPlaces(cells[at + 1])?.from === next + 1) return false;
    next += places.count;
  }
  return true;
}

/** Whether the cells are records of this width, each with text and numbers in the same places. */
function repeats(cells: string[], numeric: boolean[], width: number): boolean {
  const records = cells.length / width;
  if (!Number.isInteger(records) || records < 2) return false;
  const counts = Array<number>(width).fill(0);
  numeric.forEach((is, at) => (counts[at % width] += Number(is)));
  if (counts.every((count) => count === records)) return startWithPlaces(cells, width);
  // A few names may be numbers, such as 777.
  const fits = (cell: string, at: number): boolean =>
    !numeric[at] ||
    counts[at % width] === records ||
    (counts[at % width] * 2 < records && /^\d+$/.test(cell));
  return counts.includes(records) && cells.every(fits);
}

/** A web page often copies with each cell on its own line. Summaries stay as rows of one cell. */
export function joinStackedCells(lines: Row[]): Row[] | undefined {
  const sample = lines.slice(0, SAMPLE_ROWS);
  if (lines.length < 4 || sample.filter(({ text }) => isNumeric(text)).length < 2) return undefined;
  if (!lines.every(({ single, sender }) => single && sender === undefined)) return undefined;
  const all = joinStrays(lines);
  const summaries = new Set(all.filter(({ text }) => isSummary(text)));
  const kept = all.filter((row) => !summaries.has(row));
  const rows = kept.slice(
    0,
    kept.findLastIndex(({ text }) => isNumeric(text) || mayBeRow(text)) + 1,
  );
  const cells = rows.map(({ text }) => text);
  const numeric = cells.map(isNumeric);
  for (let start = 0; start <= MOST_TITLES && !numeric[start - 1]; start++) {
    const [texts, kinds] = [cells.slice(start), numeric.slice(start)];
    for (let width = 2; width <= WIDEST_RECORD; width++) {
      // Below a name, "5000, Ana, 3000, Bia" may as well be names that come first.
      const isShifted =
        start > 0 && width === 2 && kinds[0] && !kinds[1] && mayBeRow(cells[start - 1]);
      if (isShifted || !repeats(texts, kinds, width)) continue;
      const records = Array.from({ length: texts.length / width }, (_, index) => {
        const [from, to] = [index * width, (index + 1) * width];
        return joinRows(rows.slice(start + from, start + to), texts.slice(from, to));
      });
      return [...records, ...summaries];
    }
  }
  return undefined;
}

/** Names or places along one row, and their amounts along the next. */
export function turnUpright(rows: Row[]): Row[] | undefined {
  if (rows.length !== 2) return undefined;
  const [labels, amounts] = rows.map(({ cells }) => cells);
  const isLabel = (cell: string): boolean => cell !== '' && !readPieces(cell).some(isFigure);
  const isAmount = (cell: string): boolean => isFigure(readPieces(cell)[0]);
  const fits = labels.length > 1 && labels.length === amounts.length;
  if (!fits || !labels.every(isLabel) || !amounts.every(isAmount)) return undefined;
  return labels.map((label, at) => joinRows(rows, [label, amounts[at]]));
}

/** Under "Place Prize Place Prize", the right half goes on where the left half ends. */
export function unfold(rows: Row[], header: Header): { rows: Row[]; header: Header } | undefined {
  const { headings, roles } = header;
  const width = headings[0] ? headings.indexOf(headings[0], 1) : -1;
  if (width < 2 || headings.some((heading, at) => heading !== headings[at % width]))
    return undefined;
  const blocks = Array.from({ length: Math.ceil(headings.length / width) }, (_, index) =>
    rows.map((row) => rowOf(row, row.cells.slice(index * width, (index + 1) * width))),
  );
  return {
    rows: blocks.flat().filter(({ text }) => text),
    header: { ...header, headings: headings.slice(0, width), roles: roles.slice(0, width) },
  };
}

/** Plain lines under "Player Chips Prize": the headings after the name are the last numbers'. */
export function cutByHeadings(rows: Row[], { roles }: Header): Row[] | undefined {
  const name = roles.indexOf('name');
  const after = roles.slice(name + 1);
  const count = after.filter((role) => role !== 'remark').length;
  if (name < 0 || count < 2) return undefined;
  const spaced = isSpaced(rows.map(({ text }) => text));
  const cut: Row[] = [];
  for (const row of rows) {
    const pieces = readPieces(row.text, spaced).filter(
      ({ kind, inBrackets }) => kind !== 'bb' || !inBrackets,
    );
    const figures = pieces.slice(-count).filter(isFigure);
    // A number left over at the end of the name may be the first of the amounts.
    const isLeftOver = pieces.length > name + count && isFigure(pieces.at(-count - 1));
    if (figures.length < count || isLeftOver) return undefined;
    const words = row.text.slice(0, figures[0].start).split(' ');
    // With no name left, or with half a range for one, the cut is in the wrong place.
    if (/^(?:[-–—]|to|ao?|)$/.test(words[name] ?? '')) return undefined;
    const rest = after.map((role) => (role === 'remark' ? '' : (figures.shift()?.text ?? '')));
    cut.push(rowOf(row, [...words.slice(0, name), words.slice(name).join(' '), ...rest]));
  }
  return cut;
}

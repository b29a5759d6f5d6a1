// Players from lines of text. A line that can be read two ways is settled by the lines around it.
import { readQuantity } from '../../base/amounts.js';
import { rowOf, type Row } from './cells.js';
import { readColumns } from './columns.js';
import { readEntries, nameOf, type Entry } from './entries.js';
import { ambiguous, reportRest, underHeading, unreadable, valuesOf } from './figures.js';
import type { Ledger } from './ledger.js';
import { isMarkedOut } from './out.js';
import { isFigure, type Figure, type Piece } from './piece.js';
import { inputError } from './problems.js';
import { isProse, mayBeRow, namesEvent, saysOut } from './remarks.js';
import { readStackCells } from './stack-cells.js';
import type { Player } from './stack-figure.js';
import type { Table } from './table.js';

const YEAR = /^(?:19|20)\d\d$/;
/** Titles stand in the first lines. */
const TITLE_LINES = 3;

/** Refuses "Bia 1 430", which is 1,430 chips or 430. */
function checkThousands({ row, text, pieces, figures }: Entry): void {
  const second = figures[figures.length - 1];
  const first = pieces[pieces.indexOf(second) - 1];
  const group = /^\d{3}(?=$| \p{L}{2} \p{L}| chips| fichas)/u.exec(second.text);
  const joined = group && isFigure(first) && text.slice(first.start, second.start) + group[0];
  const whole = joined && /^\d{1,3} \d{3}$/.test(joined) && readQuantity(joined);
  if (whole) ambiguous(row, 'stacks', [whole.value, second.amount.value]);
}

/** The last number, if those before it can only be part of a name, like the 7 of "Bond 7 5000". */
function lastOf(entry: Entry, usual: Figure | undefined, ledger: Ledger): Figure {
  const { row, figures } = entry;
  const [last, others] = [figures[figures.length - 1], figures.slice(0, -1)];
  const isWholeName = entry.pieces.filter(({ kind }) => kind !== 'break').length === 2;
  if (!isWholeName || !usual) checkThousands(entry);
  if (!usual) ambiguous(row, 'stacks', valuesOf(figures));
  const distance = ({ amount }: Figure): number =>
    amount.unit === usual.amount.unit
      ? Math.abs(Math.log10(amount.value / usual.amount.value))
      : Infinity;
  const isSmaller = ({ amount }: Figure): boolean => amount.value < last.amount.value;
  const mayBeName = (figure: Figure): boolean =>
    /^\d+$/.test(figure.text) &&
    (isWholeName ||
      (isSmaller(figure) && (distance(figure) > distance(last) || YEAR.test(figure.text))));
  if (!others.every(mayBeName)) ambiguous(row, 'stacks', valuesOf(figures));
  const isClear = (figure: Figure): boolean =>
    distance(figure) > distance(last) + 1 && isSmaller(figure);
  if (!others.every(isClear)) ledger.mention('table-number-in-name', row.line, row.text);
  return last;
}

/** Lines that all end in the same count of numbers are a table without separators. */
function asTable(table: Table, entries: Entry[]): Table | undefined {
  const { length } = entries[0].figures;
  if (length < 2 || entries.some(({ figures }) => figures.length !== length)) return undefined;
  entries.forEach(checkThousands);
  const rows = entries.map((entry): Row => {
    const [first, ...others] = entry.figures;
    const { name } = nameOf(entry, first);
    const start = entry.pieces[0] === first && name ? [first.text, name] : [name, first.text];
    const cells = [...start, ...others.map(({ text }) => text)];
    return { ...rowOf(entry.row, cells), text: entry.row.text };
  });
  return { ...table, headings: [], roles: [], rows, separator: undefined };
}

/** A line with no stack is a player who is out, a remark to skip, or a row gone wrong. */
function withoutStack(entry: Entry, isMargin: boolean, inChat: boolean): Player | [] {
  const { row, pieces, text } = entry;
  const last = pieces[pieces.length - 1];
  const out = pieces.find(
    ({ text: word }, at) => (at > 0 || row.sender) && word.length > 2 && saysOut(word),
  );
  const mark = out ?? (last && pieces.length > 1 && saysOut(last.text) ? last : undefined);
  if (mark && !isProse(text)) {
    return { name: nameOf(entry, mark).name, amount: { value: 0 }, row, token: mark.text };
  }
  if (isFigure(last) && last.kind === 'change' && last.amount.value < 0 && !inChat) {
    throw inputError('table-row-without-chips', { line: row.line, token: row.text });
  }
  const hasSlip = last?.kind === 'word' && /\d/.test(last.text);
  const isSkipped = (inChat || isMargin) && !hasSlip && !isFigure(last);
  return isSkipped || last?.kind === 'time' || !mayBeRow(text) ? [] : unreadable(row, 'stacks');
}

/** A sentence or a tournament's name may hold a number, and is no player for that. */
function isRemark({ row, text, pieces, figures, isRanked }: Entry, isFirst: boolean): boolean {
  if (isRanked || figures.some(({ isChips }) => isChips)) return false;
  const words = pieces.filter(({ kind, inBrackets }) => kind === 'word' && !inBrackets);
  const said = figures.length > 0 && !isFirst ? text.slice(0, figures[0].end) : text;
  if (words.length === 0) return false;
  return namesEvent(said) || (row.sender === undefined && words.length > 4 && isProse(text));
}

/** A player whose stack is still listed, with a mark that they are out. */
function markedOut(entry: Entry, next?: Entry): Player | undefined {
  const { row, text, pieces, figures } = entry;
  const stack = figures.at(-1);
  if (!stack) return undefined;
  const end = next?.row === row ? next.pieces[0].start : text.length;
  const [before, after] = [text.slice(pieces[0].start, stack.start), text.slice(stack.end, end)];
  const opening = pieces[0].inBrackets ? '(' : '';
  if (!isMarkedOut(opening + before, stack.text, after)) return undefined;
  const name = nameOf(entry, stack).name.replace(/^~+|~+$/g, '');
  return { name, amount: { value: 0 }, row, token: stack.text };
}

export function readStackLines(table: Table, typed: string | undefined, ledger: Ledger): Player[] {
  const entries = readEntries(table.rows, ledger).filter(
    (entry, at) => !isRemark(entry, at < TITLE_LINES),
  );
  const out = entries.map((entry, at) => markedOut(entry, entries[at + 1]));
  const filled = entries.filter(({ figures }, at) => figures.length > 0 && !out[at]);
  const inChat = table.rows.some(({ sender }) => sender !== undefined);
  const start = entries.indexOf(filled[0]);
  const columned = filled.length > 0 ? asTable(table, filled) : undefined;

  const sure = filled.flatMap(({ figures }) => (figures.length === 1 ? figures : []));
  const usual = sure.sort((a, b) => a.amount.value - b.amount.value)[sure.length >> 1];
  const players = entries.flatMap((entry, at): Player | [] => {
    const { row, text, figures } = entry;
    if (out[at]) return out[at];
    if (figures.length === 0) return withoutStack(entry, at < start || start < 0, inChat);
    const figure = figures.length === 1 || columned ? figures[0] : lastOf(entry, usual, ledger);
    if (figures.length === 1) checkThousands(entry);
    const { name, rest } = nameOf(entry, figure);
    const inColumns = new Set<Piece>(columned && figures);
    reportRest(
      rest.filter((piece) => !inColumns.has(piece)),
      text,
      row.line,
      ledger,
    );
    if (columned) return [];
    return {
      name,
      amount: underHeading(figure.text, figure.amount, table.caption),
      row,
      token: figure.text,
    };
  });
  if (!columned) return players;
  return [...readStackCells(columned, readColumns(columned), typed, ledger), ...players];
}

// Lines of text as entries: what is said of one player, without the rank that leads it.
import { readQuantity } from '../../base/amounts.js';
import type { Row } from './cells.js';
import { speaksOfSelf } from './chat.js';
import { isNumbering } from './columns.js';
import type { Ledger } from './ledger.js';
import { tellsOut } from './out.js';
import type { Figure, Piece } from './piece.js';
import { isSpaced, readPieces } from './pieces.js';
import { withoutRank } from './places.js';
import { stackFigures } from './stack-figure.js';
import { lineOf } from './table.js';

export interface Entry {
  row: Row;
  /** The text that the pieces point into. */
  text: string;
  pieces: Piece[];
  /** The numbers that may be its stack. */
  figures: Figure[];
  isRanked: boolean;
}

const LEADING_NUMBER = /^(\d{1,6})(?:\s[-–—]\s|: |, ?(?=\D)|[ \t])(?=.{0,200}\S)/;
const SMALLEST_UNMARKED = 100;
const WIDEST_RATIO = 50;

const isWord = ({ kind, text }: Piece): boolean =>
  kind === 'word' && !/^(?:e|and|&|\+)$/.test(text);
const isStack = (piece: Piece): piece is Figure => piece.kind === 'amount' || piece.kind === 'bb';

/** The lines without their ranks. A bare number is one if such numbers count the lines. */
function withoutRanks(rows: Row[], texts: string[], ledger: Ledger): string[] {
  const leads = texts.map((text) => LEADING_NUMBER.exec(text));
  const numbers = leads.flatMap((lead) => (lead ? Number(lead[1]) : []));
  const rests = texts.map((text, at) => text.slice(leads[at]?.[0].length ?? 0));
  const numbered = rests.filter((text) => /\d/.test(text));
  const led = rests.filter((text, at) => leads[at] && /\d/.test(text));
  const mayBeThousands = led.length > 0 && led.every((text) => /^\d{3}(?!\S)/.test(text));
  const countsFromOne = numbers.every((number, at) => number === at + 1);
  const isCounted =
    numbers.length > 1 &&
    (led.length * 2 > numbered.length || (numbered.length === 0 && countsFromOne)) &&
    (mayBeThousands ? countsFromOne : isNumbering(numbers));
  if (!isCounted) return texts.map(withoutRank);
  if (mayBeThousands && texts.every((text) => readQuantity(text))) {
    ledger.mention('table-first-number-is-rank', rows[0].line, rows[0].text);
  }
  return rests.map((text, at) => (leads[at] ? text : withoutRank(text)));
}

/** The players of "Ana 5000, Bia 3000", or of "5k Ana / 3k Bia". */
function splitPlayers(pieces: Piece[], isOnlyLine: boolean): Piece[][] {
  const amountFirst = isStack(pieces[0]) && !isStack(pieces[1]);
  const groups: Piece[][] = [[]];
  let [hasName, hasStack] = [false, false];
  for (const [at, piece] of pieces.entries()) {
    // In "Caio 8k ❌, Bia 31k" the mark is Caio's.
    const isMark =
      isStack(pieces[at - 1] ?? piece) && pieces[at + 1]?.kind === 'break' && tellsOut(piece.text);
    const [names, counts] = [isWord(piece) && !piece.inBrackets && !isMark, isStack(piece)];
    const starts = amountFirst ? counts && !piece.inBrackets : names;
    if (starts && hasName && hasStack) {
      groups.push([]);
      [hasName, hasStack] = [false, false];
    }
    groups[groups.length - 1].push(piece);
    hasName ||= names || (counts && hasStack && !amountFirst);
    hasStack ||= counts;
  }
  if (groups.length > 1 && !(hasName && hasStack)) {
    const tail = groups.pop() ?? [];
    groups[groups.length - 1] = groups[groups.length - 1].concat(tail);
  }
  // With no mark between them, a small number is more likely part of a name: "Agent 47 Smith 5000".
  const isMarked = groups.slice(0, -1).every((group) => group[group.length - 1].kind === 'break');
  const stacks = groups.map((group) => stackFigures(group)[0]);
  const isLarge = stacks.every(
    (stack) => stack?.kind === 'bb' || stack?.amount.value >= SMALLEST_UNMARKED,
  );
  const isAlike = stacks.every((stack) => !stack?.amount.currency === !stacks[0]?.amount.currency);
  // In "Ana, 34, Brazil, 5000" the numbers are too far apart to be two stacks.
  const [first, second = first] = stacks.map((stack) => stack?.amount.value);
  const isClose =
    isOnlyLine || groups.length > 2 || Math.max(first / second, second / first) < WIDEST_RATIO;
  return (isMarked || isLarge || groups.length > 2) && isAlike && isClose ? groups : [pieces];
}

export function readEntries(rows: Row[], ledger: Ledger): Entry[] {
  const lines = rows.map(lineOf);
  const texts = withoutRanks(rows, lines, ledger);
  const spaced = isSpaced(texts) || texts.every((text) => !/\d/.test(text) || readQuantity(text));
  return rows.flatMap((row, at) => {
    // A dash with no spaces parts a name from its amount only where the line has no other.
    const isJoined = /^[^\d]+\p{L}-\d[\d.,]*[km]?$/iu.test(texts[at].slice(0, 100));
    const text = isJoined ? texts[at].replace(/-(?=\d)/, ':') : texts[at];
    const all = readPieces(text, spaced || (row.sender !== undefined && !!readQuantity(text)));
    const groups = all.length > 3 ? splitPlayers(all, rows.length === 1) : [all];
    if (groups.length > 1 && rows.length > 1)
      ledger.mention('table-line-split', row.line, row.text);
    const isRanked = texts[at] !== lines[at];
    return groups.map((pieces) => ({ row, text, pieces, figures: stackFigures(pieces), isRanked }));
  });
}

/** The run of words before the stack, or else after it. Whole numbers before it are words too. */
function namePieces(pieces: Piece[], stack: Piece): Piece[] {
  const inName = ({ kind, text, start }: Piece): boolean =>
    kind === 'word' || (kind === 'amount' && start < stack.start && /^\d+$/.test(text));
  const from = pieces.findIndex(
    (piece) => piece !== stack && inName(piece) && (piece.start < stack.start || !piece.inBrackets),
  );
  if (from < 0) return [];
  const run = pieces.slice(from);
  const end = run.findIndex(
    (piece) => piece === stack || !(inName(piece) || piece.kind === 'break'),
  );
  if (end >= 0) run.length = end;
  return run.slice(0, run.findLastIndex(inName) + 1);
}

/** An entry's name, and the pieces that are neither that nor the stack. */
export function nameOf(
  { row, text, pieces }: Entry,
  stack: Piece,
): { name: string; rest: Piece[] } {
  const found = namePieces(pieces, stack);
  // What follows the amount in a message is talk, and its sender is the player.
  const words = row.sender !== undefined && found[0]?.start > stack.start ? [] : found;
  const [first, last] = [words.at(0), words.at(-1)];
  const start = first ? first.start - Number(/[([]/.test(text[first.start - 1] ?? '')) : 0;
  const end = last ? last.end + Number(last.inBrackets && /[)\]]/.test(text[last.end] ?? '')) : 0;
  const name = text.slice(start, end).replaceAll('\t', ' ').replace(/[-–]$/, '');
  return {
    name: row.sender !== undefined && speaksOfSelf(name) ? row.sender : name,
    rest: pieces.filter((piece) => piece !== stack && (piece.start < start || piece.start >= end)),
  };
}

// Which of the numbers after a place, or in a cell, is the prize.
import { readQuantity, type Quantity } from '../../base/amounts.js';
import type { Row } from './cells.js';
import { ambiguous, reportRest, underHeading, unreadable, valuesOf } from './figures.js';
import type { Ledger } from './ledger.js';
import { isFigure, type Figure, type Piece } from './piece.js';
import { readPieces } from './pieces.js';
import { TICKET } from './remarks.js';

/** Words by which the amount may be what all the places share. */
const SHARED = /\b(?:split|shared?|between|among|divid\w+|entre|rate\w+)\b/i;
const EACH = /^ ?(?:each|cada(?: um)?|(?:per|por) \p{L}+)/iu;
/** "2x" or "3 tickets" beside an amount may multiply it. */
const TIMES =
  /(?:^|[\s(])(?:(\d{1,6}) ?[x×](?!\p{L})|[x×] ?(\d{1,6})(?!\d)|(\d{1,2}) (?:tickets|seats|vagas))/iu;

export const prizePieces = (text: string): Piece[] => readPieces(text, /^\D{0,4}\d/.test(text));

/** The numbers that may be the prize: money before plain numbers, and a share if there is neither. */
export function prizeFigures(pieces: Piece[]): Figure[] {
  const figures = pieces.filter(isFigure);
  const amounts = figures.filter(({ kind }) => kind === 'amount' || kind === 'bb');
  const money = amounts.filter(({ amount }) => amount.currency);
  const open = (among: Figure[]): Figure[] => among.filter(({ inBrackets }) => !inBrackets);
  const shares = figures.filter(({ kind }) => kind === 'share');
  // A plain number that comes first is the prize, whatever money follows it.
  const first = open(amounts)[0] === pieces[0] && !money.includes(amounts[0]) ? open(amounts) : [];
  const choices = [first, open(money), open(amounts), money, open(shares), amounts, shares];
  return choices.find(({ length }) => length > 0) ?? [];
}

/** What each of `count` places gets. A name may come before it, and anything else is reported. */
export function prizeIn(
  text: string,
  count: number,
  row: Row,
  heading: string,
  ledger: Ledger,
): Quantity {
  const whole = text.startsWith('(') ? undefined : readQuantity(text);
  // Under "Total prize", the amount may be for all the places of the row together.
  if (whole && count > 1 && /total/i.test(heading))
    ambiguous(row, 'prizes', [whole.value, whole.value / count]);
  if (whole) return underHeading(text, whole, heading);
  const times = TIMES.exec(text);
  const said = times ? text.replace(TIMES, ' ').trim() : text;
  const pieces = prizePieces(said);
  const isForEach = ({ kind, end }: Figure): boolean =>
    kind === 'amount' && EACH.test(said.slice(end, end + 9));
  const forEach = pieces.filter(isFigure).filter(isForEach);
  const figures = forEach.length > 0 ? forEach : prizeFigures(pieces);
  const hasMorePlaces = pieces.some(({ kind, inBrackets }) => kind === 'place' && !inBrackets);
  if (figures.length === 0 || hasMorePlaces) unreadable(row, 'prizes');
  const values = valuesOf(figures);
  const factor = Number(times?.slice(1).find(Boolean) ?? count);
  if (factor !== count) values.push(values[0] * factor);
  else if (values.length === 2 && said.includes('+')) values[1] += values[0];
  else if (count > 1 && forEach.length === 0 && SHARED.test(said)) values.push(values[0] / count);
  if (values.length > 1) ambiguous(row, 'prizes', values);

  const [figure] = figures;
  const end = figure.end + (EACH.exec(said.slice(figure.end))?.[0].length ?? 0);
  const isTicket = TICKET.test(text) && !said.includes('+');
  if (isTicket) ledger.mention('table-tickets-counted', row.line, text);
  const isName = !/\+|(?:^| )\p{Ll}{2,20} \p{Ll}/u.test(said.slice(0, figure.start));
  const isTold = (piece: Piece): boolean =>
    piece.kind === 'word' ? !isTicket && (!isName || piece.start >= end) : piece !== figure;
  reportRest(pieces.filter(isTold), said, row.line, ledger);
  return underHeading(figure.text, figure.amount, heading);
}

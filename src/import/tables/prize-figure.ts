// Which of the numbers after a place, or in a cell, is the prize.
import { readQuantity, type Quantity } from '../../base/amounts.js';
import type { Tier } from '../../tournament/prizes/tiers.js';
import type { Row } from './cells.js';
import { ambiguous, reportRest, underHeading, unreadable, valuesOf } from './figures.js';
import type { Ledger } from './ledger.js';
import { isFigure, type Figure, type Piece } from './piece.js';
import { readPieces } from './pieces.js';
import { inputError } from './problems.js';
import { hintsAtEvent, TICKET } from './remarks.js';

/** Words by which the amount may be what all the places share. */
const SHARED = /\b(?:split|shared?|between|among|divid\w+|entre|rate\w+)\b/i;
const EACH = /^ ?(?:each|cada(?: um)?|(?:per|por) \p{L}+)/iu;
/** "2x" or "3 tickets" beside an amount may multiply it. */
const TIMES =
  /(?:^|[\s(])(?:(\d{1,6}) ?[x×](?!\p{L})|[x×] ?(\d{1,6})(?!\d)|(\d{1,2}) (?:tickets|seats|vagas))/iu;

const YEAR = /^20[2-4]\d$/;
const GUARANTEE = /^ ?(?:gtd|guaranteed|garantid)/i;
/** What may stand just before a ticket's value. */
const WORTH = /(?:^|[(:=–-]|\b(?:worth|valued?(?: at)?|valor|valendo|de|of))\s*$/i;
const LONGEST_TOKEN = 200;

function notMoney(line: number, text: string): never {
  throw inputError('table-prize-not-money', { line, token: text.slice(0, LONGEST_TOKEN) });
}

/** Whether a number belongs to the name of what is won: "Ticket to Sunday Million 2027". */
function isPartOfName({ text, start, end, amount }: Figure, said: string): boolean {
  const isTicket = TICKET.test(said);
  if (isTicket && GUARANTEE.test(said.slice(end))) return true;
  if (amount.currency || amount.unit) return false;
  if (YEAR.test(text) && (isTicket || hintsAtEvent(said) || /troph|trof[eé]u/i.test(said)))
    return true;
  const before = said.slice(0, start);
  const [, afterTicket = ''] = before.split(TICKET);
  return TICKET.test(before) && !WORTH.test(afterTicket);
}

/** Among prizes that all have a currency, a bare number after a word is a model: "iPhone 15". */
export function checkGoods(tiers: Tier[]): void {
  const bare = tiers.filter(({ prize }) => !prize.currency && !prize.unit && prize.value > 0);
  if (bare.length === 0 || 2 * bare.length > tiers.length) return;
  if (!tiers.some(({ prize }) => prize.currency)) return;
  for (const { token, line = 0, prize } of bare) {
    const named = new RegExp(`(\\p{L}{2,30}) ${prize.value}(?![\\d.,])`, 'u').exec(token)?.[1];
    const isPlace = /^(?:st|nd|rd|th|place|lugar|colocado|winner|first|second|third)$/i;
    if (named && !isPlace.test(named) && !TICKET.test(token)) notMoney(line, token);
  }
}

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
  if (isPartOfName(figure, said)) notMoney(row.line, row.text);
  const end = figure.end + (EACH.exec(said.slice(figure.end))?.[0].length ?? 0);
  const isTicket = TICKET.test(text) && !said.includes('+');
  if (isTicket) ledger.mention('table-tickets-counted', row.line, text);
  const isName = !/\+|(?:^| )\p{Ll}{2,20} \p{Ll}/u.test(said.slice(0, figure.start));
  const isTold = (piece: Piece): boolean =>
    piece.kind === 'word' ? !isTicket && (!isName || piece.start >= end) : piece !== figure;
  reportRest(pieces.filter(isTold), said, row.line, ledger);
  return underHeading(figure.text, figure.amount, heading);
}

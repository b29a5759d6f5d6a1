// Amounts, cards, dates and games, as poker rooms write them.
import { currencyOfMark, findCurrencyMark, markFits, readCurrency } from '../../base/currencies.js';
import { RANKS, type Card } from '../../cards/card.js';
import type { GameName } from '../../cards/game.js';
import { parse } from '../date-fns.js';
import { HandFault } from './problems.js';

/** Ten players' worth of this still adds up exactly. */
const MAX_CENTS = 1e14;
const ZERO = 48;
const POINT = 46;
const COMMA = 44;

const isDigit = (code: number): boolean => code >= ZERO && code < ZERO + 10;
const isGap = (code: number): boolean => code === 32 || code === 0xa0 || code === 0x202f;

/**
 * The first amount from `from` on, in cents. Rooms write 1,234.5, 1.234,50 and 1 234, and never
 * three decimals, so a mark is the decimal one when just one or two digits follow it.
 */
export function centsAt(text: string, from = 0): number {
  const end = text.length;
  let at = from;
  while (at < end && !isDigit(text.charCodeAt(at))) at++;
  if (at >= end) throw new HandFault('unreadable');
  let whole = 0;
  while (at < end && isDigit(text.charCodeAt(at)))
    whole = 10 * whole + text.charCodeAt(at++) - ZERO;
  let cents = 0;
  while (at < end) {
    const mark = text.charCodeAt(at++);
    const decimal = mark === POINT || mark === COMMA;
    if (!decimal && !isGap(mark)) break;
    const start = at;
    let group = 0;
    while (at < end && isDigit(text.charCodeAt(at)))
      group = 10 * group + text.charCodeAt(at++) - ZERO;
    const digits = at - start;
    if (digits !== 3) {
      if (decimal && digits > 3) throw new HandFault('unreadable');
      if (decimal) cents = digits === 1 ? 10 * group : group;
      break;
    }
    whole = 1000 * whole + group;
  }
  return checkCents(100 * whole + cents);
}

function checkCents(cents: number): number {
  if (cents >= 0 && cents <= MAX_CENTS) return cents;
  throw new HandFault('unreadable');
}

/** An amount that a structured file gives as a number, or as its digits in quotes. */
export function centsOf(amount: unknown): number {
  const plain = typeof amount === 'number' || (typeof amount === 'string' && amount.trim() !== '');
  return checkCents(plain ? Math.round(100 * Number(amount)) : NaN);
}

/** The amount after a label, if the label is there. */
export function centsAfter(text: string, label: string): number | undefined {
  const at = text.indexOf(label);
  return at < 0 ? undefined : centsAt(text, at + label.length);
}

/** The first group of a pattern's match, as an amount. */
export function centsBy(text: string, pattern: RegExp): number | undefined {
  const found = pattern.exec(text)?.[1];
  return found === undefined ? undefined : centsAt(found);
}

/** The same, as a count or a place. */
export function countBy(text: string, pattern: RegExp): number | undefined {
  const cents = centsBy(text, pattern);
  return cents === undefined ? undefined : Math.floor(cents / 100);
}

/** The whole of "$10+$1", "$10/$1" or "10-1". 0 for a freeroll, and undefined for a ticket. */
export function buyInOf(text = ''): number | undefined {
  if (!/\d/.test(text)) return /free|gr.{1,2}tis|бесплатно/i.test(text) ? 0 : undefined;
  const parts = text.split(/[+/-]/).filter((part) => /\d/.test(part));
  return parts.reduce((sum, part) => sum + centsAt(part), 0);
}

/** What stands on either side of a number: letters, a sign, or letters that end in a sign. */
const MARKS = /(\p{L}{0,4}\p{Sc}|\p{L}{1,7})? ?\d[\d.,]*(?: ?(\p{Sc}))?(?= ?(\p{L}{0,7}\p{Sc}?))/gu;
const CODE = /^[A-Z]{3,4}$/;

function currencyBeside(price: string): string | undefined {
  const marks = [...price.matchAll(MARKS)].flatMap((found) => found.slice(1));
  const known = marks.flatMap(
    (mark) => (mark && [mark, mark.slice(-1)].find(currencyOfMark)) || [],
  );
  const sign = known.find((mark) => !CODE.test(mark));
  // A code tells which dollar a sign is, but in "$5 TOP" it is only a word.
  const code = known.find(
    (mark) => CODE.test(mark) && (!sign || markFits(sign, mark) || findCurrencyMark(mark)),
  );
  // Poker rooms write the yuan with the yen's sign.
  return !code && sign && markFits(sign, 'CNY') ? 'CNY' : currencyOfMark(code ?? sign ?? '');
}

let lastPrice: [text: string, currency: string | undefined] = ['', undefined];

/**
 * The currency of a price such as "$1/$2 CAD", or of a mark alone. Undefined for play money. Give it
 * no name of a player, a table or a tournament, which may look like a code.
 */
export function currencyIn(price = ''): string | undefined {
  if (price !== lastPrice[0])
    lastPrice = [price, /\d/.test(price) ? currencyBeside(price) : readCurrency(price)];
  return lastPrice[1];
}

const RANK_BY_CODE = new Int8Array(128).fill(-1);
const SUIT_BY_CODE = new Int8Array(128).fill(-1);
[...RANKS].forEach((rank, at) => (RANK_BY_CODE[rank.charCodeAt(0)] = at));
[...'cdhs'].forEach((suit, at) => (SUIT_BY_CODE[suit.charCodeAt(0)] = at));
// The last digit of "10h".
RANK_BY_CODE[ZERO] = RANKS.indexOf('T');

/** The cards in a stretch of text, whatever stands between them. */
export function cardsIn(text: string, from = 0, to = text.length): Card[] {
  const cards: Card[] = [];
  for (let at = from; at < to - 1; at++) {
    const rank = RANK_BY_CODE[text.charCodeAt(at)];
    const suit = rank >= 0 ? SUIT_BY_CODE[text.charCodeAt(at + 1)] : -1;
    if (suit >= 0) cards.push(4 * rank + suit);
  }
  return cards;
}

/** The cards in the first square brackets from `from` on. */
export function bracketedCards(line: string, from: number): Card[] {
  const open = line.indexOf('[', from);
  return open < 0 ? [] : cardsIn(line, open, line.indexOf(']', open));
}

const CLOCK = String.raw`(?<hour>\d\d?):(?<minute>\d\d?)(?::(?<second>\d\d?))?(?: (?<half>[AP]M)\b)?`;
/** Year first, day first, and "April 03, 09:05:00 EDT 2026". */
const DATES = [
  String.raw`(?<year>\d{4})[/-](?<month>\d\d?)[/-](?<day>\d\d?)(?: - |[ T])${CLOCK}`,
  String.raw`\b(?<day>\d\d?)[ ./-](?<month>\d\d?|[A-Z][a-z]{2})[ ./-](?<year>\d{4}) ${CLOCK}`,
  String.raw`\b(?<month>[A-Z][a-z]{2})[a-z]{0,6} (?<day>\d\d?),? ${CLOCK} \S{0,9} (?<year>\d{4})`,
].map((source) => new RegExp(source));

/** A file's hands share their day, so the calendar is asked once for all of them. */
let lastDay: [text: string, midnight: number] = ['', NaN];

function midnightOf(year: string, month: string, day: string): number {
  const text = `${year} ${month} ${day}`;
  if (text !== lastDay[0]) {
    const date = parse(text, +month >= 0 ? 'y M d' : 'y MMM d', 0);
    lastDay = [text, Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())];
  }
  return lastDay[1];
}

/** The date and time in a text, on the file's own clock. Undefined for a day that does not exist. */
export function timeIn(text = ''): number | undefined {
  for (const pattern of DATES) {
    const found = pattern.exec(text)?.groups;
    if (!found) continue;
    const { year, month, day, hour, minute, second = 0, half } = found;
    const hours = half ? (+hour % 12) + (half === 'PM' ? 12 : 0) : +hour;
    const time = midnightOf(year, month, day) + 1000 * (3600 * hours + 60 * +minute + +second);
    return Number.isNaN(time) ? undefined : time;
  }
  return undefined;
}

const GAME_WORDS: [GameName | undefined, string][] = [
  [undefined, '(?:split|swap|showtime) (?:hold.?em|omaha)|courchevel|stud|razz|draw|badugi|fusion'],
  ['shortdeck', '(?:6\\+|six plus|short ?deck)(?: ?(?:texas )?hold.?em)?'],
  ['omaha-hilo', 'omaha ?(?:hi.?lo|h.?l|high.?low|8)|[PN]LO-?8'],
  ['omaha', 'omaha|\\b[PN]LO'],
  ['holdem', 'hold.?em|\\bNLH'],
];
const GAME_PATTERN = new RegExp(GAME_WORDS.map(([, words]) => `(${words})`).join('|'), 'gi');

/** The game that a header names last, since a tournament's own name comes before it. */
export function gameIn(text: string): GameName {
  let last: RegExpExecArray | undefined;
  for (let found; (found = GAME_PATTERN.exec(text));) last = found;
  const game = GAME_WORDS.find((_, at) => last?.[at + 1])?.[0];
  if (!game) throw new HandFault('other-game');
  return game;
}

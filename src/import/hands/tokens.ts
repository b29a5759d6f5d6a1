// Amounts, cards, dates and games, as poker rooms write them.
import { RANKS, type Card } from '../../cards/card.js';
import type { GameName } from '../../cards/game.js';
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

/** The whole of "$10+$1" or "$10/$1". 0 for a freeroll, and undefined for a ticket. */
export function buyInOf(text = ''): number | undefined {
  if (!/\d/.test(text)) return /free|gr.{1,2}tis/i.test(text) ? 0 : undefined;
  const parts = text.split(/[+/]/).filter((part) => /\d/.test(part));
  return parts.reduce((sum, part) => sum + centsAt(part), 0);
}

const SIGNS = { R$: 'BRL', C$: 'CAD', $: 'USD', '€': 'EUR', '£': 'GBP', '¥': 'CNY', '₹': 'INR' };
const CODE = /\b(?:USD|EUR|GBP|CAD|BRL|INR|CNY|SEK|RON|RUB)\b/;
const SIGN = /[RC]?\$|[€£¥₹]/;

/** Undefined for play money. */
export function currencyIn(text = ''): string | undefined {
  return CODE.exec(text)?.[0] ?? SIGNS[SIGN.exec(text)?.[0] as keyof typeof SIGNS];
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

const MONTHS = 'janfebmaraprmayjunjulaugsepoctnovdec';
const YEAR_FIRST = /(\d{4})[/-](\d\d?)[/-](\d\d?)[ T](\d\d?):(\d\d?):(\d\d?)/;
const DAY_FIRST = /\b(\d\d?)[ ./-](\d\d?|[A-Z][a-z]{2})[ ./-](\d{4}) (\d\d?):(\d\d):(\d\d)/;
const MONTH_FIRST = /\b([A-Z][a-z]{2})[a-z]{0,6} (\d\d?),? (\d\d?):(\d\d):(\d\d) \S{1,9} (\d{4})/;

function timeOf(found: string[] | null, order: number[]): number | undefined {
  if (!found) return undefined;
  const [year, month, day, hour, minute, second] = order.map((at) => found[at]);
  const index = +month > 0 ? +month - 1 : MONTHS.indexOf(month.toLowerCase()) / 3;
  return Date.UTC(+year, index, +day, +hour, +minute, +second);
}

/** The first date and time in a text, on the file's own clock. */
export function timeIn(text = ''): number | undefined {
  return (
    timeOf(YEAR_FIRST.exec(text), [1, 2, 3, 4, 5, 6]) ??
    timeOf(DAY_FIRST.exec(text), [3, 2, 1, 4, 5, 6]) ??
    timeOf(MONTH_FIRST.exec(text), [6, 1, 2, 3, 4, 5])
  );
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

// What one cell of a results file can hold: money, a length of time or a kind of play.
import { readQuantity } from '../../base/amounts.js';
import {
  currencyOfMark,
  findCurrency,
  findCurrencyMark,
  readCurrency,
} from '../../base/currencies.js';
import { MAX_AMOUNT } from '../../tournament/limits.js';

export const KINDS = ['cash', 'tournament'] as const;
export type PlayKind = (typeof KINDS)[number];

export interface Money {
  value: number;
  currency?: string;
  /** The sign or word that stood for the currency. */
  mark?: string;
  /** Written as a sum, such as 10+1, and so with its fee. */
  summed?: boolean;
}

/** How accounting formats and players write zero. */
const ZERO = /^(?:[^\d\s]+\s*[-–—]|[-–—]\s*[^\d\s]+)$/;
const FREE = /^(?:free(?:roll)?|gr[aá]tis)$/i;
/** The commonest spelling of money, which long files are read faster for knowing. */
const SIGNED_PLAIN = /^(-?)([$€£]|[A-Z]{3}) ?(-?)(\d{1,12}(?:\.\d\d?)?)$/;
const LONGEST_CELL = 100;

/** Lower case, with no accents, and with full-width letters as plain ones. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  return /[^ -~]/.test(lower)
    ? lower.normalize('NFKD').replace(/\p{M}/gu, '').replace(/\s/g, ' ')
    : lower;
}

/** Whether a cell says that it has no value. */
export const isBlank = (cell: string): boolean =>
  cell === '' ||
  (!(cell[0] >= '0' && cell[0] <= '9') && /^(?:[-–—]+|n\/?a|null|none)$/i.test(cell));

/** "R$", "reais" and "brl" are all BRL. Any other name, such as "chips", is a currency of its own. */
export const currencyCode = (name: string): string =>
  readCurrency(name) ?? name.trim().toUpperCase();

/** The currency's mark in a heading or in stakes, where "RUB" and "PEN" can be nothing else. */
export function findMarkOfMoney(text: string): string | undefined {
  const code = text.match(/(?<![A-Za-z])(?!ALL|TOP)[A-Z]{3,4}(?![A-Za-z])/g)?.find(currencyOfMark);
  const bracketed = /[([_] ?([a-z]{3,4}) ?(?:[)\]]|$)/i.exec(text)?.[1].toUpperCase() ?? '';
  if (code) return code;
  return bracketed !== 'ALL' && readCurrency(bracketed) ? bracketed : findCurrencyMark(text);
}

/** An amount, or a sum of them. With `decimal`, a mark before three digits is not for thousands. */
export function readMoney(cell: string, decimal = false): Money | undefined {
  if (cell.length > LONGEST_CELL) return undefined;
  if (/^-?\d{1,12}(?:\.\d\d?)?$/.test(cell)) return { value: Number(cell) + 0 };
  const [, before, mark, after, digits] = SIGNED_PLAIN.exec(cell) ?? [];
  const marked = digits && !(before && after) ? currencyOfMark(mark) : undefined;
  if (marked) return { value: Number(before + after + digits) + 0, currency: marked, mark };
  if (FREE.test(cell) || (ZERO.test(cell) && findCurrency(cell))) return { value: 0 };
  // Accounting formats put the sign outside the brackets, and some banks put the minus last.
  const text = cell
    .replace(/[！-～]+/g, (wide) => wide.normalize('NFKC'))
    .replace(/^'/, '')
    .replace(/^([^\d(]+)\((.*)\)$/, '($1$2)')
    .replace(/^(.*\d)-$/, '-$1');
  const terms = text.split(/(?<=\d\D{0,4})(?<!\de)\+/i);
  const amounts = terms.map((term) => readQuantity(term, decimal ? 'rate' : 'amount'));
  const money: Money = { value: 0, summed: terms.length > 1 };
  for (const amount of amounts) {
    if (!amount || amount.unit || Math.abs(amount.value) > MAX_AMOUNT) return undefined;
    const { currency } = amount;
    money.currency ??= currency;
    money.mark ??= amount.mark;
    if (currency && currency !== money.currency) return undefined;
    money.value += amount.value;
  }
  return money;
}

/** Hours from "7:30", "7h30", "45 min" or a plain number, each unit of which is `unit` hours. */
export function readHours(typed: string, unit = 1): number | undefined {
  if (typed.length > LONGEST_CELL) return undefined;
  if (/^\d+(?:\.\d+)?$/.test(typed)) return Number(typed) * unit;
  const cell = fold(typed);
  const clock = /^(\d+):([0-5]\d)(?::([0-5]\d))?$/.exec(cell);
  if (clock) return Number(clock[1]) + Number(clock[2]) / 60 + Number(clock[3] ?? 0) / 3600;
  const plain = readQuantity(cell, 'rate');
  if (plain && !cell.includes('m')) return plain.value * unit;
  const [, hours, minutes] =
    /^(?:(\d+(?:[.,]\d+)?) ?h[a-z]* ?)?(?:(\d+) ?(?:m[a-z]*)?)?$/.exec(cell) ?? [];
  if (!hours && !minutes) return undefined;
  return Number(hours?.replace(',', '.') ?? 0) + Number(minutes ?? 0) / 60;
}

const TOURNAMENT =
  /\b(?:tourn|torneio|mtt|sng|stt|sit ?(?:&|and|n|'n'?|e) ?go|spin|sat[eé]ll?ite|freeroll|p?ko\b)/i;

export function readKind(cell: string): PlayKind | undefined {
  if (TOURNAMENT.test(cell)) return 'tournament';
  return /\b(?:cash|ring)(?:games?)?\b(?![- ]?(?:out|back))/i.test(cell) ? 'cash' : undefined;
}

// What one cell of a results file can hold: money, blinds, a length of time or a kind of play.
import { readQuantity } from '../../base/amounts.js';
import { findCurrency, readCurrency } from '../../base/currencies.js';
import { MAX_AMOUNT } from '../../tournament/limits.js';

export const KINDS = ['cash', 'tournament'] as const;
export type Kind = (typeof KINDS)[number];

export interface Money {
  value: number;
  currency?: string;
  /** Written as a sum, such as 10+1, and so with its fee. */
  summed?: boolean;
}

/** How accounting formats and players write zero. */
const ZERO = /^(?:[^\d\s]+\s*[-–—]|[-–—]\s*[^\d\s]+)$/;
const FREE = /^(?:free(?:roll)?|gr[aá]tis)$/i;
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
  cell === '' || /^(?:[-–—]+|n\/?a|null|none)$/i.test(cell);

/** "R$", "reais" and "brl" are all BRL. A bare dollar sign is the US dollar. */
export const currencyCode = (name: string): string =>
  readCurrency(name) ?? name.trim().toUpperCase();

/** An amount, or a sum of them. With `decimal`, a mark before three digits is not for thousands. */
export function readMoney(cell: string, decimal = false): Money | undefined {
  if (cell.length > LONGEST_CELL) return undefined;
  if (/^-?\d{1,12}(?:\.\d\d?)?$/.test(cell)) return { value: Number(cell) + 0 };
  if (FREE.test(cell) || (ZERO.test(cell) && findCurrency(cell))) return { value: 0 };
  // Accounting formats put the sign outside the brackets, and some banks put the minus last.
  const text = cell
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
    if (currency && currency !== money.currency) return undefined;
    money.value += amount.value;
  }
  return money;
}

const BLIND = String.raw`(\d*[.,]?\d+k?)`;
const BLINDS = new RegExp(
  String.raw`(?<![\d.,/-])${BLIND}[^\d/-]{0,4}[/-][^\d.,]{0,5}${BLIND}`,
  'i',
);
const BY_BUY_IN = /\b(?:nlh?e?|plo)\s?(\d+k?)\b|(?<![\d$€£.,])(\d+k?)\s?(?:nl|plo)/i;
const BY_BIG_BLIND = new RegExp(String.raw`^[A-Z]{0,3}\p{Sc}\s?${BLIND}\s(?:nl|pl)`, 'iu');

/** The big blind of "$0.02/$0.05", "1-3 NLH", "NL5" or a tracker's "$0.05 NL (6 max)". */
export function readBigBlind(cell: string): number | undefined {
  // Spreadsheets turn a typed 1/2 into a date, whose blinds are then anyone's guess.
  if (cell.length > LONGEST_CELL || /^0\d|\/\d+\/\d{4}/.test(cell)) return undefined;
  const amount = (text = ''): number => readQuantity(text)?.value ?? NaN;
  const pair = BLINDS.exec(cell);
  if (pair) {
    const [small, big] = [amount(pair[1]), amount(pair[2])];
    return small > 0 && small <= big && big <= 5 * small ? big : undefined;
  }
  // PLO6 and NLH 6-max name games, not stakes.
  const named = BY_BUY_IN.exec(cell.replace(/plo[468]\b|\d.?(?:max|card)/gi, ''));
  const big = amount(BY_BIG_BLIND.exec(cell)?.[1]) || amount(named?.[1] ?? named?.[2]) / 100;
  return big > 0 ? big : undefined;
}

/** Hours from "7:30", "7h30", "45 min" or a plain number, each unit of which is `unit` hours. */
export function readHours(typed: string, unit = 1): number | undefined {
  if (typed.length > LONGEST_CELL) return undefined;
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

const NOT_POKER =
  /^(?:dep[oó]sit|withdraw|saque|retirada|transfer|aporte|rakeback|b[oô]nus$|jackpot\/|casino games|costs?$|expenses?$|despesas?$|custos?$|saldo inicial|banca inicial|(?:starting|opening) (?:balance|bankroll))/i;
const TOURNAMENT =
  /\b(?:tourn|torneio|mtt|sng|stt|sit ?(?:&|and|n|'n'?|e) ?go|spin|sat[eé]ll?ite|freeroll|p?ko\b)/i;

/** Whether a cell names money that moved without being played for. */
export const isNotPoker = (cell: string): boolean => NOT_POKER.test(cell);

export function readKind(cell: string): Kind | undefined {
  if (TOURNAMENT.test(cell)) return 'tournament';
  return /\b(?:cash|ring)(?:games?)?\b/i.test(cell) ? 'cash' : undefined;
}

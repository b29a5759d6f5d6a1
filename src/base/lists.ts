// Lists of numbers, where a comma may separate items, mark thousands or start the cents.
import { MULTIPLIER, readQuantity, type Quantity } from './amounts.js';
import { currencyOfMark, currencySign } from './currencies.js';
import type { Warning } from './error.js';
import { inputError, warning } from './problems.js';

const SUFFIX = new RegExp(`^(?:${MULTIPLIER}|%|bbs?|reais)[,;]?$`, 'i');
const TIMES = /^[x×*]$/;
const CUT_DECIMAL = new RegExp(`(?:^|,)[^\\d,]*\\d{1,3},\\d{1,2}(?:${MULTIPLIER})(?:,|$)`, 'i');

const isMark = (word = ''): boolean => !!currencyOfMark(word.replace(/^[-−]|[,;]$/g, ''));

/** A currency sign or a word like "mil" stays with its number, and "6 × 200" is one item. */
function joinSigns(words: readonly string[]): string[] {
  const signsTrail = isMark(words[words.length - 1]) && !isMark(words[0]);
  const items: string[] = [];
  words.forEach((word, index) => {
    const joins =
      index > 0 &&
      (SUFFIX.test(word) ||
        [word, words[index - 1]].some((sign) => TIMES.test(sign)) ||
        (signsTrail ? isMark(word) : isMark(words[index - 1]) && !SUFFIX.test(words[index - 1])));
    if (joins) items[items.length - 1] += ` ${word}`;
    else if (word !== ',' && word !== ';') items.push(word);
  });
  return items;
}

function splitOnCommas(token: string, field: string): string[] {
  const items = token.split(',');
  const leadingZero = items.some((item) => /^0\d/.test(item));
  const bothMarks = /\.\d{3},\d{1,2}(?!\d)|,\d{3}\.\d{1,2}(?!\d)/.test(token);
  const belowOne = /^\D*0,/.test(token) && items[1] !== '0';
  if ((leadingZero || bothMarks || belowOne) && readQuantity(token)) return [token];
  if (leadingZero || CUT_DECIMAL.test(token)) throw inputError('list-ambiguous', { field, token });
  return items;
}

/** Words as items. "5000,3000, 2000" has a space missing, and "5 000 3 000" has spaces for thousands. */
function itemsOf(words: readonly string[], field: string): string[] {
  const items = joinSigns(words).map((item) => item.replace(/[,;]$/, ''));
  const at = items.findIndex((item) => /\d{4},\d{3}|^0\d/.test(item));
  if (at < 0 || items.length === 1) return items;
  const token = items.slice(Math.max(0, at - 1), at + 2).join(' ');
  throw inputError('list-ambiguous', { field, token });
}

/**
 * The items of a typed list, still as text. Several arguments are never split further. One is
 * split on semicolons or spaces if it has them, and otherwise on commas.
 */
export function splitList(args: readonly string[], field: string): string[] {
  if (args.length !== 1) return itemsOf(args, field);
  const token = args[0].trim().replace(/[;,]$/, '');
  if (token.includes(';')) return token.split(';').map((item) => item.trim());
  const items = itemsOf(token.split(/[ \t\r\n]+/), field);
  return items.length === 1 ? splitOnCommas(items[0], field) : items;
}

/** As `splitList`, for stacks and prizes, which players also write as "50/30/20". */
export function splitAmounts(args: readonly string[], field: string): string[] {
  const hasSlashes = args.length === 1 && args[0].includes('/');
  return splitList(hasSlashes ? [args[0].replaceAll('/', ';')] : args, field);
}

/** Amounts of one kind at one table are within this factor of each other. */
const ALIKE = 10;

/**
 * One amount for every seat, or one for each. "1,250" is one amount, unless it has an item for
 * each seat. Then the likelier reading is taken, and a warning names both.
 */
export function splitPerSeat(
  args: readonly string[],
  field: string,
  seats: number,
): { items: string[]; warnings: Warning[] } {
  const [token] = args;
  const one =
    args.length === 1 && /^[^ ]*,[^ ]*$/.test(token.replace(/^\D+/, '')) && readQuantity(token);
  if (!one) return { items: splitAmounts(args, field), warnings: [] };
  const items = token.split(',');
  const each = items.map((item) => readQuantity(item)?.value ?? 0);
  const alike = Math.max(...each) <= ALIKE * Math.min(...each);
  if (items.some((item) => /^0\d/.test(item))) return { items: [token], warnings: [] };
  // "100,200" at a table of three is a list with a seat missing, and is refused as one.
  if (items.length !== seats)
    return { items: alike && /,\d{3}$/.test(token) ? items : [token], warnings: [] };
  const doubt = warning('one-or-each', { field, token, one: one.value, each, split: alike });
  return { items: alike ? items : [token], warnings: each[0] === 0 ? [] : [doubt] };
}

/** A warning when amounts that will be added up were typed in different currencies. */
export function currencyWarnings(
  amounts: readonly (string | Quantity)[],
  field: string,
): Warning[] {
  const typed = amounts.flatMap(
    (amount) => (typeof amount === 'string' ? readQuantity(amount) : amount)?.currency ?? [],
  );
  const currencies = [...new Set(typed)].map(currencySign);
  return currencies.length > 1 ? [warning('currencies-mixed', { field, currencies })] : [];
}

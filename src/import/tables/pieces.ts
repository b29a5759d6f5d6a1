// A line or a cell as typed pieces. Every character but spaces and brackets lands in one of them,
// so that whoever takes an amount can say what else was there.
import { MULTIPLIER, readQuantity, type Quantity } from '../../base/amounts.js';
import { currencyOfMark, findCurrencyMark } from '../../base/currencies.js';
import { joinLabels } from './labels.js';
import { pieceOf, type Piece, type PieceKind } from './piece.js';
import { ORDINAL } from './places.js';

export const DATE = String.raw`(?:\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-](?:\d{4}|\d\d)|\d\d?/\d\d?)`;
export const TIME = String.raw`(?:\d\d?[:h]\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?|\d\d? ?[ap]m|\d\d?h)`;
const END = String.raw`(?![\p{L}\d]|[.,\u00a0]\d)`;

/** In the order in which they are tried. The last catches amounts too. */
const TOKENS: [PieceKind | '(' | ')', string][] = [
  ['time', `(?:${DATE}|${TIME})${END}`],
  ['seat', String.raw`(?:seat|assento|table|mesa) #?\d{1,3}${END}`],
  [
    'word',
    String.raw`(?:player|villain|jogador|vilão) #?(?:\d\d?|\d{3,6}(?=\D{1,4}\d))${END}(?! ?(?:bb|mil|k)\b)`,
  ],
  ['place', String.raw`(?:\d{1,6}${ORDINAL}|#\d{1,6})${END}|\d{1,6}-\d{1,6}${ORDINAL}|[🥇🥈🥉]`],
  ['place', String.raw`(?<=\d[%km]?[,;]? )\d\d?\.(?= \S)`],
  ['word', `big blinds${END}`],
  ['(', String.raw`[(\[]`],
  [')', String.raw`[)\]]`],
  ['break', String.raw`[-=]>|\.{2,200}|[\t,;|/•·:=—→…]|[-–](?!\S)|(?<=\S)–`],
  ['word', String.raw`(?:[^\s,;|/•·:=—→…()\[\].–]|\.(?!\.)|(?<!\S)–|(?<=\d)[,\u00a0](?=\d))+`],
];
const TOKEN = new RegExp(TOKENS.map(([, source]) => `(${source})`).join('|'), 'giu');

/** Only a list of amounts may be longer, and it is not read in pieces. */
export const LONGEST_ROW = 10_000;

const DECORATION = /^[*_~≈"“]{1,3}|^T\$|[*_~.!?"”]{1,3}$|\p{Extended_Pictographic}|\ufe0f/gu;
const SIGN = /^(?:[-+−–]|[▲▼△▽↑↓⬆⬇🔺🔻])/u;
const ARROW = /^[▲▼△▽↑↓⬆⬇🔺🔻]\ufe0f?/u;
const SUFFIX = new RegExp(`^(?:${MULTIPLIER}|%|bbs?|(?:big )?blinds)[.!]?$`, 'i');

/** A sign, or a code that is nobody's name: "R$" and "USD", but not "BOB" or "Real". */
const isCurrency = (word: string): boolean =>
  currencyOfMark(word) !== undefined && findCurrencyMark(word) === word;

/** Before a number, "SAR" and "Euro" are as likely names. Signs and the commonest codes are not. */
const mayLead = (word: string): boolean =>
  isCurrency(word) &&
  (!/^\p{L}+$/u.test(word) || (/^[A-Z]+$/.test(word) && isCurrency(word.toLowerCase())));

function quantityOf(text: string): Quantity | undefined {
  // Most words with digits are whole numbers, or names like "Ana_12".
  if (/^[1-9]\d{0,14}$/.test(text)) return { value: Number(text) };
  if (/^[a-z_]{4,40}\d*$/i.test(text) && !text.startsWith('USDT')) return undefined;
  const bare = /^[1-9][\d.,]*\d$/.test(text)
    ? text
    : text
        .replace(ARROW, '+')
        .replace(DECORATION, '')
        .replace(/(?:big )?blinds$/i, 'bb');
  const amount = /^0\d|^\p{Lu}?\p{Ll}+\d/u.test(bare) ? undefined : readQuantity(bare);
  return amount?.mark === undefined || isCurrency(amount.mark) ? amount : undefined;
}

function lex(text: string): Piece[] {
  const tokens: Piece[] = [];
  let depth = 0;
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const [kind] = TOKENS[match.indexOf(match[0], 1) - 1];
    if (kind === '(') depth++;
    else if (kind === ')') depth = Math.max(0, depth - 1);
    else tokens.push(pieceOf(kind, match[0], match.index, depth > 0));
  }
  return tokens;
}

/**
 * The last token of the amount whose digits start at `at`. A plain space marks thousands only where
 * nothing else is possible, as before "000", beside a currency or alone in brackets, or if the
 * table is `spaced`.
 */
function amountEnd(tokens: Piece[], at: number, spaced: boolean, hasSeats: boolean): number {
  const word = (index: number): string =>
    tokens[index]?.kind === 'word' && tokens[index].start === tokens[index - 1].end + 1
      ? tokens[index].text
      : '';
  let last = at;
  if (!word(at + 1)) return at;
  if (/^\D*\d{1,3}$/.test(tokens[at].text)) {
    while (last < at + 4 && /^\d{3}(?:[.,]\d\d?)?\D{0,3}$/.test(word(last + 1))) last++;
    const digits = tokens.slice(at, last + 1).map(({ text }) => text);
    const isMoney = mayLead(tokens[at - 1]?.text ?? '') || isCurrency(word(last + 1));
    const isFenced =
      (tokens[at - 1]?.text === ':' && digits[0].length < 3) ||
      tokens[at].inBrackets !== (tokens[at - 1]?.inBrackets ?? false);
    const isSure = / 0|^\d\d? \d+ |[$€£]/.test(digits.join(' ')) || isMoney || isFenced;
    if ((!isSure && !spaced) || /%|bb/i.test(digits[digits.length - 1])) last = at;
  }
  const suffix = word(last + 1);
  // "K" before a word is an initial, and "BB" is a seat where "SB" is.
  const isInitial = /^(?:K|M|Mi)\.?$/.test(suffix) && /^\p{Lu}\p{Ll}+$/u.test(word(last + 2));
  const isSeat = hasSeats && suffix === 'BB' && /^[\d:]/.test(tokens[last + 2]?.text ?? '');
  const isLevel = /^blinds$/i.test(suffix) && /^[\d:]/.test(tokens[last + 2]?.text ?? '');
  if (SUFFIX.test(suffix) && !isInitial && !isSeat && !isLevel) last++;
  if (word(last + 1) === 'de' && isCurrency(word(last + 2))) return last + 2;
  const startsNext = /^\d[\d.,]*[km]?$/i.test(word(last + 2)) && !isCurrency(word(last + 3));
  return isCurrency(word(last + 1)) && !startsNext ? last + 1 : last;
}

/** The first stretch from one of `starts` to one of `ends` that is an amount. */
function widestAmount(text: string, starts: Piece[], ends: Piece[]): Piece | undefined {
  for (const { end } of ends[0] === ends[1] ? [ends[0]] : ends) {
    for (const first of starts) {
      const written = text.slice(first.start, end);
      const amount = quantityOf(written);
      if (!amount) continue;
      const unsigned = amount.unit === '%' ? 'share' : (amount.unit ?? 'amount');
      const kind = SIGN.test(written) ? 'change' : unsigned;
      return pieceOf(kind, written, first.start, first.inBrackets, amount);
    }
  }
  return undefined;
}

/** Joins the tokens of each amount: "R$ 1,5 mil" is three. */
function joinAmounts(text: string, tokens: Piece[], spaced: boolean): Piece[] {
  const pieces: Piece[] = [];
  const hasSeats = /\bSB\b/.test(text);
  for (let at = 0; at < tokens.length; at++) {
    let piece = tokens[at];
    // In "777: 5000" the first number is a name.
    const isName =
      tokens[at + 1]?.text === ':' &&
      /^\D{0,3}\d/.test(tokens[at + 2]?.text ?? '') &&
      /^\d+$/.test(piece.text);
    if (piece.kind === 'word' && /\d/.test(piece.text) && !isName) {
      const before = pieces.at(-1);
      const leads = before?.kind === 'word' && (mayLead(before.text) || ARROW.test(before.text));
      const last = amountEnd(tokens, at, spaced, hasSeats);
      const found = widestAmount(text, leads ? [before, piece] : [piece], [tokens[last], piece]);
      if (found && found.start < piece.start) pieces.pop();
      if (found && found.end > piece.end) at = last;
      piece = found ?? piece;
    }
    pieces.push(piece);
  }
  return pieces;
}

/** `spaced` says that the table writes thousands with plain spaces, as in "52 500". */
export function readPieces(text: string, spaced = false): Piece[] {
  if (text.length > LONGEST_ROW) return [pieceOf('word', text, 0, false)];
  return joinLabels(text, joinAmounts(text, lex(text), spaced));
}

/** Whether some amount can only have spaces for thousands, and none is written another way. */
export function isSpaced(texts: string[]): boolean {
  return (
    texts.some((text) => /\d 0\d\d(?!\d)|\d\u00a0\d|(?<!\S)\d\d? \d{3} \d{3}(?!\d)/.test(text)) &&
    !texts.some((text) => /(?<!\S)(?:\d{4}|\d{1,3}[.,]\d{3})/.test(text))
  );
}

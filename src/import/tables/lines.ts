// Pasted text as lines, within the reader's limits and without a chat's time stamps.
import { MAX_ENTRANTS } from '../../tournament/limits.js';
import { readMessage } from './chat.js';
import { inputError } from './problems.js';

export interface Line {
  /** Its number, from 1. */
  line: number;
  text: string;
  /** Whether an empty line stands above it. */
  afterGap: boolean;
  /** Who wrote it, if it is a message in a chat. */
  sender?: string;
}

/** Room for every stack and every prize, with empty lines between them. */
const MAX_LINES = 5 * MAX_ENTRANTS;
/** Room for every stack in one list. */
const MAX_LINE_LENGTH = 20 * MAX_ENTRANTS;
const MAX_WORDS = 25 * MAX_ENTRANTS;

/** Marks of direction and joining, and a terminal's colours. */
const INVISIBLE =
  /(?!\t)\p{Cc}\[[\d;]{0,20}m|[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;
const WIDE_SPACE = /[\u00a0\u2000-\u200a\u202f\u3000]/g;
const RULE = /^[-=_+:|*~.─-╿— ]{2,500}$|^```\w*$|^"?sep=.?"?$/;

/** Refuses a text with more than `max` matches of `pattern`, and looks no further than that. */
export function checkWords(text: string, pattern: RegExp, max = MAX_WORDS): void {
  if (text.length <= max) return;
  const scanner = new RegExp(pattern, 'g');
  for (let count = 1; scanner.test(text); count++) {
    if (count > max) throw inputError('table-too-many-words', { maxWords: max });
  }
}

/** A space that never breaks marks thousands beyond doubt, unless the line's words have them too. */
function plainSpaces(text: string): string {
  if (!/[^\t -~]/.test(text)) return text;
  const visible = text
    .replace(INVISIBLE, '')
    .replace(/(\d)\ufe0f?\u20e3/g, '$1. ')
    .replace(/[０-９]/g, (digit) => digit.normalize('NFKC'))
    .replace(/[\u2010-\u2012−]/g, '-')
    .replace(/[│┃]/g, '|');
  const isOrdinary = /[\p{L}:][\u00a0\u202f]\d/u.test(visible);
  return visible.replace(WIDE_SPACE, (_, at: number) =>
    !isOrdinary && /^\d.\d{3}$/.test(visible.slice(Math.max(0, at - 1), at + 4)) ? '\u00a0' : ' ',
  );
}

/** Every line that says something. Empty rows and the rules of a drawn table do not. */
export function readLines(pasted: string): Line[] {
  const texts = pasted.split(/\r\n|[\r\n\u2028]/, MAX_LINES + 2);
  if (texts.at(-1) === '') texts.pop();
  if (texts.length > MAX_LINES) throw inputError('table-too-long', { maxLines: MAX_LINES });
  const tooLong = texts.findIndex(({ length }) => length > MAX_LINE_LENGTH);
  if (tooLong >= 0) {
    throw inputError('table-line-too-long', { line: tooLong + 1, maxLength: MAX_LINE_LENGTH });
  }
  checkWords(pasted, /\w+[^ ]?|[^ \r\n]/);

  const lines: Line[] = [];
  let afterGap = false;
  texts.forEach((raw, at) => {
    const text = plainSpaces(raw);
    if (!/[^\s;,"]/.test(text) && text.trim() !== '"') afterGap = true;
    else if (!RULE.test(text.trim())) {
      const above = lines.at(-1);
      // A message that has only its sender so far goes on in this line.
      const sender = above?.text === '' ? lines.pop()?.sender : undefined;
      const message = readMessage(text) ?? { text, sender };
      lines.push({ line: at + 1, text: message.text, afterGap, sender: message.sender });
      afterGap = false;
    }
  });
  return lines;
}

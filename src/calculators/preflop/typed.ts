// The options of the preflop solver that have a notation of their own.
import { parseRate, readQuantity } from '../../base/amounts.js';
import { inputError } from '../../base/command-problems.js';
import { splitList } from '../../base/lists.js';
import { CLASS_OF, formatClass } from '../../cards/combos.js';
import { combosIn, parseRange } from '../../cards/range.js';
import { inputError as treeError } from '../../tournament/preflop/problems.js';

/** "2 2.5", "2,5bb" or "3x". What reads as one size, as "2,5" does, is not split. */
export function parseSizes(words: string[], field: string): number[] {
  const plain = words.map((word) => word.replace(/(?<=\d)[x×]/gi, ''));
  const isOne = plain.length === 1 && !/\s/.test(plain[0]) && readQuantity(plain[0], 'rate');
  return (isOne ? plain : splitList(plain, field)).map((token) => parseRate(token, field));
}

const tidyLine = (line: string): string => line.trim().toUpperCase().replace(/\s+/g, ' ');

/** "F R2=F,C,R7,A". A comma between digits is a decimal one. */
export function parseActions(words: string[]): Record<string, string[]> {
  const field = 'actions';
  const byLine = new Map<string, string[]>();
  for (const token of words) {
    const [, before, choices] = /^([^=]*)=([^=]*)$/.exec(token) ?? [];
    if (before === undefined) throw inputError('actions-unreadable', { field, token });
    const line = tidyLine(before);
    if (byLine.has(line)) throw treeError('line-repeated', { field, line });
    byLine.set(line, choices.split(/[\s;]+|,(?!\d)/).filter(Boolean));
  }
  return Object.fromEntries(byLine);
}

/** "F R2:A=TT+,AK", or "A=22+" at the first decision. A word with no "=" goes on with the range before it. */
export function parseLocks(words: string[]): Record<string, Record<string, string>> {
  const field = 'locks';
  const entries: { line: string; action: string; range: string }[] = [];
  for (const token of words) {
    const [, line = '', action, range] = /^(?:([^:=]*):)?\s*([^:=\s]+)\s*=(.*)$/s.exec(token) ?? [];
    const last = entries.at(-1);
    if (action) entries.push({ line: tidyLine(line), action: action.toUpperCase(), range });
    else if (last && !token.includes('=')) last.range += ` ${token}`;
    else throw inputError('line-lock-unreadable', { field, token });
  }
  const byLine = new Map<string, Record<string, string>>();
  for (const { line, action, range } of entries) {
    const ranges = byLine.get(line) ?? {};
    if (action in ranges) throw treeError('line-repeated', { field, line });
    byLine.set(line, { ...ranges, [action]: range });
  }
  return Object.fromEntries(byLine);
}

/** "KQs", "kqs" or "KhQh" as "KQs". */
export function parseHandClass(token: string, field: string): string {
  const combos = combosIn(parseRange(token, { field }).weights);
  const [hand, ...others] = new Set(combos.map((combo) => CLASS_OF[combo]));
  if (others.length > 0) throw inputError('hand-class-needed', { field, token });
  return formatClass(hand);
}

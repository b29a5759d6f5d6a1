// The options of the preflop solver that have a notation of their own.
import { inputError } from '../../base/command-problems.js';
import { CLASS_OF, formatClass } from '../../cards/combos.js';
import { combosIn, parseRange } from '../../cards/range.js';
import { inputError as treeError } from '../../tournament/preflop/problems.js';
import { splitActions } from './sizes.js';

const tidyLine = (line: string): string => line.trim().toUpperCase().replace(/\s+/g, ' ');

/** "F R2=F,C,R7,A". */
export function parseActions(words: string[]): Record<string, string[]> {
  const field = 'actions';
  const byLine = new Map<string, string[]>();
  for (const token of words) {
    const [, before, choices] = /^([^=]*)=([^=]*)$/.exec(token) ?? [];
    if (before === undefined) throw inputError('actions-unreadable', { field, token });
    const line = tidyLine(before);
    if (byLine.has(line)) throw treeError('line-repeated', { field, line });
    byLine.set(line, splitActions(choices));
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

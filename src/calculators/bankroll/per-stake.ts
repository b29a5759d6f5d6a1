// Several stakes at once: each option has a value for each stake, or one for all.
import { inputError } from '../../bankroll/problems.js';
import { FichaError } from '../../base/error.js';
import { splitList } from '../../base/lists.js';
import type { Arguments } from '../arguments.js';
import type { Option, OptionTable, Parser } from '../option.js';

/** The same options, taking one value for each stake or one for all. */
export function perStake<Table extends OptionTable>(table: Table): Table {
  const many = Object.entries(table).map(([key, option]): [string, Option] => [
    key,
    { ...option, many: true },
  ]);
  return { ...table, ...Object.fromEntries(many) };
}

/** A number with two readings counts, so that its own message is the one shown. */
function parses(token: string, parse: Parser<unknown>): boolean {
  try {
    parse(token, '');
    return true;
  } catch (error) {
    if (error instanceof FichaError) return error.code === 'number-ambiguous';
    throw error;
  }
}

/** An option's values. Commas part them only in what cannot be one value, as 0,05 and 5+0,50 are. */
export function valuesOf(args: Arguments<never>, option: string, parse: Parser<unknown>): string[] {
  const words = args.among([option])[0]?.[1] ?? [];
  if (words.length !== 1 || /[; ]/.test(words[0].trim())) return splitList(words, option);
  const parts = words[0].split(',');
  return !parses(words[0], parse) && parts.every((part) => parses(part, parse)) ? parts : words;
}

/** A reader for each of `count` stakes. An empty item leaves the value out for its stake. */
export function stakeReaders(args: Arguments<never>, count: number): Arguments['read'][] {
  return Array.from({ length: count }, (_, at) => (field, parse) => {
    const values = valuesOf(args, field, parse);
    if (values.length > 1 && values.length !== count) {
      throw inputError('values-unmatched', { field, count: values.length, expected: count });
    }
    // With two stakes, 8,6 may be one rate for both or one for each.
    if (count === 2 && values.length === 1 && /^-?[1-9]\d*,[1-9]\d*%?$/.test(values[0])) {
      throw inputError('one-value-or-two', { field, token: values[0] });
    }
    const token = values[at] ?? values[0];
    return token ? parse(token, field) : undefined;
  });
}

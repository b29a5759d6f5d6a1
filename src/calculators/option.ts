// An option is declared once, in its calculator's table. Its key is its name in the library, in a
// link and in an error, and gives its flag: `winRate` is `--win-rate`.
import { checkChoice } from '../base/checks.js';
import { inputError } from '../base/problems.js';
import type { Phrase } from '../i18n/locale.js';

export type Parser<Value> = (token: string, field: string) => Value;

export interface Option {
  /** The flag's line in the help. An option without one is given by the command's words. */
  help?: Phrase;
  /** What messages call an option that has no flag. */
  label?: Phrase;
  /** The value's name in the help. A flag without one is a switch. */
  value?: string;
  /** With it, `Arguments.values` reads the option. Others are read by the calculator itself. */
  parse?: Parser<unknown>;
  required?: true;
  /** Takes every word up to the next flag, and may be repeated. */
  many?: boolean;
  /** Also takes the single cards that follow, so that `--board Kh 7d 2c` needs no quotes. */
  cards?: boolean;
  /** A comma carries a value on to the next word, so that `--vs QQ+, AK` needs none either. */
  ranges?: boolean;
  /** For an option with no flag: the most words that it takes, and whether it takes these. */
  words?: number;
  takes?: (text: string) => boolean;
}

export type OptionTable = Record<string, Option>;

/** The typed values of a table's switches, and of its options that say how they are parsed. */
export type Values<Table extends OptionTable> = {
  [
    Key in keyof Table as Table[Key] extends { parse: unknown }
      ? Key
      : Table[Key] extends { value: string } | { label: Phrase }
        ? never
        : Key
  ]: Table[Key] extends { parse: Parser<infer Value> }
    ? Value | (Table[Key] extends { required: true } ? never : undefined)
    : true | undefined;
};

export interface Flag {
  value: string;
  help: Phrase;
}

/** A flag whose value `Arguments.values` reads. `value` is the value's name in the help. */
export const parsedFlag = <Value>(
  value: string,
  parse: Parser<Value>,
  help: Phrase,
): Flag & { parse: Parser<Value> } => ({ value, parse, help });

/** A flag whose text the calculator reads itself. */
export const textFlag = (value: string, help: Phrase): Flag => ({ value, help });

/** A flag whose many words the calculator reads itself. */
export const listFlag = (value: string, help: Phrase): Flag & { many: true } => ({
  value,
  help,
  many: true,
});

export const switchFlag = (help: Phrase): { help: Phrase } => ({ help });

export const flagName = (option: string): string =>
  option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

export const asText: Parser<string> = (token) => token;

export const oneOf =
  <Choice extends string>(choices: readonly Choice[]): Parser<Choice> =>
  (token, field) =>
    checkChoice(field, token, choices);

export function required<Value>(value: Value | undefined, field: string): Value {
  if (value === undefined) throw inputError('option-missing', { field });
  return value;
}

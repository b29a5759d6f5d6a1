import type { Warning } from '../base/error.js';
import { required, type Option, type OptionTable, type Parser, type Values } from './option.js';
/** What the user typed, on a command line or in a page's fields, as words for each option. */
export class Arguments<Key extends string = string> {
  /** The doubts that arose in reading it. */
  readonly warnings: Warning[] = [];

  constructor(
    private readonly typed: ReadonlyMap<string, string[]>,
    /** The text of a file that an option names. */
    readonly readText: (file: string, maxBytes: number) => Promise<string>,
  ) {}

  readonly list = (option: Key): string[] | undefined => this.typed.get(option);

  readonly has = (option: Key): boolean => this.typed.has(option);

  readonly text = (option: Key): string | undefined => this.list(option)?.join(' ');

  /** Undefined for an option that was left out. */
  readonly read = <Value>(option: Key, parse: Parser<Value>): Value | undefined => {
    const token = this.text(option);
    return token === undefined ? undefined : parse(token, option);
  };

  get isEmpty(): boolean {
    return this.typed.size === 0;
  }

  /** Those of the options that were given, with their words. */
  among(options: string[]): [string, string[]][] {
    return options.flatMap((option) =>
      this.typed.has(option) ? [[option, this.typed.get(option) ?? []]] : [],
    );
  }

  /**
   * Reads a table's switches and parsed options, but for those in `except`. Another `read` takes
   * the values of one stake from lists of them.
   */
  values<Table extends OptionTable, Except extends OptionTable = Record<never, Option>>(
    table: Table,
    except?: Except,
    read = this.read as Arguments['read'],
  ): Omit<Values<Table>, keyof Except> {
    const values: Record<string, unknown> = {};
    for (const [key, option] of Object.entries(table)) {
      if (except && key in except) continue;
      if (option.parse) values[key] = read(key, option.parse);
      else if (!option.value && !option.label) values[key] = this.typed.has(key) || undefined;
      if (option.required) required(values[key], key);
    }
    return values as Values<Table>;
  }
}

/** The arguments of a table, so that a key which it does not declare cannot be read. */
export type ArgumentsOf<Table extends OptionTable> = Arguments<keyof Table & string>;

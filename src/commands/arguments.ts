import { parseAmount, parseFraction, parseRate } from '../base/amounts.js';
import type { Phrase } from '../i18n/locale.js';
import type { Host } from './host.js';

export interface Flag {
  /** The value's name in the help. A flag without one is a switch. */
  value?: string;
  /** Takes every word up to the next flag, and may be repeated. */
  many?: boolean;
  /** Also takes the single cards that follow, so that `--board Kh 7d 2c` needs no quotes. */
  cards?: boolean;
  /** A comma carries a value on to the next word, so that `--vs QQ+, AK` needs none either. */
  ranges?: boolean;
  help: Phrase;
}

export type Flags = Record<string, Flag>;

export const flagName = (option: string): string =>
  option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** What the user typed, by option. Each reader gives undefined for an option that was left out. */
export class Arguments {
  constructor(
    /** What stood outside any flag. */
    readonly words: string[],
    private readonly values: ReadonlyMap<string, string[]>,
    readonly host: Host,
  ) {}

  has(option: string): boolean {
    return this.values.has(option);
  }

  /** The words given to a flag of many values, as typed. */
  list(option: string): string[] | undefined {
    return this.values.get(option);
  }

  text(option: string): string | undefined {
    return this.values.get(option)?.join(' ');
  }

  read<Value>(option: string, parse: (token: string, field: string) => Value): Value | undefined {
    const token = this.text(option);
    return token === undefined ? undefined : parse(token, option);
  }

  amount(option: string): number | undefined {
    return this.read(option, parseAmount);
  }

  rate(option: string): number | undefined {
    return this.read(option, parseRate);
  }

  fraction(option: string): number | undefined {
    return this.read(option, parseFraction);
  }
}

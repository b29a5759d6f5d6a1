// Node's parseArgs has no flags of several values, takes "-2" for a flag and complains in English.
import { CURRENCY, parseAmount, parseFraction, parseRate } from '../base/amounts.js';
import { refusal } from '../base/command-problems.js';
import type { Phrase } from '../i18n/locale.js';

export interface Flag {
  /** The value's name in the help. A flag without one is a switch. */
  value?: string;
  /** Takes every word up to the next flag, and may be repeated. */
  many?: boolean;
  /** Also takes the single cards that follow, so that `--board Kh 7d 2c` needs no quotes. */
  cards?: boolean;
  help: Phrase;
}

export type Flags = Record<string, Flag>;

export const flagName = (option: string): string =>
  option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** The flag that a mistyped one most likely meant: it is a letter away, or starts the same. */
function nearestFlag(typed: string, names: string[]): string | undefined {
  const slips = (name: string): string[] => {
    const letters = name.toLowerCase().replace(/[-_]/g, '').slice(0, 40);
    return [letters, ...[...letters].map((_, at) => letters.slice(0, at) + letters.slice(at + 1))];
  };
  const own = slips(typed);
  return (
    names.find((name) => slips(name)[0] === own[0]) ??
    names.find((name) => slips(name).some((slip) => slip.length > 2 && own.includes(slip))) ??
    names.find((name) => typed.length > 2 && name.startsWith(typed.slice(0, -1)))
  );
}

const ONE_CARD = /^(?:10|[2-9tjqka])[cdhs♠-♧]\ufe0f?,?$/i;
/** A shell cuts "R$ 48.000" in two. */
const CURRENCY_SIGN = new RegExp(`^(?:${CURRENCY})$`, 'i');

function takes(flag: Flag, values: string[], word: string): boolean {
  if (flag.many || values.length === 0) return true;
  return flag.cards ? ONE_CARD.test(word) : values.length === 1 && CURRENCY_SIGN.test(values[0]);
}

/** A command line, sorted by flag. Each reader gives undefined for a flag that was left out. */
export class Arguments {
  /** What stood outside any flag. */
  readonly words: string[] = [];
  private readonly values = new Map<string, string[]>();

  constructor(argv: readonly string[], flags: Flags, command: string) {
    const options = new Map(Object.keys(flags).map((option) => [flagName(option), option]));
    let open: { values: string[]; flag: Flag } | undefined;
    for (const word of argv) {
      const [, name, inline] = /^(?:--|-(?=[a-z][a-z-]*$))([^=]*)(?:=(.*))?$/s.exec(word) ?? [];
      if (name === undefined) {
        if (open && !takes(open.flag, open.values, word)) open = undefined;
        (open?.values ?? this.words).push(word);
        continue;
      }
      const option = options.get(name);
      if (option === undefined) {
        const nearest = nearestFlag(name, [...options.keys()]);
        throw refusal('flag-unknown', { token: word, command, nearest });
      }
      const { value, many } = flags[option];
      if (value && !many && this.has(option))
        throw refusal('flag-repeated', { token: `--${name}` });
      if (!value && inline !== undefined)
        throw refusal('argument-unexpected', { token: inline, command });
      const values = this.values.get(option) ?? [];
      this.values.set(option, values);
      if (inline !== undefined) values.push(inline);
      open = value ? { values, flag: flags[option] } : undefined;
    }
    for (const [option, values] of this.values) {
      if (flags[option].value && values.length === 0) {
        throw refusal('flag-value-missing', { token: `--${flagName(option)}` });
      }
    }
  }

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

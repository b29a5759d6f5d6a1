// Node's parseArgs has no flags of several values, takes "-2" for a flag and complains in English.
import { CURRENCY } from '../base/amounts.js';
import { refusal } from '../base/command-problems.js';
import { Arguments, flagName, type Flag, type Flags } from '../commands/arguments.js';
import { terminalHost } from './host.js';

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

export function parseCommandLine(
  argv: readonly string[],
  flags: Flags,
  command: string,
): Arguments {
  const words: string[] = [];
  const given = new Map<string, string[]>();
  const options = new Map(Object.keys(flags).map((option) => [flagName(option), option]));
  let open: { values: string[]; flag: Flag } | undefined;
  for (const word of argv) {
    const [, name, inline] = /^(?:--|-(?=[a-z][a-z-]*$))([^=]*)(?:=(.*))?$/s.exec(word) ?? [];
    if (name === undefined) {
      if (open && !takes(open.flag, open.values, word)) open = undefined;
      (open?.values ?? words).push(word);
      continue;
    }
    const option = options.get(name);
    if (option === undefined) {
      const nearest = nearestFlag(name, [...options.keys()]);
      throw refusal('flag-unknown', { token: word, command, nearest });
    }
    const { value, many } = flags[option];
    if (value && !many && given.has(option)) throw refusal('flag-repeated', { token: `--${name}` });
    if (!value && inline !== undefined)
      throw refusal('argument-unexpected', { token: inline, command });
    const values = given.get(option) ?? [];
    given.set(option, values);
    if (inline !== undefined) values.push(inline);
    open = value ? { values, flag: flags[option] } : undefined;
  }
  for (const [option, values] of given) {
    if (flags[option].value && values.length === 0) {
      throw refusal('flag-value-missing', { token: `--${flagName(option)}` });
    }
  }
  return new Arguments(words, given, terminalHost);
}

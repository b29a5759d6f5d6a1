// Node's parseArgs has no flags of several values, takes "-2" for a flag and complains in English.
import { readQuantity } from '../base/amounts.js';
import { inputError } from '../base/command-problems.js';
import { currencyOfMark } from '../base/currencies.js';
import { flagName, type Option, type OptionTable } from '../calculators/option.js';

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
const RANGE_PIECE = /^[^ ,]+,$/;

/** Whether a word is the rest of an amount that the shell cut: "R$ 48.000", "20 mil", "10 000". */
function endsAmount(values: string[], word: string): boolean {
  if (values.length === 1 && currencyOfMark(values[0])) return true;
  const parts = [...values, word].join(' ').split('/');
  return !/^[1-9]\d*$/.test(word) && parts.every((part) => readQuantity(part));
}

function takes(flag: Option, values: string[], word: string): boolean {
  if (flag.many || values.length === 0) return true;
  if (flag.ranges && values[values.length - 1].endsWith(',')) return true;
  return flag.cards ? ONE_CARD.test(word) : endsAmount(values, word);
}

/** A shell cuts "QQ+, AK" in two as well, and it is still one range. */
function joinRanges(words: string[]): string[] {
  const joined: string[] = [];
  words.forEach((word, at) => {
    if (at > 0 && RANGE_PIECE.test(words[at - 1])) joined[joined.length - 1] += ` ${word}`;
    else joined.push(word);
  });
  return joined;
}

/** What stood outside any flag goes to the first option that has no flag, and takes it. */
function giveWords(
  words: string[],
  flags: OptionTable,
  given: Map<string, string[]>,
  command: string,
): void {
  if (words.length === 0) return;
  const [option = '', { words: most = 0 } = {}] =
    Object.entries(flags).find(
      ([, flag]) => flag.words && (flag.takes?.(words.join(' ')) ?? true),
    ) ?? [];
  if (words.length > most) throw inputError('argument-unexpected', { token: words[most], command });
  given.set(option, words);
}

export function parseCommandLine(
  argv: readonly string[],
  flags: OptionTable,
  command: string,
): Map<string, string[]> {
  const words: string[] = [];
  const given = new Map<string, string[]>();
  const options = new Map(
    Object.keys(flags)
      .filter((option) => flags[option].help)
      .map((option) => [flagName(option), option]),
  );
  let open: { values: string[]; flag: Option } | undefined;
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
      throw inputError('flag-unknown', { token: word, command, nearest });
    }
    const { value, many } = flags[option];
    if (value && !many && given.has(option))
      throw inputError('flag-repeated', { token: `--${name}` });
    if (!value && inline !== undefined)
      throw inputError('argument-unexpected', { token: inline, command });
    const values = given.get(option) ?? [];
    given.set(option, values);
    if (inline !== undefined) values.push(inline);
    open = value ? { values, flag: flags[option] } : undefined;
  }
  for (const [option, values] of given) {
    if (flags[option].value && values.length === 0) {
      throw inputError('flag-value-missing', { token: `--${flagName(option)}` });
    }
    if (flags[option].ranges) given.set(option, joinRanges(values));
  }
  // With a comma after every word, as in "AA, KK", the commas part the players.
  const joined = joinRanges(words);
  giveWords(joined.length > 1 ? joined : words, flags, given, command);
  return given;
}

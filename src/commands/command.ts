import type { Locale, Phrase } from '../i18n/locale.js';
import type { Answer } from './answer.js';
import type { Arguments, Flags } from './arguments.js';

export interface Command {
  /** What follows the command's name in the usage line. */
  usage: Phrase;
  about: Phrase;
  /** How many words it takes outside any flag. None by default. */
  words?: number;
  /** Keyed by the library's option name: `winRate` is `--win-rate`. */
  flags: Flags;
  /** What messages call the options that are given without a flag. */
  fieldNames?: Record<string, Phrase>;
  /** Whole command lines, after "ficha ". A test runs each that names no file. */
  examples: string[];
  run(args: Arguments, locale: Locale): Answer | Promise<Answer>;
}

/** A group of commands in the main help. Each loads only when it is called. */
export interface Menu {
  title: Phrase;
  /** Keyed by name, which may be two words: "bankroll cash". */
  commands: Record<string, { summary: Phrase; load: () => Promise<{ command: Command }> }>;
}

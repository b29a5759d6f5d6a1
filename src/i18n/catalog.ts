import type { Locale, Phrase } from './locale.js';

/** In both languages, or in the locale's alone where it is put together from parts. */
export type Sentence<Details> = (details: Details, locale: Locale) => Phrase | string;

/** For each code of an area, the sentence that gives the cause and a way out. */
export type Catalog<Problems> = { [Code in keyof Problems]: Sentence<Problems[Code]> };

export const inLanguage = (text: Phrase | string, { say }: Locale): string =>
  typeof text === 'string' ? text : say(...text);

const LONGEST_QUOTE = 60;

/** What the user typed, in quotes, cut short if it is long. */
export function quote(token: string): string {
  return `"${token.length > LONGEST_QUOTE ? `${token.slice(0, LONGEST_QUOTE)}…` : token}"`;
}

/** The first few of some names, each in quotes. */
export function quoteSome(names: readonly string[], most: number): string {
  return names.slice(0, most).map(quote).join(', ') + (names.length > most ? ', …' : '');
}

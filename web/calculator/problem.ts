import { FichaError, type Details, type Warning } from '../../src/base/error.js';
import { createLocale, type Locale, type Phrase } from '../../src/i18n/locale.js';
import { sentences } from '../../src/i18n/sentences.js';

/** An error in words, with the key of the option at fault and, in a list of players, the seat from 1. */
export interface Problem {
  message: string;
  code?: string;
  field?: string;
  seat?: number;
  /** The facts behind it, such as the choices that a control can offer. */
  details?: Details;
}

/** A label that starts a sentence needs no quotation marks to stand out as one. */
export async function pageSentences(problems: Warning[], locale: Locale): Promise<string[]> {
  return (await sentences(problems, locale)).map((text) => text.replace(/^“(.*?)”/, '$1'));
}

export async function problemOf(error: unknown, locale: Locale): Promise<Problem> {
  if (!(error instanceof FichaError)) {
    const sorry = locale.say(
      'The calculation failed. Reload the page: what you typed is kept.',
      'O cálculo falhou. Recarregue a página: o que você digitou fica guardado.',
    );
    return { message: `${sorry} ${error instanceof Error ? error.message : ''}` };
  }
  const { code, details } = error;
  const { owner } = details;
  // A field that each player has is named with its player.
  const field = (name: string): string =>
    locale.field(name) + (typeof owner === 'string' && name === details.field ? ` (${owner})` : '');
  const [message] = await pageSentences([error], { ...locale, field });
  return {
    message,
    code,
    details,
    field: typeof details.field === 'string' ? details.field : undefined,
    seat: typeof details.seat === 'number' ? details.seat : undefined,
  };
}

/** A locale whose sentences call options by their labels. */
export const withLabels = ({ language, say }: Locale, labels: Record<string, Phrase>): Locale => ({
  ...createLocale(language, (field) =>
    Object.hasOwn(labels, field) ? `“${say(...labels[field])}”` : field,
  ),
  onPage: true,
});

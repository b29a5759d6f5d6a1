// Reads a paste in the worker, again on every change of it or of the reader's choices.
import { useEffect, useState } from 'react';
import type { Details } from '../../../src/base/error.js';
import type { Paste, PasteOptions } from '../../../src/calculators/shared/paste.js';
import type { Locale, Phrase } from '../../../src/i18n/locale.js';
import { useLocale } from '../../app/language.js';
import { CalculatorWorker } from '../../calculator/client.js';
import { pageSentences, problemOf, withLabels } from '../../calculator/problem.js';
import { numberOf, type Amount } from '../amount.js';
import { LABELS } from '../inputs.js';

export const CHOICE_LABELS = {
  column: ['Column of stacks', 'Coluna de stacks'],
  prizeColumn: ['Column of prizes', 'Coluna de prêmios'],
  pick: ['Structure', 'Estrutura'],
} satisfies Record<string, Phrase>;

export type ChoiceName = keyof typeof CHOICE_LABELS;

export interface Request extends Pick<PasteOptions, 'kind' | ChoiceName> {
  source: string | File;
  pool?: Amount;
}

/** What the reader can be told, once it has asked. Options are named as in "3 (Chips)". */
export interface Offers extends Partial<Record<ChoiceName, string[]>> {
  pool?: boolean;
}

export interface Reading {
  request: Request;
  paste?: Paste;
  warnings: string[];
  fault?: string;
  offers: Offers;
}

/** A worker of its own, so that a paste never waits for a long solve. */
const reader = new CalculatorWorker('replaceable');

const texts = (...lists: unknown[]): string[] =>
  lists.flat().filter((item) => typeof item === 'string');

function offersOf(code: string | undefined, details: Details = {}): Offers {
  const { field, columns, column, others, names } = details;
  if (code === 'prizes-need-pool') return { pool: true };
  if (code === 'structure-unclear')
    return { pick: texts(names).map((name, at) => `${at + 1} (${name})`) };
  if (code !== 'table-column-unclear' && code !== 'table-column-used') return {};
  return { [field === 'column' ? field : 'prizeColumn']: texts(columns, column, others) };
}

/** The reader's own sentences ask for a number, where the sheet has a list to choose from. */
const QUESTIONS: Record<string, Phrase> = {
  'table-column-unclear': ['Choose the column to read.', 'Escolha a coluna a ler.'],
  'structure-unclear': [
    "Choose one of the file's structures.",
    'Escolha uma das estruturas do arquivo.',
  ],
};

async function read(request: Request, locale: Locale, signal: AbortSignal): Promise<Reading> {
  const { source, pool, ...choices } = request;
  try {
    const isText = typeof source === 'string';
    const options = {
      ...choices,
      pool: numberOf(pool, 'pool'),
      source: isText ? { text: source } : { file: source.name },
    };
    const paste = await reader.run(
      { name: 'paste', options, files: isText ? [] : [source] },
      { signal },
    );
    // The preview shows the percent signs itself.
    const doubts = paste.warnings.filter(({ code }) => code !== 'prizes-in-percent');
    const offers = doubts.reduce<Offers>(
      (all, { code, details }) => ({ ...all, ...offersOf(code, details) }),
      {},
    );
    return { request, paste, warnings: await pageSentences(doubts, locale), offers };
  } catch (error) {
    const { message, code = '', details } = await problemOf(error, locale);
    const fault = code in QUESTIONS ? locale.say(...QUESTIONS[code]) : message;
    return { request, fault, warnings: [], offers: offersOf(code, details) };
  }
}

/** The latest reading, which may be for an earlier request. A choice stays on offer while the source does. */
export function useReading(request: Request): Reading | undefined {
  const locale = useLocale();
  const [reading, setReading] = useState<Reading>();
  const isEmpty = typeof request.source === 'string' && !request.source.trim();
  useEffect(() => {
    if (isEmpty) return undefined;
    const replaced = new AbortController();
    const named = withLabels(locale, { ...LABELS, ...CHOICE_LABELS });
    void read(request, named, replaced.signal).then((next) => {
      if (replaced.signal.aborted) return;
      setReading((before) =>
        before?.request.source === request.source
          ? { ...next, offers: { ...next.offers, ...before.offers } }
          : next,
      );
    });
    return () => replaced.abort();
  }, [request, locale]);
  return isEmpty ? undefined : reading;
}

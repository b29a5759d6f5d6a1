import { checkChoice } from '../base/checks.js';
import { FichaError, type Warning } from '../base/error.js';
import { explainProblem } from '../i18n/explain.js';
import { createLocale, LANGUAGES, type Language } from '../i18n/locale.js';

/** The cause of an error or a warning and a way out, as a sentence. */
export function explain(problem: Warning, lang: Language = 'en'): string {
  return explainProblem(problem, createLocale(checkChoice('lang', lang, LANGUAGES)));
}

/** Engines throw codes. On its way out to a program, an error gets its sentence in English. */
export function rethrowExplained(error: unknown): never {
  if (error instanceof FichaError && error.message === error.code) {
    error.message = explain(error);
    error.stack = error.stack?.replace(error.code, () => error.message);
  }
  throw error;
}

/** The public face of a calculator. */
export function explained<Calculator extends (...args: never[]) => unknown>(
  calculator: Calculator,
): Calculator {
  const face = (...args: never[]): unknown => {
    try {
      return calculator(...args);
    } catch (error) {
      return rethrowExplained(error);
    }
  };
  return face as Calculator;
}

import type { Warning } from '../base/error.js';
import type { Locale } from './locale.js';

/** Errors or warnings in words. The catalogs are large, so they load only when there is one. */
export async function sentences(problems: Warning[], locale: Locale): Promise<string[]> {
  if (problems.length === 0) return [];
  const { explainProblem } = await import('./explain.js');
  return problems.map((problem) => explainProblem(problem, locale));
}

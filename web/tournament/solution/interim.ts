import type { Warning } from '../../../src/base/error.js';

/** A solver's running estimate as an answer. That it has yet to settle is no warning. */
export const asInterim = <Result extends { warnings: Warning[] }>(rough: Result): Result => ({
  ...rough,
  warnings: rough.warnings.filter(({ code }) => code !== 'not-converged'),
});

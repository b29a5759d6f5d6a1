import type { Warning } from '../base/error.js';
import type { Locale } from '../i18n/locale.js';
import type { Report } from '../i18n/report.js';

export interface Answer {
  /** The library's result, which `--json` prints unchanged. */
  result: { warnings: Warning[] };
  report: (locale: Locale) => Report;
}

import Papa from 'papaparse';
import type { Language } from '../../src/i18n/locale.js';

/** What a spreadsheet would run: a leading =, @, +, - or control character, unless a number follows a sign. */
const FORMULA = /^(?:[=@\t\r\n]|[+-](?![\d.,]*%?$))/;

/** A table as Excel opens it in that language: with a byte-order mark, and semicolons in Portuguese. */
export function formatCsv(rows: string[][], language: Language): string {
  const delimiter = language === 'en' ? ',' : ';';
  return `\ufeff${Papa.unparse(rows, { delimiter, escapeFormulae: FORMULA })}\r\n`;
}

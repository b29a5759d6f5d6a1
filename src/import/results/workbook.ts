// An xlsx file as the text that its cells would have in a CSV.
import { findCurrency } from '../../base/currencies.js';
import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { FichaError } from '../../base/error.js';
import { SERIAL_EPOCH } from './dates.js';
import { inputError } from './problems.js';
import { MAX_ROWS, type Sheet } from './sheet.js';

const LIMITS = { maxBytes: 200_000_000, maxCells: 20_000_000 };
/** A time with no day counts from the workbook's epoch, which on old Macs is 1904. */
const MAC_EPOCH = Date.UTC(1904, 0, 1);
const FIRST_REAL_DATE = Date.UTC(1910, 0, 1);
const PIECE_CHARACTERS = 50_000;

/** fflate gives an entry no more room than it declares, so the declared sizes bound memory. */
function unpack(bytes: Uint8Array): Unzipped {
  let total = 0;
  return unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/\.xml(\.rels)?$/.test(name)) return false;
      total += Math.max(size, originalSize);
      if (total > LIMITS.maxBytes) throw inputError('workbook-too-large', LIMITS);
      return true;
    },
  });
}

/** The size of the rectangle that the reader will fill, however few of its cells hold anything. */
function gridSize(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, row] of xml.matchAll(/<(?:\w+:)?row [^<>]*?\br="(\d+)"/g)) {
    if (Number(row) > MAX_ROWS) throw inputError('results-too-many-rows', { maxRows: MAX_ROWS });
  }
  for (const [, letters, row] of xml.matchAll(/ r="([A-Z]+)(\d+)"[^<>/]*>/g)) {
    let column = 0;
    for (const letter of letters) column = 26 * column + parseInt(letter, 36) - 9;
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  return rows * columns;
}

/** The currency that each cell style shows, if any. */
function styleCurrencies(styles: string): (string | undefined)[] {
  const formatId = (tag: string): string | undefined => /numFmtId="(\d+)"/.exec(tag)?.[1];
  const currencies = new Map<string | undefined, string | undefined>();
  for (const [tag] of styles.matchAll(/<numFmt [^<>]*>/g)) {
    // In [$€-407] the dollar only opens the sign, and [$-416] is a language with no sign.
    // _€ is a gap as wide as the sign.
    const code = (/formatCode="([^"]*)"/.exec(tag)?.[1] ?? '')
      .replace(/\[\$([^\]-]{0,9})[^\]]{0,20}\]/g, ' $1 ')
      .replace(/&quot;|\\|_./g, '');
    currencies.set(formatId(tag), findCurrency(code));
  }
  const cellStyles = styles.slice(styles.indexOf('<cellXfs'), styles.indexOf('</cellXfs'));
  return [...cellStyles.matchAll(/<xf\b[^<>]*>/g)].map(([tag]) => currencies.get(formatId(tag)));
}

/** A fourth decimal keeps 1.125 from being read as a thousand and more. */
function numberText(value: number): string {
  if (Number.isSafeInteger(value)) return String(value);
  return String(Number(value.toPrecision(15))).replace(/\.\d{3}$/, '$&0');
}

/**
 * The reader gives an empty cell for an error such as #REF! and for a formula never calculated,
 * and drops the currency of a format. Each would change a result unseen, so each becomes text.
 */
function keepAsText(xml: string, currencies: (string | undefined)[]): string {
  const cell = /<c ([^<>/]*)>(<f\b[^<>]*>(?:[^<]*<\/f>)?)?(?:<v>([^<]*)<\/v>|<v ?\/>)?<\/c>/g;
  return xml.replace(cell, (whole, attributes: string, formula?: string, value?: string) => {
    const asText = (text: string): string =>
      `<c ${attributes.replace(/\bt="\w+"/, '')} t="str"><v>${text}</v></c>`;
    const type = /\bt="(\w+)"/.exec(attributes)?.[1] ?? 'n';
    if (type === 'e') return asText(value ?? '#');
    if (type !== 'n') return whole;
    if (!value) return formula ? asText('=?') : whole;
    const currency = currencies[Number(/\bs="(\d+)"/.exec(attributes)?.[1])];
    return currency ? asText(`${currency} ${numberText(Number(value))}`) : whole;
  });
}

/** A few rows at a time, since one replacement over a whole sheet holds all its matches at once. */
function rewritten(xml: string, currencies: (string | undefined)[]): Uint8Array<ArrayBuffer> {
  const pieces: Uint8Array[] = [];
  for (let from = 0, to; from < xml.length; from = to) {
    to = xml.indexOf('</row>', from + PIECE_CHARACTERS);
    if (to < 0) to = xml.length;
    pieces.push(strToU8(keepAsText(xml.slice(from, to), currencies)));
  }
  const whole = new Uint8Array(pieces.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/** Packed without compression, the parts are read on this thread, with no workers started. */
function prepared(bytes: Uint8Array): ArrayBuffer {
  const parts = unpack(bytes);
  const currencies = styleCurrencies(strFromU8(parts['xl/styles.xml'] ?? new Uint8Array()));
  let cells = 0;
  for (const name of Object.keys(parts)) {
    const xml = strFromU8(parts[name]);
    if (!xml.includes('sheetData')) continue;
    cells += gridSize(xml);
    if (cells > LIMITS.maxCells) throw inputError('workbook-too-large', LIMITS);
    parts[name] = rewritten(xml, currencies);
  }
  return zipSync(parts, { level: 0 }).buffer;
}

function cellText(value: unknown): string {
  if (typeof value === 'number') return numberText(value);
  if (!(value instanceof Date)) return String((value as string | boolean | null) ?? '');
  const time = Math.round(value.getTime() / 1000) * 1000;
  if (Number.isNaN(time)) return '#';
  if (time >= FIRST_REAL_DATE) return new Date(time).toISOString().slice(0, 19);
  const minutes = Math.round((time - (time >= MAC_EPOCH ? MAC_EPOCH : SERIAL_EPOCH)) / 60_000);
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
}

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const sheets = await readXlsxFile(prepared(bytes));
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.flatMap((row, at) =>
        row.some((value) => value !== null) ? { line: at + 1, cells: row.map(cellText) } : [],
      ),
    }));
  } catch (error) {
    throw error instanceof FichaError ? error : inputError('results-not-a-table', {});
  }
}

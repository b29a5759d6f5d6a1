// The parts of an xlsx file, checked against their checksums. SheetJS holds all that it reads as
// objects, so a long sheet is cut between rows and given to it a piece at a time.
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js';
import { inputError } from './problems.js';

export const WORKBOOK_LIMITS = {
  maxBytes: 200_000_000,
  maxSharedBytes: 50_000_000,
  maxCells: 20_000_000,
};

/** By path within the file. */
export type Parts = Map<string, Uint8Array>;

const BOOK = 'xl/workbook.xml';
const NAMESPACE = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const SHEET = /^xl\/(?:work|chart|dialog|macro)sheets\/[^/]+\.xml$/i;
const SHARED = /^xl\/(?:workbook|styles|sharedStrings)\.xml$|^xl\/_rels\/workbook\.xml\.rels$/i;
/** Room for the longest tag that is looked for. */
const OVERLAP = 32;
const WINDOW = 2 ** 16;
/** The XML of one row. */
const LONGEST_ROW = 5_000_000;

/** Small programs write workbooks with no namespace, on which SheetJS insists. */
function withNamespace(book: Uint8Array): Uint8Array {
  const xml = new TextDecoder().decode(book);
  if (xml.includes('spreadsheetml/')) return book;
  return new TextEncoder().encode(xml.replace('<workbook', `<workbook xmlns="${NAMESPACE}"`));
}

/** zip.js gives an entry no more room than it declares, so the declared sizes bound memory. */
export async function unpack(bytes: Uint8Array): Promise<{ sheets: Parts; shared: Parts }> {
  const zip = new ZipReader(new Uint8ArrayReader(bytes), {
    checkCrc32: true,
    useWebWorkers: false,
  });
  const files = (await zip.getEntries()).filter((entry) => !entry.directory);
  const sizeOf = (names: RegExp): number =>
    files.reduce((sum, file) => sum + (names.test(file.filename) ? file.uncompressedSize : 0), 0);
  const { maxBytes, maxSharedBytes } = WORKBOOK_LIMITS;
  if (sizeOf(SHARED) > maxSharedBytes || sizeOf(SHARED) + sizeOf(SHEET) > maxBytes)
    throw inputError('workbook-too-large', WORKBOOK_LIMITS);
  const partsOf = async (names: RegExp): Promise<Parts> => {
    const parts: Parts = new Map();
    for (const file of files.filter(({ filename }) => names.test(filename)))
      parts.set(file.filename, await file.getData(new Uint8ArrayWriter()));
    return parts;
  };
  const shared = await partsOf(SHARED);
  const book = shared.get(BOOK);
  if (book) shared.set(BOOK, withNamespace(book));
  return { sheets: await partsOf(SHEET), shared };
}

/** One character to a byte, so that a place in the text is the same place in the bytes. */
const byteText = (bytes: Uint8Array): string => new TextDecoder('latin1').decode(bytes);

/** The place after the first such tag from `from` on, or the end if there is none. */
function after(xml: Uint8Array, tag: RegExp, from: number): number {
  for (let at = from; at < xml.length; at += WINDOW) {
    const found = tag.exec(byteText(xml.subarray(at, at + WINDOW + OVERLAP)));
    if (found) return at + found.index + found[0].length;
  }
  return xml.length;
}

function sheetOf(rows: Uint8Array): Uint8Array {
  const open = new TextEncoder().encode('<worksheet><sheetData>');
  const close = new TextEncoder().encode('</sheetData></worksheet>');
  const sheet = new Uint8Array(open.length + rows.length + close.length);
  sheet.set(open);
  sheet.set(rows, open.length);
  sheet.set(close, open.length + rows.length);
  return sheet;
}

/** A worksheet as smaller ones of about `size` bytes. Stretches of empty cells are passed over. */
export function* piecesOf(xml: Uint8Array, size: number): Generator<Uint8Array> {
  let from = after(xml, /<(?:\w+:)?sheetData(?: [^>]*[^>/]| )?>/, 0);
  if (from === xml.length) return;
  const end = after(xml, /<\/(?:\w+:)?sheetData>/, from);
  if (end === xml.length) throw inputError('results-not-a-table', {});
  const rows = xml.subarray(0, xml.lastIndexOf('<'.charCodeAt(0), end - 1));
  while (from < rows.length) {
    const to = after(rows, /<\/(?:\w+:)?row>|\/>(?=\s*<(?:\w+:)?row\b)/, from + size);
    if (to - from > size + LONGEST_ROW) throw inputError('workbook-too-large', WORKBOOK_LIMITS);
    const piece = rows.subarray(from, to);
    if (after(piece, /<\/(?:\w+:)?(?:v|f|is)>/, 0) < piece.length) yield sheetOf(piece);
    from = to;
  }
}

// The parts of an xlsx file, checked against their checksums. The long ones are never held whole.
import { Uint8ArrayWriter, type FileEntry } from '@zip.js/zip.js';
import { openZip } from '../open-zip.js';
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
const STRINGS = /^xl\/sharedStrings\.xml$/i;
const OUTLINE = /^xl\/(?:workbook|styles)\.xml$|^xl\/_rels\/workbook\.xml\.rels$/i;

/** Small programs write workbooks with no namespace, on which SheetJS insists. */
function withNamespace(book: Uint8Array): Uint8Array {
  const xml = new TextDecoder().decode(book);
  if (xml.includes('spreadsheetml/')) return book;
  return new TextEncoder().encode(xml.replace('<workbook', `<workbook xmlns="${NAMESPACE}"`));
}

/** `outline` has the names of the sheets and the number formats. */
export async function unpack(
  bytes: Uint8Array,
): Promise<{ sheets: FileEntry[]; strings: FileEntry[]; outline: Parts }> {
  const zip = openZip(bytes.length, (from, to) => bytes.subarray(from, to));
  const files = (await zip.getEntries()).filter((entry) => !entry.directory);
  const [sheets, strings, small] = [SHEET, STRINGS, OUTLINE].map((names) =>
    files.filter(({ filename }) => names.test(filename)),
  );
  // zip.js gives an entry no more room than it declares, so the declared sizes bound the work.
  const sizeOf = (some: FileEntry[]): number =>
    some.reduce((sum, file) => sum + file.uncompressedSize, 0);
  const shared = sizeOf(strings) + sizeOf(small);
  const { maxBytes, maxSharedBytes } = WORKBOOK_LIMITS;
  if (shared > maxSharedBytes || shared + sizeOf(sheets) > maxBytes)
    throw inputError('workbook-too-large', WORKBOOK_LIMITS);
  const outline: Parts = new Map();
  for (const file of small) {
    const part = await file.getData(new Uint8ArrayWriter());
    outline.set(file.filename, file.filename === BOOK ? withNamespace(part) : part);
  }
  return { sheets, strings, outline };
}

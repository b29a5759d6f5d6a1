// An xlsx file as sheets. Their rows are kept as JSON text, which is about as small as a CSV.
import { CFB, read, type WorkBook } from '@e965/xlsx';
import type { FileEntry } from '@zip.js/zip.js';
import { FichaError } from '../../base/error.js';
import { stage, type ReportShare } from '../../base/job.js';
import { inputError } from './problems.js';
import { hasContent, MAX_ROWS, type Scan, type Sheet } from './sheet.js';
import { cellWriter, shortened } from './workbook-cells.js';
import { unpack, WORKBOOK_LIMITS, type Parts } from './workbook-parts.js';
import { eachCell, eachSharedText, type XmlCell } from './workbook-xml.js';

const container = CFB as {
  utils: { cfb_new: () => object; cfb_add: (zip: object, path: string, bytes: Uint8Array) => void };
  write: (zip: object, options: { fileType: 'zip'; type: 'array' }) => Uint8Array;
};

/** SheetJS leaves these out of its types: each style's number format, and the text of each format. */
interface Outline extends WorkBook {
  Styles?: { CellXf?: { numFmtId?: number }[] };
  SSF?: Record<number, string | undefined>;
}

const CELLS_IN_BATCH = 10_000;
const STYLES = 'application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml';

/** The workbook, in which each sheet holds only its place among `paths`. */
function readOutline(outline: Parts, paths: string[]): Outline {
  const zip = container.utils.cfb_new();
  const add = (path: string, xml: string): void =>
    container.utils.cfb_add(zip, path, new TextEncoder().encode(xml));
  const styles = [...outline.keys()]
    .filter((path) => /styles/i.test(path))
    .map((path) => `<Override PartName="/${path}" ContentType="${STYLES}"/>`);
  add(
    '[Content_Types].xml',
    `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">${styles.join('')}</Types>`,
  );
  for (const [path, bytes] of outline) container.utils.cfb_add(zip, path, bytes);
  paths.forEach((path, at) =>
    add(path, `<worksheet><sheetData><row><c><v>${at}</v></c></row></sheetData></worksheet>`),
  );
  return read(container.write(zip, { fileType: 'zip', type: 'array' }), {
    type: 'array',
    dense: true,
  });
}

/** What the sheets read so far have come to. */
interface Size {
  cells: number;
  characters: number;
}

async function readRows(
  file: FileEntry,
  textOf: (cell: XmlCell) => string,
  size: Size,
  report?: ReportShare,
): Promise<Omit<Sheet, 'name'>> {
  const stored: string[] = [];
  let batch: [line: number, cells: string[]][] = [];
  let cells: string[] = [];
  let [storedCells, lines] = [size.cells, 0];
  const store = (): void => {
    const text = JSON.stringify(batch);
    size.characters += text.length;
    if (size.cells > WORKBOOK_LIMITS.maxCells || size.characters > WORKBOOK_LIMITS.maxBytes / 2)
      throw inputError('workbook-too-large', WORKBOOK_LIMITS);
    stored.push(text);
    [batch, storedCells] = [[], size.cells];
  };
  const onCell = (cell: XmlCell): void => {
    const text = textOf(cell);
    if (text === '') return;
    while (cells.length < cell.column) cells.push('');
    cells[cell.column] = text;
  };
  const onRowEnd = (line: number): void => {
    size.cells += cells.length;
    if (hasContent(cells)) {
      if (line > MAX_ROWS) throw inputError('results-too-many-rows', { maxRows: MAX_ROWS });
      batch.push([(lines = line), cells]);
    }
    cells = [];
    if (size.cells - storedCells > CELLS_IN_BATCH) store();
  };
  await eachCell(file, onCell, onRowEnd, report);
  store();
  const scan: Scan = (visit) => {
    for (const text of stored) {
      for (const [line, row] of JSON.parse(text) as typeof batch)
        if (visit({ line, cells: row }) === false) return;
    }
  };
  return { lines, scan };
}

async function readSheets(bytes: Uint8Array, report?: ReportShare): Promise<Sheet[]> {
  const { sheets: files, strings, outline } = await unpack(bytes);
  const book = readOutline(
    outline,
    files.map(({ filename }) => filename),
  );
  if (book.SheetNames.length === 0 || files.length < book.SheetNames.length)
    throw inputError('results-not-a-table', {});
  const texts: string[] = [];
  for (const file of strings) await eachSharedText(file, (text) => texts.push(shortened(text)));
  const formats = (book.Styles?.CellXf ?? []).map(({ numFmtId = 0 }) => book.SSF?.[numFmtId] ?? '');
  const textOf = cellWriter(texts, formats, book.Workbook?.WBProps?.date1904 ?? false);
  const size = { cells: 0, characters: 0 };
  const sheets: Sheet[] = [];
  for (const [turn, name] of book.SheetNames.entries()) {
    const own = stage(report, turn / files.length, (turn + 1) / files.length);
    // A chart has no cells.
    const at = book.Sheets[name]['!data']?.[0]?.[0].v;
    if (typeof at !== 'number') sheets.push({ name, lines: 0, scan() {} });
    else sheets.push({ name, ...(await readRows(files[at], textOf, size, own)) });
  }
  return sheets;
}

export async function readWorkbook(bytes: Uint8Array, report?: ReportShare): Promise<Sheet[]> {
  try {
    return await readSheets(bytes, report);
  } catch (error) {
    throw error instanceof FichaError ? error : inputError('results-not-a-table', {});
  }
}

// An xlsx file as sheets. Their rows are kept as JSON text, which is about as small as a CSV.
import { CFB, read, type CellObject, type WorkBook } from '@e965/xlsx';
import { FichaError } from '../../base/error.js';
import { inputError } from './problems.js';
import { hasContent, MAX_ROWS, type Row, type Sheet } from './sheet.js';
import { cellWriter } from './workbook-cells.js';
import { piecesOf, unpack, WORKBOOK_LIMITS, type Parts } from './workbook-parts.js';

const container = CFB as {
  utils: { cfb_new: () => object; cfb_add: (zip: object, path: string, bytes: Uint8Array) => void };
  write: (zip: object, options: { fileType: 'zip'; type: 'array' }) => Uint8Array;
};

/** A piece grows with the shared parts, since those are read again for each. */
const PIECE_BYTES = { least: 2_000_000, most: 12_000_000 };
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

/** Reads a workbook of just these parts. A sheet whose part is absent is left undefined. */
function readParts(parts: Parts): WorkBook {
  const declared = ['styles', 'sharedStrings']
    .filter((name) =>
      [...parts.keys()].some((path) => path.toLowerCase().includes(name.toLowerCase())),
    )
    .map((name) => `<Override PartName="/xl/${name}.xml" ContentType="${TYPE}.${name}+xml"/>`);
  const types = `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">${declared.join('')}</Types>`;
  const zip = container.utils.cfb_new();
  container.utils.cfb_add(zip, '[Content_Types].xml', new TextEncoder().encode(types));
  for (const [path, bytes] of parts) container.utils.cfb_add(zip, path, bytes);
  return read(container.write(zip, { fileType: 'zip', type: 'array' }), {
    type: 'array',
    dense: true,
    sheetStubs: true,
    cellNF: true,
    cellText: false,
    cellHTML: false,
  });
}

/** The name and rows of the one sheet that is among the parts. */
function readPiece(parts: Parts): { name: string; rows: Row[] } {
  const book = readParts(parts);
  const sheet = Object.entries(book.Sheets).at(0);
  if (!sheet) throw inputError('results-not-a-table', {});
  const [name, { '!data': grid = [] }] = sheet as [string, { '!data'?: CellObject[][] }];
  const textOf = cellWriter(book.Workbook?.WBProps?.date1904 ?? false);
  const rows: Row[] = [];
  let size = 0;
  for (const [at, row] of Object.entries(grid)) {
    const width = row.findLastIndex((cell) => textOf(cell) !== '') + 1;
    size += width;
    if (size > WORKBOOK_LIMITS.maxCells) throw inputError('workbook-too-large', WORKBOOK_LIMITS);
    const cells = Array.from(row.slice(0, width), textOf);
    if (hasContent(cells)) rows.push({ line: Number(at) + 1, cells });
  }
  return { name, rows };
}

async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const { sheets, shared } = await unpack(bytes);
  const names = readParts(shared).SheetNames;
  if (names.length === 0 || sheets.size < names.length) throw inputError('results-not-a-table', {});
  const sharedBytes = [...shared.values()].reduce((sum, { length }) => sum + length, 0);
  const size = Math.min(Math.max(PIECE_BYTES.least, 2 * sharedBytes), PIECE_BYTES.most);
  const stored = new Map(names.map((name) => [name, [] as string[]]));
  let [cells, characters] = [0, 0];
  for (const [path, xml] of sheets) {
    let last = 0;
    for (const piece of piecesOf(xml, size)) {
      const { name, rows } = readPiece(new Map([...shared, [path, piece]]));
      // Rows need not carry their numbers, and then each piece counts from 1.
      const shift = rows.length > 0 && rows[0].line <= last ? last : 0;
      for (const row of rows) {
        last = row.line += shift;
        cells += row.cells.length;
      }
      if (last > MAX_ROWS) throw inputError('results-too-many-rows', { maxRows: MAX_ROWS });
      const text = JSON.stringify(rows.map(({ line, cells }) => [line, cells]));
      characters += text.length;
      if (cells > WORKBOOK_LIMITS.maxCells || characters > WORKBOOK_LIMITS.maxBytes / 2)
        throw inputError('workbook-too-large', WORKBOOK_LIMITS);
      stored.get(name)?.push(text);
    }
  }
  return [...stored].map(([name, texts]) => ({
    name,
    scan(visit) {
      for (const text of texts) {
        for (const [line, cells] of JSON.parse(text) as [number, string[]][])
          if (visit({ line, cells }) === false) return;
      }
    },
  }));
}

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    return await readSheets(bytes);
  } catch (error) {
    throw error instanceof FichaError ? error : inputError('results-not-a-table', {});
  }
}

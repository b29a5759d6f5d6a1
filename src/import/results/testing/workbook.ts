import { strToU8, zipSync } from 'fflate';

/** A text, a number, nothing, or a cell's own attributes and content as XML. */
export type Cell = string | number | null | [attributes: string, content: string];

const FORMATS = [
  'dd/mm/yyyy',
  '[h]:mm',
  '&quot;R$&quot;\\ #,##0.00',
  '[$€-407]\\ #,##0.00',
  '[$-416]0.00',
];
export const [DATE, DURATION, REAIS, EUROS, BRAZILIAN] = FORMATS.map(
  (_, at) =>
    (value: number): Cell => [`s="${at + 1}"`, `<v>${value}</v>`],
);

function cellXml(cell: Cell, address: string): string {
  if (cell === null) return '';
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  if (typeof cell === 'string')
    return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  return `<c r="${address}" ${cell[0]}>${cell[1]}</c>`;
}

const rowXml = (cells: Cell[], at: number): string =>
  `<row r="${at + 1}">${cells.map((cell, column) => cellXml(cell, String.fromCharCode(65 + column) + (at + 1))).join('')}</row>`;

/** An xlsx file of these sheets, each given as rows or as the XML of its rows. */
export function workbook(sheets: Record<string, Cell[][] | string>): Uint8Array {
  const base = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const each = (xmlOf: (id: number, name: string) => string): string =>
    Object.keys(sheets)
      .map((name, at) => xmlOf(at + 1, name))
      .join('');
  const parts: Record<string, string> = {
    'xl/workbook.xml': `<workbook xmlns:r="${base}"><sheets>${each((id, name) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((id) => `<Relationship Id="r${id}" Type="${base}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
    'xl/styles.xml':
      `<styleSheet><numFmts>${FORMATS.map((code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${code}"/>`).join('')}</numFmts>` +
      `<cellXfs><xf numFmtId="0"/>${FORMATS.map((_, at) => `<xf numFmtId="${164 + at}"/>`).join('')}</cellXfs></styleSheet>`,
  };
  Object.values(sheets).forEach((rows, at) => {
    const xml = typeof rows === 'string' ? rows : rows.map(rowXml).join('');
    parts[`xl/worksheets/sheet${at + 1}.xml`] =
      `<worksheet><sheetData>${xml}</sheetData></worksheet>`;
  });
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
  );
}

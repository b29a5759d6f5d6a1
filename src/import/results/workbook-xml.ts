// The shared texts and the cells of an xlsx file (ECMA-376, part 1, 18.3 and 18.4), as they are unzipped.
// SheetJS would hold them all as objects, and take four times as long.
import type { FileEntry } from '@zip.js/zip.js';
import { decode, Parser } from 'saxen';
import type { ReportShare } from '../../base/job.js';
import { inputError } from './problems.js';
import { MAX_COLUMNS } from './sheet.js';
import { WORKBOOK_LIMITS } from './workbook-parts.js';

/** Of the XML from one closing tag to the next. */
const LONGEST_ELEMENT = 5_000_000;

export interface XmlCell {
  /** From 0. */
  column: number;
  /** `n` for a number, `s` for a shared text's number, and so on. */
  type: string;
  style: number;
  /** Undefined where it has none. */
  value: string | undefined;
  hasFormula: boolean;
}

interface Visitor {
  open(name: string, attributes: () => Record<string, string | undefined>): void;
  /** `text` is that of the values, or runs of text, since the last `c` or `si` opened. */
  close(name: string, text: string | undefined): void;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Characters that XML cannot hold are written as _x000D_. */
const unescape = (text: string): string =>
  text.includes('_x')
    ? text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) =>
        String.fromCharCode(parseInt(code, 16)),
      )
    : text;

async function walk(file: FileEntry, visitor: Visitor, report?: ReportShare): Promise<void> {
  let text: string | undefined;
  let [inText, inPhonetics, unclosed] = [false, false, 0];
  const parser = new Parser()
    .on('openTag', (tag, attributes) => {
      const name = localName(tag);
      if (name === 'c' || name === 'si') text = undefined;
      else if (name === 'rPh') inPhonetics = true;
      inText = (name === 'v' || name === 't') && !inPhonetics;
      if (inText) text ??= '';
      else visitor.open(name, attributes);
    })
    .on('text', (more) => inText && (text += unescape(decode(more))))
    .on('cdata', (more) => inText && (text += more))
    .on('closeTag', (tag) => {
      const name = localName(tag);
      if (name === 'rPh') inPhonetics = false;
      else if (!inText) visitor.close(name, text);
      inText = false;
      unclosed = 0;
    });
  const decoder = new TextDecoder();
  let read = 0;
  await file.getData(
    new WritableStream<Uint8Array>({
      write(bytes) {
        if ((unclosed += bytes.length) > LONGEST_ELEMENT)
          throw inputError('workbook-too-large', WORKBOOK_LIMITS);
        parser.write(decoder.decode(bytes, { stream: true }));
        report?.((read += bytes.length) / file.uncompressedSize);
      },
    }),
  );
  parser.end();
}

export function eachSharedText(file: FileEntry, visit: (text: string) => void): Promise<void> {
  return walk(file, { open() {}, close: (name, text = '') => name === 'si' && visit(text) });
}

/** From an address such as AB12. */
function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; address.charCodeAt(at) >= 65; at++)
    column = 26 * column + (address.charCodeAt(at) & 31);
  return column - 1;
}

/** A row or cell that does not give its place follows the last. `onCell` is lent one object again and again. */
export function eachCell(
  file: FileEntry,
  onCell: (cell: XmlCell) => void,
  onRowEnd: (line: number) => void,
  report?: ReportShare,
): Promise<void> {
  const cell: XmlCell = { column: -1, type: 'n', style: 0, value: undefined, hasFormula: false };
  let [line, inRow] = [0, false];
  return walk(
    file,
    {
      open(name, attributes) {
        if (name === 'c') {
          const { r: address, t: type = 'n', s: style = 0 } = attributes();
          cell.column = address ? columnOf(address) : cell.column + 1;
          cell.type = type;
          cell.style = Number(style);
          cell.hasFormula = false;
        } else if (name === 'f') cell.hasFormula = true;
        else if (name === 'row') {
          line = Number(attributes().r ?? line + 1);
          cell.column = -1;
          inRow = true;
        }
      },
      close(name, text) {
        if (!inRow) return;
        if (name === 'c') {
          if (cell.column < 0 || cell.column >= MAX_COLUMNS)
            throw inputError('results-not-a-table', {});
          cell.value = text;
          onCell(cell);
        } else if (name === 'row') {
          inRow = false;
          onRowEnd(line);
        }
      },
    },
    report,
  );
}

// A paste may hold several tables. Each starts at a row of headings, or at a title like "Prizes".
import { rowOf, SEPARATORS, splitRows, type Separator } from './cells.js';
import {
  hasHeadingWord,
  kindOfTitle,
  readHeader,
  roleOf,
  splitHeadings,
  type Role,
} from './headings.js';
import type { Line } from './lines.js';
import { inputError, type TableKind } from './problems.js';

export interface Header {
  text: string;
  headings: string[];
  roles: (Role | undefined)[];
  /** Without one, the rows are still to show theirs. */
  separator?: Separator;
}

export interface Section {
  /** What its title or its headings say that it holds. */
  kinds: TableKind[];
  title?: string;
  header?: Header;
  /** The numbers of the lines that hold those two. */
  headLines: number[];
  lines: Line[];
}

const MAX_TABLES = 1000;
const LONGEST_HEADER = 1000;
const INLINE_TITLE = /^([^:\t]{1,60}):\s+(?=\D{0,4}\d[^ ;/]{0,20}[ ;/].{0,12}\d)/;
const FIRST_PRIZE = /^(?:1st|1[º°o])(?: place| lugar)?\W{1,4}(?:R?[$€£] ?[\d.,]+k?|[\d.,]+%)$/i;
const PAID = /\d (?:paid|pagos|premiados)$/;

const hasNumbers = ({ lines }: Section): boolean => lines.some(({ text }) => /\d/.test(text));

function headerOf(line: Line): Header | undefined {
  const { text } = line;
  for (const separator of SEPARATORS) {
    const isSentence = separator[0] === ',' && /, .*(?:\d|[.!?]$)|\d.*, /.test(text);
    if (!text.includes(separator) || isSentence) continue;
    const [{ cells }] = splitRows([{ ...line, text: text.replaceAll('"', '') }], separator);
    const roles = readHeader(cells);
    if (roles) return { text, headings: cells, roles, separator };
  }
  const headings = splitHeadings(rowOf(line, [text]).text);
  const roles = headings && readHeader(headings);
  return roles && { text, headings, roles };
}

/** Headings that were copied one to a line. */
function stackedHeader(lines: Line[], start: number): Header | undefined {
  const headings: string[] = [];
  for (const { text } of lines.slice(start, start + 12)) {
    if (/\d/.test(text) || !roleOf(text)) break;
    headings.push(text.trim());
  }
  // A first player called Nick is no second column of names.
  const roles = headings.map(roleOf);
  if (roles.lastIndexOf('name') > roles.indexOf('name'))
    headings.length = roles.lastIndexOf('name');
  if (headings.length < 2 || (headings.length === 2 && roles[1] === 'name')) return undefined;
  return { text: headings.join(' '), headings, roles: headings.map(roleOf) };
}

function headedBy(header: Header, lines: Line[]): Section {
  const kinds = (['stacks', 'prizes'] as const).filter((kind) => header.roles.includes(kind));
  return { kinds, header, headLines: lines.map(({ line }) => line), lines: [] };
}

/** The section that starts at this line, if one does. */
function sectionAt(lines: Line[], at: number, above: Section): Section | undefined {
  const line = lines[at];
  const { text } = line;
  const inline = INLINE_TITLE.exec(text);
  const listed = inline && (PAID.test(inline[1]) ? 'prizes' : kindOfTitle(inline[1]));
  if (inline && listed) {
    const rest = { ...line, text: text.slice(inline[0].length) };
    return { kinds: [listed], title: inline[1], headLines: [], lines: [rest] };
  }
  // Below a player, "1st $500" needs no title to be a prize.
  const isFirstPrize = FIRST_PRIZE.test(text) && !above.kinds.includes('prizes');
  if (isFirstPrize && /^\p{L}\D*\d/u.test(above.lines.at(-1)?.text ?? ''))
    return { kinds: ['prizes'], headLines: [], lines: [line] };
  if (text.length > LONGEST_HEADER || /^[^(]*\d[.,]?\d\d/.test(text)) return undefined;
  if (!hasHeadingWord(text)) return undefined;

  const stacked = stackedHeader(lines, at);
  if (stacked) return headedBy(stacked, lines.slice(at, at + stacked.headings.length));
  const kind = kindOfTitle(text);
  const header = headerOf(line);
  if (kind && !header?.separator) {
    return { kinds: [kind], title: text, headLines: [line.line], lines: [] };
  }
  if (!header) return undefined;
  // Among the rows, one known word does not make a header: "Nick;busted" is a player.
  const section = headedBy(header, [line]);
  const isWeak = section.kinds.length === 0 && header.roles.filter(Boolean).length < 2;
  if (!isWeak || line.afterGap) return section;
  const last = above.lines.at(-1)?.text;
  const isAmongRows =
    last === undefined ? above.header : /\d/.test(last) && last.includes(header.separator ?? ' ');
  return isAmongRows ? undefined : section;
}

export function splitSections(lines: Line[]): Section[] {
  const sections: Section[] = [{ kinds: [], headLines: [], lines: [] }];
  for (let at = 0; at < lines.length; at++) {
    const above = sections[sections.length - 1];
    const section = sectionAt(lines, at, above);
    if (!section) {
      above.lines.push(lines[at]);
      continue;
    }
    at += Math.max(0, section.headLines.length - 1);
    if (above.title && section.header && above.lines.length === 0) {
      if (section.kinds.length === 0) section.kinds = above.kinds;
      section.headLines.push(...above.headLines);
      section.title = above.title;
    }
    if (sections.push(section) > MAX_TABLES + 1)
      throw inputError('table-too-many-headers', { max: MAX_TABLES });
  }
  return sections.filter(hasNumbers);
}

/** Those headed as `kind`. Failing that, with `orUnnamed`, the table whose header does not say. */
export function sectionsOf(sections: Section[], kind: TableKind, orUnnamed: boolean): Section[] {
  const named = sections.filter(({ kinds }) => kinds.includes(kind));
  if (named.length > 0 || !orUnnamed) return named;
  const unnamed = sections.filter(({ kinds }) => kinds.length === 0);
  const model = unnamed.find(({ header }) => header)?.header?.text;
  return unnamed.filter(({ header }) => header?.text === model);
}

// A section as rows under headings, whether it came in cells, in plain lines or one cell to a line.
import { MAX_ENTRANTS } from '../../tournament/limits.js';
import { sum } from '../../tournament/prizes/prizes.js';
import { inputError as tournamentError } from '../../tournament/problems.js';
import { findSeparator, GAP, splitRows, type Row, type Separator } from './cells.js';
import type { Role } from './headings.js';
import { LONGEST_ROW } from './pieces.js';
import { inputError, type TableKind } from './problems.js';
import { isCharge, isProse, isStatistic, isSummary, isTotal, namesEvent } from './remarks.js';
import { cutByHeadings, joinStackedCells, turnUpright, unfold } from './reshape.js';
import type { Header, Section } from './sections.js';

export interface Table {
  /** Empty, as are the roles, if no header fits the rows. */
  headings: string[];
  roles: (Role | undefined)[];
  /** The title or the header over it, which may give a unit. */
  caption: string;
  rows: Row[];
  totals: Row[];
  /** Whether each cell keeps to its column. */
  hasColumns: boolean;
  separator?: Separator;
}

/** Room for a name and a stack on lines of their own, and for titles and totals. */
const MAX_ROWS = 2 * MAX_ENTRANTS + 1000;
const SEAT_LINE = /^(?:seat|assento|lugar) \d+:/i;
const HAND_ACTION = /^\*\*\*? ?\w|^dealt to | posts? (?:the|small|big|ante)/i;

/** Of a hand history, only the seats above the first action. */
function withoutActions(section: Section): Section {
  const { lines } = section;
  const first = lines.findIndex(({ text }) => SEAT_LINE.test(text));
  const end = lines.findIndex(({ text }, at) => at > first && HAND_ACTION.test(text));
  if (first < 0 || end < 0) return section;
  return { ...section, lines: lines.slice(first, end).filter(({ text }) => SEAT_LINE.test(text)) };
}

/** Without the lines of text that stand apart from a table of cells: above it, or below a gap. */
function withoutMargins(rows: Row[], isHeaded: boolean): Row[] {
  const first = rows.findIndex(({ single }) => !single);
  const last = rows.findLastIndex(({ single }) => !single);
  const isWide = rows[first].cells.length > 2;
  const below = rows.slice(last + 1);
  const isApart = below[0]?.afterGap && (below.length > 1 || isProse(below[0].text));
  return rows.slice(isWide && !isHeaded ? first : 0, isApart && isHeaded ? last + 1 : undefined);
}

function splitSection({ header, lines }: Section): { rows: Row[]; separator?: Separator } {
  const given = header?.separator;
  // A header may have spaces after its commas where the rows have none.
  const mark = given === ', ' && !lines.some(({ text }) => text.includes(given)) ? ',' : given;
  const fits = mark !== undefined && lines.some(({ text }) => text.includes(mark));
  const separator = fits ? mark : findSeparator(lines);
  return { rows: splitRows(lines, separator, fits ? header?.text : undefined), separator };
}

/** The section's rows, each with one player or one tier, and the header that goes with them. */
function shapeSection(section: Section): { rows: Row[]; header?: Header; separator?: Separator } {
  const { header } = section;
  const { rows, separator } = splitSection(withoutActions(section));
  const stacked = joinStackedCells(rows);
  if (stacked) {
    return {
      rows: stacked,
      header: header?.roles.length === stacked[0].cells.length ? header : undefined,
    };
  }
  const reshaped = header ? unfold(rows, header) : { rows: turnUpright(rows) ?? rows };
  return { rows, header, separator, ...reshaped };
}

function readTable(section: Section, kind: TableKind): Table {
  const { rows: all, header, separator } = shapeSection(section);
  // Under a header, a row that fills the columns is a player even if called "Ante".
  const labelOf = (row: Row): string => (header && row.cells.find(Boolean)) || row.text;
  // A CSV file's title may have been cut at a comma: "$10,000 GTD".
  const isCutTitle = (row: Row): boolean =>
    separator === ',' && row === all[0] && namesEvent(row.text);
  const isRemark = (row: Row): boolean =>
    isCharge(labelOf(row), kind) ||
    (header && !row.single ? isStatistic(labelOf(row)) : isSummary(row.text) || isCutTitle(row));
  const remarks = new Set(all.filter(isRemark));
  let rows = all.filter((row) => !remarks.has(row));
  const inCells = rows.filter(({ single }) => !single);
  const isCut = header && inCells.length === 0 ? cutByHeadings(rows, header) : undefined;
  if (inCells.length > 0) rows = withoutMargins(rows, header !== undefined);

  const loose = rows.filter(
    ({ cells, text }) => cells.length === 1 && /\d/.test(text) && !isProse(text),
  );
  const widths = new Set(inCells.map(({ cells }) => cells.length));
  const isRagged = loose.length > 0 || (separator === GAP && widths.size > 1);
  const isHeaded = header !== undefined && inCells.length >= loose.length;
  const hasColumns = isCut !== undefined || (inCells.length > 0 && (isHeaded || !isRagged));
  return {
    headings: (hasColumns && header?.headings) || [],
    roles: (hasColumns && header?.roles) || [],
    caption: header?.headings[header.roles.indexOf(kind)] ?? section.title ?? '',
    rows: isCut ?? rows,
    totals: [...remarks].filter((row) => isTotal(labelOf(row))),
    hasColumns,
    separator,
  };
}

export function readTables(sections: Section[], kind: TableKind): Table[] {
  if (sum(sections.map(({ lines }) => lines.length)) > MAX_ROWS) {
    throw tournamentError('list-too-long', { field: kind, max: MAX_ENTRANTS });
  }
  return sections.map((section) => readTable(section, kind));
}

/** A row as one line of text, with a tab where a cell ends, and without a bullet or bold marks. */
export function lineOf({ cells, line, text }: Row): string {
  if (text.length > LONGEST_ROW)
    throw inputError('table-line-too-long', { line, maxLength: LONGEST_ROW });
  return cells
    .filter(Boolean)
    .join('\t')
    .replace(/^(?:[-*•>–]|#{1,3}) /, '')
    .replace(/\*\*?(?=\D)|(?<!\d)\*|\*$/g, '');
}

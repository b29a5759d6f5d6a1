// A paste may hold several tables, with titles, totals and notes around them.
import { plainWords, readHeader, type Role } from './headings.js';
import type { TableKind } from './problems.js';
import type { Row } from './rows.js';

/** The rows under one header, or above the first. */
export interface Section {
  header?: Row;
  roles: (Role | undefined)[];
  rows: Row[];
}

const TOTAL =
  /^((grand |sub ?)?totals?|totais|sum|soma|total (geral|chips|de fichas|prizes|prize pool)|prize pool|premiacao total|average( stack)?|(stack )?medi[ao])$/;

/** What a lobby says of the tournament, each with a number that is nobody's stack or prize. */
const LOBBY =
  /^(level|nivel|blinds|(bb )?antes?|buy ?in|entries|entrants|entradas|inscritos|(players|jogadores)( (left|remaining|restantes))?|remaining|restam|restantes|(places )?paid|avg( stack)?|(starting|largest|smallest) stack|stack inicial|(maior|menor) stack)$/;
const TABLE_NUMBER = /^(table|mesa) #?\d{1,3}:?$/i;

const UNIT = /\d ?(mil\S*|bbs|chips|fichas|each|cada|usd|brl|eur|gbp)$/i;

/** Whether its last word has a digit, as a row's would and a sentence's or a title's would not. */
const endsInNumber = ({ text }: Row): boolean =>
  /\d/.test(text.slice(text.lastIndexOf(' ') + 1)) && !/[.:!]$/.test(text);

/** Whether the header gives columns, and is not just a word over a list. */
export const hasColumns = ({ header }: Section): boolean => header?.single === false;

/** Under a header of columns, a row that fills them is a player even if called "Ante". */
function isSummary({ text, single }: Row, section: Section): boolean {
  const label = plainWords(text.slice(0, 50).split(/(?:R|US)?[$€£]| [(-]?\d/, 1)[0]);
  if (TOTAL.test(label)) return true;
  return (single || !hasColumns(section)) && (LOBBY.test(label) || TABLE_NUMBER.test(text));
}

function blocksOf(rows: Row[]): Row[][] {
  const blocks: Row[][] = [];
  for (const row of rows) {
    if (row.afterGap || blocks.length === 0) blocks.push([row]);
    else blocks[blocks.length - 1].push(row);
  }
  return blocks;
}

/** Sentences set apart from the table, or lines of text that are in none of its columns. */
function isNote(block: Row[], section: Section, next?: Section): boolean {
  if (!block[0].afterGap || !block.every(({ single }) => single)) return false;
  const last = block[block.length - 1];
  if (/ .* .*[.:!]$/.test(last.text.slice(-100))) return true;
  if (!hasColumns(section)) return false;
  const isTitle = last === section.rows.at(-1) && next?.header?.afterGap === false;
  return block.length === 1 ? isTitle : !block.slice(0, 2).some(endsInNumber);
}

/** Without a header, a line above the table is a title only if it cannot be a row gone wrong. */
function dropTitles(rows: Row[]): Row[] {
  const isTitle = (row: Row, next?: Row): boolean => {
    if (!/(^|[ :=(])\P{L}*\d/u.test(row.text.slice(0, 500)) && !endsInNumber(row)) return true;
    const standsApart = next !== undefined && (next.afterGap || !next.single);
    return row.single && standsApart && /^\p{L}.*\p{L}{3}$/u.test(row.text) && !UNIT.test(row.text);
  };
  const start = rows.findIndex((row, at) => !isTitle(row, rows[at + 1]));
  return start < 0 ? [] : rows.slice(start);
}

/** The tables in `rows`, holding only the rows that must be read. */
export function splitSections(rows: Row[]): Section[] {
  const sections: Section[] = [{ roles: [], rows: [] }];
  for (const row of rows) {
    const roles = readHeader(row.cells);
    if (roles) sections.push({ header: row, roles, rows: [] });
    else sections[sections.length - 1].rows.push(row);
  }
  return sections
    .map((section, at) => {
      const kept = blocksOf(section.rows)
        .filter((block) => !isNote(block, section, sections[at + 1]))
        .flat()
        .filter((row) => !isSummary(row, section));
      return { ...section, rows: hasColumns(section) ? kept : dropTitles(kept) };
    })
    .filter((section) => section.rows.length > 0);
}

/** Those headed as `kind`. Failing that, with `orUnnamed`, the table whose header does not say. */
export function sectionsOf(sections: Section[], kind: TableKind, orUnnamed: boolean): Section[] {
  const named = sections.filter(({ roles }) => roles.includes(kind));
  if (named.length > 0 || !orUnnamed) return named;
  const unnamed = sections.filter(
    ({ roles }) => !roles.includes('stacks') && !roles.includes('prizes'),
  );
  const model = unnamed.find(({ header }) => header)?.header?.text;
  return unnamed.filter(({ header }) => header?.text === model);
}

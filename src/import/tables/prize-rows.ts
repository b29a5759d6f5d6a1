import { readQuantity, type Quantity } from '../../base/amounts.js';
import type { Warning } from '../../base/error.js';
import { splitList } from '../../base/lists.js';
import { parseTier, type Tier } from '../../tournament/prizes/prizes.js';
import { amountAt, amountColumn, isNumbering, isTabular, sampleColumns } from './columns.js';
import { unitOf } from './headings.js';
import { isCounted, lastAmount, listOf, LONGEST_LINE } from './lines.js';
import { readPlaces, splitPlaces, type Places } from './places.js';
import { inputError } from './problems.js';
import type { Row } from './rows.js';
import { hasColumns, type Section } from './sections.js';

const TYPED_TIER = /^\d+ ?[x×*] ?\S|^\d+([-–]\d+)?[:=]\S/;

function unreadable({ line, text }: Row): never {
  throw inputError('table-row-unreadable', { kind: 'prizes', line, token: text });
}

/** What follows the places: an amount, perhaps after a name or before "each" or its percentage. */
function prizeIn(rest: string): Quantity | undefined {
  const text = rest.replace(/ (?:each|cada)$/i, '').replace(/ \([\d.,]+ ?%\)$/, '');
  const found = lastAmount(text);
  return (
    readQuantity(text) ?? (found && !/(^| )\P{L}*\d/u.test(found.before) ? found.amount : undefined)
  );
}

function readLine(row: Row): Tier {
  const { line, text: token } = row;
  if (token.length > LONGEST_LINE) unreadable(row);
  const places = splitPlaces(token.replace(/^[-*•] /, ''));
  const prize = places ? prizeIn(places.rest) : readQuantity(token);
  if (prize) return { from: places?.from, count: places?.count ?? 1, prize, token, line };
  return TYPED_TIER.test(token) ? { ...parseTier(token), line } : unreadable(row);
}

function readLines({ rows, header }: Section): Tier[] {
  const areAmounts = !isCounted(rows) && rows.every(({ text }) => readQuantity(text));
  const tiers = rows.map((row): Tier => {
    const prize = areAmounts && readQuantity(row.text);
    return prize ? { count: 1, prize, token: row.text, line: row.line } : readLine(row);
  });
  if (unitOf(header?.text) === '%') for (const { prize } of tiers) prize.unit ??= '%';
  return tiers;
}

/** The headed one, or else one with ranges or ordinals, or else one that counts from 1. */
function placeColumn(section: Section, prizeColumn: number): number {
  const headed = hasColumns(section) ? section.roles.indexOf('place') : -1;
  if (headed >= 0 || section.roles.includes('stacks')) return headed;
  const columns = sampleColumns(section).map((cells, at) => (at === prizeColumn ? [] : cells));
  const marked = columns.findIndex((cells) =>
    cells.some((cell) => readPlaces(cell) && !readQuantity(cell)),
  );
  return marked >= 0 ? marked : columns.findIndex(isNumbering);
}

function readCells(section: Section, typed: string | undefined, warnings: Warning[]): Tier[] {
  const column = amountColumn(section, 'prizes', typed, warnings);
  const first = placeColumn(section, column);
  const last = section.roles.indexOf('lastPlace');
  const besideStacks = section.roles.includes('stacks');
  const placesOf = (row: Row): Partial<Places> => {
    if (first < 0) return {};
    const places = readPlaces(row.cells[first] ?? '') ?? unreadable(row);
    if (!row.cells[last]) return places;
    const end = readPlaces(row.cells[last]) ?? unreadable(row);
    return { from: places.from, count: end.from - places.from + 1 };
  };
  return section.rows.map((row) => {
    const isUnpaid = besideStacks && /^[-–—]?$/.test(row.cells[column] ?? '');
    const prize = isUnpaid ? { value: 0 } : amountAt(row, column, section, 'prizes');
    return { count: 1, ...placesOf(row), prize, token: row.text, line: row.line };
  });
}

/** A table that is one line, typed as the prizes option would be. */
function typedList(section: Section): string[] | undefined {
  const { rows } = section;
  if (hasColumns(section) || rows.length > 1) return undefined;
  const [{ text, cells, single }] = rows;
  if (/^1 (\D+ )?\S+$/.test(text)) return undefined;
  if (!/\d[x×*:=]\d/.test(text)) return listOf(rows, 'prizes');
  return single ? splitList([text], 'prizes') : cells.filter(Boolean);
}

export function readPrizeRows(
  section: Section,
  column: string | undefined,
  warnings: Warning[],
): Tier[] {
  const list = typedList(section);
  if (list) return list.map((item) => ({ ...parseTier(item), line: section.rows[0].line }));
  return isTabular(section) ? readCells(section, column, warnings) : readLines(section);
}

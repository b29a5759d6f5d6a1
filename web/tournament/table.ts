// The table that the tournament pages share, as inputs: lists hold one item to a line.
import { readQuantity } from '../../src/base/amounts.js';
import type { Paste } from '../../src/calculators/shared/paste.js';
import type { Locale } from '../../src/i18n/locale.js';
import { groupPrizes, splitTier } from '../../src/tournament/prizes/tiers.js';
import { positionOf as positionOfSeat, seatAt } from '../../src/tournament/table/positions.js';
import type { Inputs } from '../app/address.js';
import { linesOf } from '../page/inputs.js';

export const TABLE_NAMES = [
  ...['stacks', 'names'],
  ...['structure', 'prizes', 'percents', 'pool', 'field', 'seats', 'seatValue'],
];
export const FIELD_NAMES = ['others', 'playersLeft', 'averageStack', 'spread'];
export const BOUNTY_NAMES = ['bounties', 'progressive', 'averageBounty', 'mystery'];
export const BLIND_NAMES = ['blinds', 'ante', 'bbAnte', 'anteFirst'];

export const SHARES = {
  key: 'tournament',
  names: [...TABLE_NAMES, ...FIELD_NAMES, ...BOUNTY_NAMES, ...BLIND_NAMES, 'hero', 'villain'],
};

/** Lines as an input, which is empty if they all are. */
export const fromLines = (lines: string[]): string => lines.join('\n').replace(/\n+$/, '');

/** A stack and a name for each row. There are never fewer than two. */
export function playersOf(inputs: Inputs): { stacks: string[]; names: string[] } {
  const [typed, named] = [linesOf(inputs.stacks), linesOf(inputs.names)];
  const length = Math.max(2, typed.length, named.length);
  return {
    stacks: Array.from({ length }, (_, at) => typed[at] ?? ''),
    names: Array.from({ length }, (_, at) => named[at] ?? ''),
  };
}

/** What the commands call a player who has no name. */
export const letterOf = (at: number, count: number): string =>
  count <= 26 ? String.fromCharCode(65 + at) : `#${at + 1}`;

export const MOST_SEATS = 10;

/** The position of a seat, counted from 0 in preflop order. A list too long for a table has only blinds. */
export const positionOf = (at: number, count: number): string =>
  count <= MOST_SEATS || count - at <= 2 ? positionOfSeat(at + 1, count) : `#${at + 1}`;

/** The number, from 1, of a seat that is given as one or by its position. Others stay as they are. */
export const seatNumber = (token: string, count: number): string =>
  `${seatAt(token, count) ?? token}`;

/** The last three seats are kept by position, so that they stay put when players are added. */
export const seatToken = (seat: number, count: number): string =>
  seat <= count && count - seat < 3 ? positionOfSeat(seat, count).toLowerCase() : `${seat}`;

/** A row of prizes: "100", or "6x100" for six places that pay the same. */
export function splitRow(row: string): { count: string; amount: string } {
  const tier = splitTier(row);
  return tier && !tier.from
    ? { count: `${tier.count}`, amount: tier.prize }
    : { count: '', amount: row };
}

export const isBlank = (text: string): boolean => text.trim() === '';

/** With semicolons, a comma or a space in an item can never be taken for the end of it. */
const asList = (items: string[]): string => `${items.join(';')};`;

/** The rows of prizes as the commands read them, down to the last that is filled in. */
export function prizeRows({ structure, prizes, percents }: Inputs): string[] {
  const inPercent = structure === 'percent';
  if (structure && !inPercent) return [];
  const rows = linesOf(inPercent ? percents : prizes).map((row) => row.trim());
  const filled = rows.slice(0, rows.findLastIndex((row) => splitRow(row).amount !== '') + 1);
  return inPercent ? filled.map((row) => row.replace(/\d$/, '$&%')) : filled;
}

function askPrizes(inputs: Inputs): Inputs {
  const { structure = '', seats = '', chips } = inputs;
  const named = ['', 'percent', 'satellite'].includes(structure) ? undefined : structure;
  const rows = prizeRows(inputs);
  // Places that pay nothing fill the list up to two. One item would be split on its commas, and none
  // would be taken for a game in chips.
  const listed = asList([...rows, '0', '0'].slice(0, Math.max(2, rows.length)));
  return {
    structure: named,
    prizes: chips || named || !isBlank(seats) ? undefined : listed,
    percents: undefined,
  };
}

/** The table as options. Where seats matter every row counts, and elsewhere an empty one is no player. */
export function askTable(inputs: Inputs, seated = false): Inputs {
  const { stacks, names } = playersOf(inputs);
  const all = [...stacks.keys()];
  const filled = all.filter((at) => !isBlank(stacks[at] + names[at]));
  const rows = seated || filled.length < 2 ? all : filled;
  const nameOf = seated ? positionOf : letterOf;
  return {
    ...inputs,
    ...askPrizes(inputs),
    stacks: filled.length > 0 ? asList(rows.map((at) => stacks[at])) : undefined,
    names: rows.map((at) => names[at].trim() || nameOf(at, all.length)).join('\n'),
  };
}

/** An amount as a user would type it, in a way that reads back the same. */
function typedAmount(value: number, { number }: Locale): string {
  if (`${value}`.includes('e')) return `${value}`;
  const decimals = `${value}`.split('.')[1]?.length ?? 0;
  return number(value, decimals === 1 || decimals === 3 ? decimals + 1 : decimals);
}

/** A plain amount in full, as "4,200,000" for "4.2M". Any other text is left as it is. */
export function asRead(text: string, locale: Locale): string {
  const read = readQuantity(text);
  return read && !read.unit && !read.currency ? typedAmount(read.value, locale) : text;
}

/** Rows of prizes as inputs, in the list that suits them. */
export function prizeInputs(rows: string[]): Inputs {
  return rows.every((row) => row.endsWith('%'))
    ? { structure: 'percent', percents: rows.map((row) => row.slice(0, -1)).join('\n') }
    : { structure: '', prizes: rows.join('\n') };
}

/** The inputs that hold a table that was read from a paste or a file. */
export function filledFrom(table: Paste, locale: Locale): Inputs {
  const { stacks, names = [], prizes, warnings } = table;
  const unit = warnings.some(({ code }) => code === 'prizes-in-percent') ? '%' : '';
  const rows = groupPrizes(prizes ?? []).map(
    ({ prize, count }) => (count > 1 ? `${count}x` : '') + typedAmount(prize, locale) + unit,
  );
  return {
    ...(stacks && {
      stacks: stacks.map((stack) => typedAmount(stack, locale)).join('\n'),
      names: fromLines(
        names.map((name, at) =>
          name === letterOf(at, names.length) ? '' : name.replace(/\s+/g, ' '),
        ),
      ),
    }),
    ...(prizes && prizeInputs(rows)),
  };
}

/** Whether a stack or a prize is to blame, when its list has been refused. */
export const isNoAmount = (text: string): boolean => !((readQuantity(text)?.value ?? -1) >= 0);

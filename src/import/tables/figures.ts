// What the readers of stacks and of prizes both do with the numbers of a row.
import { readings, readQuantity, type Quantity } from '../../base/amounts.js';
import type { Row } from './cells.js';
import { suffixOf } from './headings.js';
import type { Ledger } from './ledger.js';
import type { Figure, Piece } from './piece.js';
import { inputError, type TableKind } from './problems.js';

const LONGEST_TOKEN = 200;
const MOST_READINGS = 5;

/** Words beside an amount that change nothing. */
const FILLER =
  /^(?:in|chips?|fichas?|is|sitting|of|hand|aqui|here|btn|sb|bb|utg\S*|mp|lj|hj|co|e|and|[^\p{L}\d+]+)$/iu;

export const valuesOf = (figures: Figure[]): number[] => figures.map(({ amount }) => amount.value);

export function unreadable(row: Row, kind: TableKind): never {
  const { line, text } = row;
  const words = text.slice(0, LONGEST_TOKEN).split(/[\s;]+/);
  // "4.200k" is no number only because it may be either of two.
  const twofold = words.map((word) => readings(word)).find(({ length }) => length > 1);
  if (twofold)
    ambiguous(
      row,
      kind,
      twofold.map(({ value }) => value),
    );
  throw inputError('table-row-unreadable', { kind, line, token: text.slice(0, LONGEST_TOKEN) });
}

export function ambiguous({ line, text }: Row, kind: TableKind, values: number[]): never {
  const token = text.slice(0, LONGEST_TOKEN);
  throw inputError('table-row-ambiguous', {
    kind,
    line,
    token,
    readings: values.slice(0, MOST_READINGS),
  });
}

/** An amount in the unit that its heading gives: 25 under "Stack (BB)". */
export function underHeading(written: string, amount: Quantity, heading: string): Quantity {
  const suffix = heading && !amount.unit ? suffixOf(heading) : undefined;
  if (!suffix || !/\d$/.test(written)) return amount;
  if (suffix === 'k') return { ...amount, value: Number((amount.value * 1000).toPrecision(15)) };
  return readQuantity(written + suffix) ?? amount;
}

/**
 * Reports the pieces that were not used and might have mattered. Places, seats, times, big blinds
 * and shares only restate where a player is, and one who sits out is still in.
 */
export function reportRest(rest: Piece[], text: string, line: number, ledger: Ledger): void {
  const isTelling = ({ kind, text: word, start, end }: Piece): boolean => {
    if (kind !== 'word') return kind === 'amount' || kind === 'change' || kind === 'note';
    const isAway = /sitting out|out of hand/.test(text.slice(Math.max(0, start - 8), end + 8));
    return !FILLER.test(word) && !isAway;
  };
  const telling = rest.filter(isTelling);
  if (telling.length === 0) return;
  const said = text.slice(telling[0].start, telling[telling.length - 1].end);
  ledger.mention('table-text-left-out', line, said.replaceAll('\t', ' '));
}

import type { Grid } from './report.js';

const RANKS = [...'AKQJT98765432'];

/**
 * The 13 x 13 starting hands, with suited hands above the diagonal. `cell` is asked for each class,
 * such as "AKs", and gives undefined for one that is not in the range.
 */
export function handGrid(
  title: string,
  cell: (hand: string) => Grid['cells'][0][0] | undefined,
): Grid {
  const cells = RANKS.map((rowRank, row) =>
    RANKS.map((columnRank, column) => {
      const hand =
        row > column
          ? `${columnRank}${rowRank}o`
          : rowRank + columnRank + (row < column ? 's' : '');
      return { name: hand, ...(cell(hand) ?? { text: '·' }) };
    }),
  );
  return { title, labels: RANKS, cells };
}

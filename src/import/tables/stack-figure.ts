// Which of the numbers on a line, or in a cell, is the stack.
import type { Quantity } from '../../base/amounts.js';
import type { Row } from './cells.js';
import { isFigure, type Figure, type Piece } from './piece.js';

export interface Player {
  name: string;
  amount: Quantity;
  row: Row;
  /** The amount as it was written. */
  token: string;
}

/**
 * The numbers that may be the stack. One labelled as chips is. Otherwise big blinds, money and what
 * stands in brackets give way to a larger plain number, which they restate or annotate.
 */
export function stackFigures(pieces: Piece[]): Figure[] {
  const figures = pieces.filter(isFigure).filter(({ kind }) => kind === 'amount' || kind === 'bb');
  if (figures.length < 2) return figures;
  const labelled = figures.filter(({ isChips }) => isChips);
  if (labelled.length > 0) return labelled;
  const standing = ({ kind, amount, inBrackets }: Figure): number => {
    if (amount.currency) return inBrackets ? 0 : 2;
    return kind === 'bb' ? 1 : inBrackets ? 3 : 4;
  };
  const largest = [0, 0, 0, 0, 0];
  for (const figure of figures) {
    largest[standing(figure)] = Math.max(largest[standing(figure)], figure.amount.value);
  }
  const isBounty = (figure: Figure): boolean => standing(figure) === 0;
  const kept = figures.filter(
    (figure) =>
      !isBounty(figure) &&
      largest.slice(standing(figure) + 1).every((value) => value <= figure.amount.value),
  );
  // Beside big blinds, money may as well be a bounty as the stack that they restate.
  const inBlinds = figures.filter(({ kind }) => kind === 'bb');
  const isMoney = kept.length === 1 && kept[0].amount.currency && kept[0] !== figures[0];
  if (isMoney && inBlinds.length === 1) return inBlinds;
  return kept.length > 0 ? kept : figures;
}

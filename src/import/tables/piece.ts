// What a stretch of a line is: an amount, a place, a time, a word.
import type { Quantity } from '../../base/amounts.js';

/** A change is a gain or a loss, and a note is a number with a label, such as "$5 bounty". */
export type PieceKind =
  'amount' | 'bb' | 'share' | 'change' | 'note' | 'place' | 'seat' | 'time' | 'word' | 'break';

export interface Piece {
  kind: PieceKind;
  text: string;
  start: number;
  end: number;
  inBrackets: boolean;
  amount?: Quantity;
  /** Whether a label such as "in chips" says that it is a stack. */
  isChips: boolean;
}

export interface Figure extends Piece {
  amount: Quantity;
}

export const isFigure = (piece?: Piece): piece is Figure => piece?.amount !== undefined;

/** Every piece has every field, which keeps a hundred thousand rows quick. */
export function pieceOf(
  kind: PieceKind,
  text: string,
  start: number,
  inBrackets: boolean,
  amount?: Quantity,
): Piece {
  return { kind, text, start, end: start + text.length, inBrackets, amount, isChips: false };
}

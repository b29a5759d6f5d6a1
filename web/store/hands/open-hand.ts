// One stored hand, read again from its text.
import type { Hand, Player } from '../../../src/import/hands/hand.js';
import { readPiece } from '../../../src/import/hands/pieces.js';
import { digest } from '../../../src/review/hands/hand-set.js';
import { inputError } from '../../../src/review/problems.js';
import type { Library } from './library.js';

export type ReadHand = [hand: Hand, hero: Player, file: string, line: number];

/** The hands of the piece that was read last, since the next hand is likely there too. */
let last:
  { library: Library; place: object; hands: Map<number, [Hand, string, number]> } | undefined;

export async function readRow(library: Library, row: number): Promise<ReadHand> {
  const place = library.placeOf(row);
  let held = last;
  if (held?.library !== library || held.place !== place) {
    const hands = new Map<number, [Hand, string, number]>();
    await readPiece((await library.piecesOf(place.batch))[place.piece], {
      hand(hand, file, line) {
        const key = digest(hand.identity);
        if (!hands.has(key)) hands.set(key, [hand, file, line]);
      },
      summary() {},
      skip() {},
    });
    held = last = { library, place, hands };
  }
  const found = held.hands.get(library.columns.key[row]);
  if (!found) throw inputError('hand-not-stored', {});
  const [hand, file, line] = found;
  return [hand, hand.players[library.columns.seat[row] - 1], file, line];
}

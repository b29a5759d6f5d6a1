// Exact equity with Omaha ranges. The widest range is counted on all boards at once, against each
// deal of the other hands in turn.
import type { Card } from '../../cards/card.js';
import { everyHand, type OmahaRange } from '../../cards/omaha-range.js';
import { binomial, type EquitySpot } from '../spot.js';
import { emptyTally, partsFor, type Engine, type Wants } from '../tally.js';
import { forEachBoard } from './boards.js';
import {
  batchesOf,
  BOARDS_IN_VECTOR,
  MOST_BOARDS,
  MOST_HANDS,
  OmahaCounter,
} from './omaha-counter.js';
import { forEachDeal } from './omaha-deals.js';

/** Each part scores every pair of cards anew, so parts are cut this many times longer than usual. */
const PART_LENGTH = 4;

export function omahaRangesEngine(spot: EquitySpot, wants: Wants): Engine {
  const { seats, deck, handSize, game } = spot;
  const handsOf = (seat: number): number =>
    seats[seat].omahaRange?.hands ?? binomial(deck.length, handSize);
  const unknown = [...seats.keys()]
    .filter((seat) => !seats[seat].cards)
    .sort((a, b) => handsOf(a) - handsOf(b));
  const others = unknown.slice(0, -1);
  const widest = handsOf(unknown[others.length]);

  const boards = binomial(deck.length, 5 - spot.board.length);
  const otherDeals = others.reduce((product, seat) => product * handsOf(seat), 1);
  const vectors = Math.ceil(boards / BOARDS_IN_VECTOR);
  const passes = (game.splitsLow ? 2 : 1) + (wants.categories ? 4 : 0);
  const handSeconds = 1e-9 * handSize ** 2 * (1 + 0.6 * vectors);
  const dealSeconds = 3e-7 * boards + passes * (5e-5 * vectors + widest * handSeconds);
  const seconds = 6e-6 * boards + otherDeals * dealSeconds;
  const pieces = { boards, deals: otherDeals, batches: Math.ceil(widest / MOST_HANDS) };
  const split = boards > MOST_BOARDS ? 'boards' : others.length > 0 ? 'deals' : 'batches';
  const parts = partsFor(seconds / PART_LENGTH, pieces[split]);

  let listed: OmahaRange | undefined;
  const rangeOf = (seat: number): OmahaRange =>
    seats[seat].omahaRange ?? (listed ??= everyHand(spot));
  return {
    seconds,
    parts,
    run(part) {
      const tally = emptyTally(seats.length, wants);
      const hands: (ArrayLike<Card> | undefined)[] = seats.map(({ cards }) => cards);
      let piece = 0;
      const takes = (kind: typeof split): boolean => kind !== split || piece++ % parts === part;
      const batches = batchesOf(rangeOf(unknown[others.length]), handSize).filter(() =>
        takes('batches'),
      );
      const waiting: Uint8Array[] = [];
      const countWaiting = (): void => {
        const counter = new OmahaCounter(spot, waiting.splice(0));
        forEachDeal(spot, others.map(rangeOf), (dealt, weight) => {
          if (!takes('deals')) return;
          others.forEach((seat, at) => (hands[seat] = dealt[at]));
          counter.count({ hands, weight }, batches, tally, wants);
        });
      };
      forEachBoard(spot, (board) => {
        if (!takes('boards')) return;
        if (waiting.push(Uint8Array.from(board)) === MOST_BOARDS) countWaiting();
      });
      if (waiting.length > 0) countWaiting();
      return tally;
    },
  };
}

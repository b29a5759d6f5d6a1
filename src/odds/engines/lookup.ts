// Two Hold'em ranges before the flop, from the table of matchups.
import { COMBOS } from '../../cards/combos.js';
import { combosIn } from '../../cards/range.js';
import { PREFLOP_BOARDS } from '../preflop-slots.js';
import { againstRange } from '../preflop.js';
import { rangeOf, type EquitySpot } from '../spot.js';
import { FIGURES, SHARE, TIE, WIN, type Engine, type Tally, type Wants } from '../tally.js';
import { onBoards } from './sweep.js';

/** It counts the boards that hold a dead card too. `totals` are the spot's `handTotals`. */
export function preflopEngine(spot: EquitySpot, wants: Wants, totals: Tally): Engine {
  const ranges = spot.seats.map(rangeOf);
  return {
    parts: 1,
    seconds: 0.01,
    run() {
      const tally = onBoards(totals, PREFLOP_BOARDS);
      const { figures } = tally;
      for (let player = 0; player < (wants.byHand ? 2 : 1); player++) {
        const range = ranges[player];
        const combos = combosIn(range);
        const { win, tie } = againstRange(combos, ranges[1 - player]);
        for (const combo of combos) {
          if (wants.byHand)
            tally.handShares[COMBOS * player + combo] =
              range[combo] * (win[combo] + tie[combo] / 2);
          if (player > 0) continue;
          figures[WIN] += range[combo] * win[combo];
          figures[TIE] += range[combo] * tie[combo];
        }
      }
      figures[FIGURES + WIN] = tally.weight - figures[WIN] - figures[TIE];
      figures[FIGURES + TIE] = figures[TIE];
      for (const at of [0, FIGURES]) figures[at + SHARE] = figures[at + WIN] + figures[TIE] / 2;
      return tally;
    },
  };
}

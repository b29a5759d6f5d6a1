import { balance, potOf, type Uncalled } from '../balance.js';
import { paidBy, type Hand } from '../hand.js';
import type { Replay } from '../replay.js';

/**
 * `balance`, for formats that write a pot of 0 when everyone folds to a big blind and no small one
 * was posted. Only then may a whole hand pay nobody.
 */
export function balanceWithWalks(hand: Replay, usual: Uncalled): Hand {
  const live = hand.players.filter(({ dealtIn, folded }) => dealtIn && !folded);
  if (live.length === 1 && live[0].won === 0 && paidBy(live[0]) === potOf(hand))
    hand.potsWithheld = true;
  return balance(hand, usual);
}

// The table of a pasted hand history, as it stood at the hero's last decision before the flop.
import type { Hand } from '../../import/hands/hand.js';
import type { Skipped } from '../../import/hands/problems.js';
import { RecordReader } from '../../import/hands/records.js';
import { playedHand } from '../../review/hands/played-hand.js';
import { handAt, lastDecisionOf, type HandAtDecision } from './hand-at-decision.js';

export interface PastedHand extends HandAtDecision {
  /** How many hands the text holds. This is the last of them. */
  hands: number;
}

/** The last hand that can be read, and the last that cannot. A text that is no history has neither. */
export function readPastedHand(
  text: string,
  name: string,
): { hand?: PastedHand; skipped?: Skipped } {
  let last: Hand | undefined;
  let skipped: Skipped | undefined;
  let hands = 0;
  new RecordReader(name, {
    hand(hand) {
      last = hand;
      hands++;
    },
    summary: () => undefined,
    skip(next) {
      if (next.reason !== 'not-a-history' && next.reason !== 'no-header') skipped = next;
    },
  }).push(text, true);
  if (!last) return { skipped };
  const played = playedHand(last, last.hero, name, 1);
  const { irregular } = last;
  return { hand: { ...handAt(played, lastDecisionOf(played)), irregular, hands }, skipped };
}

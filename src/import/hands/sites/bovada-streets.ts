// Bovada's hands of mid-2012 mark no streets, and give the board only in their summary. A street
// ends once everyone who can still bet has acted and matched the bet.
import type { Card } from '../../../cards/card.js';
import { isAllIn, type Player } from '../hand.js';
import type { PlayerLine } from '../lines.js';
import type { Replay } from '../replay.js';
import { cardsIn } from '../tokens.js';

const UNMARKED = new WeakMap<Replay, { undealt: Card[]; acted: Set<Player> }>();

/** Call before the hand's lines are read. */
export function expectStreets(hand: Replay, text: string): void {
  if (/\*\*\* FLOP|to (?:the )?table \[/.test(text)) return;
  const undealt = cardsIn(/Board \[(.*)/.exec(text)?.[1] ?? '');
  if (undealt.length > 0) UNMARKED.set(hand, { undealt, acted: new Set() });
}

/** The same action, after which the next street is dealt if it is due, or all if none can bet. */
export const inTurn =
  (action: PlayerLine): PlayerLine =>
  (hand, player, line, at) => {
    action(hand, player, line, at);
    const unmarked = UNMARKED.get(hand);
    if (!unmarked) return;
    const { undealt, acted } = unmarked;
    acted.add(player);
    const live = hand.players.filter((p) => !p.folded && (p.dealtIn || p.cards.length > 0));
    const able = live.filter((p) => !isAllIn(p));
    const highest = Math.max(...live.map(({ bet }) => bet));
    const settled = able.every((p) => p.bet === highest && (acted.has(p) || able.length === 1));
    if (live.length < 2 || !settled) return;
    acted.clear();
    while (undealt.length > 0) {
      hand.deal(undealt.splice(0, hand.board.length === 0 ? 3 : 1));
      if (able.length > 1) break;
    }
  };

// The `actions` of a PHH hand, such as "d dh p1 AcKd" and "p2 cbr 60 # a comment".
import type { Card } from '../../../cards/card.js';
import { isAllIn, type Player } from '../hand.js';
import { HandFault } from '../problems.js';
import type { Replay } from '../replay.js';
import { cardsIn } from '../tokens.js';
import { wholeCentsOf } from './fields.js';

function show(hand: Replay, player: Player, cards: Card[]): void {
  const [fewer, more] = [cards, player.cards].sort((a, b) => a.length - b.length);
  if (!fewer.every((card) => more.includes(card))) throw new HandFault('impossible-cards');
  hand.show(player, cards);
}

/** The format allows a hand that stops before its end. `acted` are those who did on the last street. */
function checkEnd(hand: Replay, acted: Set<Player>): void {
  const live = hand.players.filter(({ folded }) => !folded);
  const able = live.filter((player) => !isAllIn(player));
  if (live.length < 2) return;
  if (hand.board.length < 5 || (able.length > 1 && !able.every((player) => acted.has(player))))
    throw new HandFault('cut-off');
}

/** Returns those who gave up the pot at the showdown, by mucking or by keeping a card hidden. */
export function playActions(hand: Replay, actions: string[]): Set<Player> {
  const playerOf = (word = ''): Player => {
    const player = hand.players[Number(word.slice(1)) - 1] as Player | undefined;
    if (!player) throw new HandFault('unreadable');
    return player;
  };
  const dealtTo = new Set<Player>();
  const mucked = new Set<Player>();
  const acted = new Set<Player>();
  /** Cards may be dealt one at a time. */
  const street: Card[] = [];
  for (const action of actions) {
    const [actor, verb, first = '', second = ''] = action.split('#')[0].trim().split(/\s+/);
    if (actor === '') continue;
    if (verb === 'dh') {
      playerOf(first).cards.push(...cardsIn(second));
      if (!second.includes('?')) dealtTo.add(playerOf(first));
    } else if (verb === 'db') {
      street.push(...cardsIn(first));
      for (let due; street.length >= (due = hand.board.length === 0 ? 3 : 1);)
        hand.deal(street.splice(0, due));
      acted.clear();
    } else if (verb === 'sm') {
      const player = playerOf(actor);
      show(hand, player, cardsIn(first));
      const hidden = first.includes('?') && !dealtTo.has(player);
      if (first === '' || hidden) mucked.add(player);
      else mucked.delete(player);
    } else {
      const player = playerOf(actor);
      if (verb === 'f') hand.fold(player);
      else if (verb === 'cc') hand.call(player);
      else if (verb === 'cbr') hand.raiseTo(player, wholeCentsOf(first));
      else throw new HandFault('unreadable');
      acted.add(player);
    }
  }
  checkEnd(hand, acted);
  if (dealtTo.size === 1) [hand.hero] = dealtTo;
  return mucked;
}

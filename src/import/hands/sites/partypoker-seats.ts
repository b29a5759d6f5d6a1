// What partypoker's old layout leaves unsaid: a tournament's blinds, and who is in some seats.
import type { Player } from '../hand.js';
import { seatLatecomer } from '../latecomers.js';
import type { Replay } from '../replay.js';

const inTurnAfter = (seat: number, players: Player[]): Player[] => {
  const sorted = players.toSorted((a, b) => a.seat - b.seat);
  return [...sorted.filter((p) => p.seat > seat), ...sorted.filter((p) => p.seat <= seat)];
};

const PLAYS =
  / (?:posts|folds|checks|calls|bets|raises|is all-In|wins|shows|does(?: not|n't) show)/;

/** Posts the header's blinds. A player who has just been moved to the table sits the hand out. */
export function postUnlistedBlinds(hand: Replay, text: string, small: number): void {
  const lines = text.split('\n').map((line) => line.trim());
  const playing = hand.players.filter(({ name }) =>
    lines.some((line) => line.startsWith(name) && line.slice(name.length).search(PLAYS) === 0),
  );
  const order = inTurnAfter(hand.button, playing);
  // Heads-up, the button posts the small blind.
  if (order.length === 2 && small > 0 && order[1].seat === hand.button) order.reverse();
  const affordable = ({ stack, ante }: Player, blind: number): number =>
    Math.min(blind, stack - ante);
  const first = small > 0 ? order.shift() : undefined;
  if (first) hand.postSmall(first, affordable(first, small));
  if (order.length > 0) hand.postBig(order[0], affordable(order[0], hand.bigBlind));
}

const BLIND = /^([^:]{1,40}) posts (?:small|big) blind/;
const FIRST_MOVE = /^([^:]{1,40}) (?:folds\.?$|checks\.?$|(?:calls|raises|is all-In) +\[)/;

/** A player who has just joined has no seat. At an anonymous table, seats go by "Player3". */
export function seatStranger(hand: Replay, line: string): boolean {
  const [, name] = BLIND.exec(line) ?? FIRST_MOVE.exec(line) ?? [];
  if (!name || hand.ended || hand.board.length > 0 || hand.players.some((p) => p.name === name))
    return false;
  if (BLIND.test(line)) seatLatecomer(hand, name);
  else {
    const next = inTurnAfter(hand.turn, hand.players).find(({ folded }) => !folded);
    if (!next || next === hand.hero || !/^Player\d+$/.test(next.name)) return false;
    Object.assign(next, { name, initial: name.charCodeAt(0) });
  }
  return true;
}

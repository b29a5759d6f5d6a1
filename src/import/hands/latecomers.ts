// Some sites write the seats before everyone has sat down. Such a player's stack is never given.
import { paidBy, type Player } from './hand.js';
import type { Replay } from './replay.js';

/** Stands for a stack that the file does not give, until the hand shows how much it held. */
const UNKNOWN_STACK = Number.MAX_SAFE_INTEGER;

/** Seats a player who sat down after the seats were written, next to the last to act. */
export function seatLatecomer(hand: Replay, name: string): void {
  const listed = hand.players.find((player) => player.name === name);
  const player = listed ?? hand.seat((hand.turn || hand.button) + 0.01, name, 0);
  player.stack = UNKNOWN_STACK;
}

/** Takes a latecomer's stack for what it has put in. */
export function markAllIn(player: Player): void {
  if (player.stack === UNKNOWN_STACK) player.stack = paidBy(player);
}

/** A latecomer who was not all in is given enough to cover the table. */
export function boundStacks({ players }: Replay): void {
  const most = Math.max(
    ...players.map((player) =>
      player.stack === UNKNOWN_STACK ? paidBy(player) + 1 : player.stack,
    ),
  );
  for (const player of players) player.stack = Math.min(player.stack, most);
}

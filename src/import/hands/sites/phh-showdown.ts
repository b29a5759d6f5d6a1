// A PHH file need not say who won, so its showdown is played out here.
import { handStrengths } from '../../../cards/best-hand.js';
import { checkGame } from '../../../cards/game.js';
import { potsOf } from '../balance.js';
import type { Player } from '../hand.js';
import { HandFault } from '../problems.js';
import type { Replay } from '../replay.js';

/** Odd cents go to the first winner left of the button. */
function share(amount: number, winners: Player[]): void {
  const each = Math.floor(amount / winners.length);
  for (const winner of winners) winner.won += each;
  winners.reduce((a, b) => (a.seat < b.seat ? a : b)).won += amount - each * winners.length;
}

/** Pays each pot to the best hand among those who did not give it up. */
export function showDown(hand: Replay, mucked: Set<Player>): void {
  const game = checkGame({ game: hand.game });
  for (const { amount, players } of potsOf(hand)) {
    const shown = players.length === 1 ? players : players.filter((player) => !mucked.has(player));
    if (shown.length === 1) {
      share(amount, shown);
      continue;
    }
    if (shown.length === 0 || hand.board.length < 5 || shown.some(({ cards }) => !cards.length))
      throw new HandFault('cut-off');
    const strengths = shown.map(({ cards }) => handStrengths(game, cards, hand.board));
    const [high, low] = [0, 1].map((half) => {
      const best = Math.max(...strengths.map((strength) => strength[half]));
      return shown.filter((_, at) => strengths[at][half] === best && (half === 0 || best > 0));
    });
    const lowHalf = low.length > 0 ? Math.floor(amount / 2) : 0;
    share(amount - lowHalf, high);
    if (lowHalf > 0) share(lowHalf, low);
  }
}

// The players still to act at a table, and how far they can be counted.
import { blindsAlone, stillToAct } from '../../src/tournament/allin/behind/seats.js';
import type { CallOptions } from '../../src/tournament/allin/call-types.js';
import { post } from '../../src/tournament/table/posting.js';
import { checkForcedBets, MAX_SEATS } from '../../src/tournament/table/table.js';
import type { BehindPlay, Tournament } from './model.js';
import { playerOf } from './players.js';

/** Seats count from 1. Where the table's choice cannot be had they fold, and the page says so. */
export function behindIn(
  table: Tournament,
  spot: CallOptions,
  by: 'cards' | 'chances',
): { seats: number[]; play: BehindPlay } {
  const forced = checkForcedBets(spot, spot.stacks.length);
  const faced = {
    posting: post(spot.stacks, forced),
    live: forced.live,
    hero: spot.hero - 1,
    villains: [spot.villain].flat().map((seat) => seat - 1),
  };
  const seats = stillToAct(faced).map((seat) => seat + 1);
  const canCount =
    by === 'cards' &&
    seats.length > 0 &&
    spot.stacks.length <= MAX_SEATS &&
    table.allIn.every((id) => playerOf(table, id)?.range.trim()) &&
    (table.behind !== 'equilibrium' || blindsAlone(faced) !== undefined);
  return { seats, play: canCount ? table.behind : 'fold' };
}

/** Where they are counted, the grid is a simulation of its own, which the verdict does not wait for. */
export function behindOptions(
  table: Tournament,
  spot: CallOptions,
  by: 'cards' | 'chances',
): Pick<CallOptions, 'behind' | 'allHands'> {
  const { seats, play } = behindIn(table, spot, by);
  if (play === 'fold') return seats.length > 0 ? { behind: play } : {};
  const ranges = seats.map((seat) => table.players[seat - 1].range.trim() || 'fold');
  return { behind: play === 'ranges' ? ranges : play, allHands: false };
}

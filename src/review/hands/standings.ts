// Whether a table was all that was left of its tournament, which ICM must know and no hand says.
import { contenders } from '../../import/hands/balance.js';
import { netOf, type Hand, type Player } from '../../import/hands/hand.js';
import { digest } from './hand-set.js';

/** Who sat in one hand. Groups of players are told apart by a digest of their names. */
export interface Seating {
  seated: number;
  before: number;
  after: number;
  /** The lowest place that someone finished in, which is how many were left. 0 if nobody did. */
  left: number;
}

export type Standing = 'whole' | 'assumed-whole' | 'part';

/** Where the hero finished, and among how many. */
export interface HeroFinish {
  place: number | null;
  field: number | null;
}

const namesOf = (players: Player[]): number =>
  players.reduce((all, { name }) => all ^ digest(name), 0);

export function seatingOf(hand: Hand): Seating {
  const seated = [...hand.players, ...hand.idle];
  const busted = contenders(hand).filter((player) => player.stack + netOf(player) === 0);
  const before = namesOf(seated);
  return {
    seated: seated.length,
    before: before >>> 0,
    after: (before ^ namesOf(busted)) >>> 0,
    left: Math.max(0, ...busted.map(({ place }) => place)),
  };
}

/**
 * For each of a tournament's hands, in order of time. A table is all that is left when someone
 * finishes in the place that is its number of players. It was so too in every hand back to the last
 * arrival, and it stays so.
 */
export function standingsOf(
  hands: Seating[],
  { place, field }: HeroFinish,
  heroBusted: boolean,
): Standing[] {
  const last = hands[hands.length - 1];
  const steps = heroBusted ? hands.with(-1, { ...last, left: last.left || (place ?? 0) }) : hands;
  const proof = steps.findIndex(({ seated, left }) => left === seated || seated === field);
  let from = proof < 0 ? steps.length - 1 : proof;
  while (from > 0 && steps[from - 1].after === steps[from].before) from--;
  const larger = proof < 0 && steps.slice(from).some(({ seated, left }) => left > seated);
  const standing = proof >= 0 ? 'whole' : larger ? 'part' : 'assumed-whole';
  return steps.map((_, at) => (at < from ? 'part' : standing));
}

// The question of the page, its locks, and the same decision as Call or fold takes it.
import type {
  PushFoldDecision,
  PushFoldOptions,
  PushFoldResult,
} from '../../../src/tournament/pushfold/types.js';
import type { Address } from '../../app/address.js';
import { CALL_CARDS_INPUTS, PREFLOP_INPUTS } from '../../tournament/inputs.js';
import { addressOf } from '../../tournament/link.js';
import type { Lock, Tournament } from '../../tournament/model.js';
import { askPushFold, type Asking } from '../../tournament/options.js';
import { lockApplies } from '../../tournament/players.js';
import { decisionOf, walkTo } from '../../tournament/tree/walk.js';
import { decisionsFaced, isAllInByPosting, rangeOf } from './strategy.js';

/** A lock whose decision cannot come up with the button where it is waits for its turn. */
export const askSpot = (table: Tournament): Asking<PushFoldOptions> =>
  askPushFold({ ...table, locks: table.locks.filter((lock) => lockApplies(table, lock)) });

type Deciders = Pick<Lock, 'player' | 'facing'>;

/** The players of a decision. `table` is the one that was solved. */
export const decidersOf = (
  { players }: Tournament,
  { seat, facing }: PushFoldDecision,
): Deciders => ({
  player: players[seat - 1].id,
  facing: facing.map((other) => players[other - 1].id),
});

export const isSameDecision = (a: Deciders, b: Deciders): boolean =>
  a.player === b.player && a.facing.toSorted().join() === b.facing.toSorted().join();

/** Puts a lock in place of any on the same decision. */
export function withLock(table: Tournament, lock: Lock): Tournament {
  const at = table.locks.findIndex((other) => isSameDecision(other, lock));
  return { ...table, locks: at < 0 ? [...table.locks, lock] : table.locks.with(at, lock) };
}

export const withoutLock = (table: Tournament, deciders: Deciders): Tournament => ({
  ...table,
  locks: table.locks.filter((lock) => !isSameDecision(lock, deciders)),
});

/** The same table and decision, with limps and raises. */
export function preflopAddress(
  table: Tournament,
  decision: PushFoldDecision,
  hand: string,
): Address {
  const { player, facing } = decidersOf(table, decision);
  const turns = facing.map((id) => ({ player: id, action: 'A' }));
  const walk = walkTo(table, { turns, player });
  const line = walk && decisionOf(table, walk);
  return addressOf({ ...table, line, step: undefined, hand }, PREFLOP_INPUTS, 'preflop');
}

/** Nothing for a push, or against a seat that never goes all in. */
export function callAddress(
  table: Tournament,
  result: PushFoldResult,
  decision: PushFoldDecision,
  hand: string,
): Address | undefined {
  const faced = decisionsFaced(result, decision);
  const ranges = table.players.map((_, at) => {
    const pushed = faced.find(({ seat }) => seat === at + 1);
    return pushed ? rangeOf(pushed) : isAllInByPosting(result, at + 1) ? 'random' : undefined;
  });
  if (faced.length === 0 || ranges.includes('')) return undefined;
  const [small, big] = result.blinds;
  const spot: Tournament = {
    ...table,
    players: table.players.map((player, at) => ({
      ...player,
      bet: undefined,
      range: ranges[at] ?? '',
    })),
    blinds: { ...table.blinds, small, big },
    hero: decidersOf(table, decision).player,
    allIn: table.players.filter((_, at) => ranges[at]).map(({ id }) => id),
    behind: 'equilibrium',
    hand,
    trials: undefined,
    seed: undefined,
  };
  return addressOf(spot, CALL_CARDS_INPUTS, 'call', 'cards');
}

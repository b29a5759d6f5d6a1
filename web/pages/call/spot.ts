// What the page needs to know of a call besides its result.
import { readWord } from '../../../src/cards/card.js';
import { CLASS_OF, comboOf, formatClass } from '../../../src/cards/combos.js';
import type { CallResult } from '../../../src/tournament/allin/call-types.js';
import type { Address } from '../../app/address.js';
import { cardsIn } from '../../poker/typed-cards.js';
import { blindAt } from '../../tournament/hand/seats.js';
import { PUSH_FOLD_INPUTS } from '../../tournament/inputs.js';
import { addressOf } from '../../tournament/link.js';
import type { Tournament } from '../../tournament/model.js';
import { MOST_SEATS, seatOf } from '../../tournament/players.js';

/** Push/fold takes no more all-ins before a decision. */
const MOST_FACED = 2;

/** The cell of the grid for a hand such as "AhQd" or "aqo". */
export function classOf(hand: string): string {
  const cards = readWord(cardsIn(hand)?.join('') ?? '');
  if (cards?.length === 2 && cards[0] !== cards[1])
    return formatClass(CLASS_OF[comboOf(cards[0], cards[1])]);
  return hand
    .trim()
    .toUpperCase()
    .replace(/[SO]$/, (suit) => suit.toLowerCase());
}

/**
 * The seats, from 1, that act after the hero and are taken to fold. After an all-in from a later
 * seat the others have had their turn, and only those who had bet before it are still in the hand.
 */
export function seatsBehind(table: Tournament): number[] {
  const hero = seatOf(table, table.hero);
  const allIn = table.allIn.map((id) => seatOf(table, id));
  const next = Math.min(...allIn.filter((seat) => seat > hero));
  const hasBet = (at: number): boolean => {
    const { bet } = table.players[at];
    return Boolean(bet) && bet !== blindAt(table, at);
  };
  return table.players.flatMap((_, at) =>
    at + 1 > hero && at + 1 < next && (next === Infinity || hasBet(at)) ? at + 1 : [],
  );
}

/** The same decision with these ranges locked, if Push/fold has it. */
export function pushFoldAddress(
  table: Tournament,
  { hero, villains, players, ranges }: CallResult,
): Address | undefined {
  const pushers = villains.filter((seat) => players[seat - 1].posted < players[seat - 1].stack);
  const isFirstIn =
    pushers.length > 0 && pushers.length <= MOST_FACED && Math.max(...pushers) < hero;
  if (
    !isFirstIn ||
    players.length > MOST_SEATS ||
    table.players.some(({ bet }) => bet !== undefined)
  )
    return undefined;
  const faced = pushers.sort((a, b) => a - b).map((seat) => table.players[seat - 1]);
  const facing = faced.map(({ id }) => id);
  const locks = faced.map(({ id, range }, at) => ({
    player: id,
    facing: facing.slice(0, at),
    range,
  }));
  const spot = {
    ...table,
    seat: table.hero,
    facing,
    locks: ranges ? locks : [],
    strayLocks: [],
    fgs: undefined,
  };
  return addressOf(spot, PUSH_FOLD_INPUTS, 'pushfold', 'table');
}

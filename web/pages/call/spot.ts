// What the page needs to know of a call besides its result.
import { FichaError } from '../../../src/base/error.js';
import { readWord } from '../../../src/cards/card.js';
import { CLASS_OF, comboOf, formatClass } from '../../../src/cards/combos.js';
import type { CallResult } from '../../../src/tournament/allin/call-types.js';
import type { Address } from '../../app/address.js';
import { cardsIn } from '../../poker/typed-cards.js';
import { behindIn } from '../../tournament/behind.js';
import { PUSH_FOLD_INPUTS } from '../../tournament/inputs.js';
import { addressOf } from '../../tournament/link.js';
import type { BehindPlay, Tournament } from '../../tournament/model.js';
import { askCall } from '../../tournament/options.js';
import { MOST_SEATS } from '../../tournament/players.js';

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

/** The seats still to act, from 1, and what they are taken to do. None while the table has a fault. */
export function behindOf(
  table: Tournament,
  by: 'cards' | 'chances',
): { seats: number[]; play: BehindPlay } {
  try {
    const asked = askCall({ ...table, win: undefined, tie: undefined }, 'chances');
    if ('options' in asked) return behindIn(table, asked.options, by);
  } catch (error) {
    if (!(error instanceof FichaError)) throw error;
  }
  return { seats: [], play: 'fold' };
}

/** The same decision with these ranges locked, if Push/fold has it. */
export function pushFoldAddress(
  table: Tournament,
  { hero, villains, players, ranges }: CallResult,
): Address | undefined {
  const pushers = villains.filter((seat) => players[seat - 1].posted < players[seat - 1].stack);
  const isFirstIn = pushers.length > 0 && Math.max(...pushers) < hero;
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

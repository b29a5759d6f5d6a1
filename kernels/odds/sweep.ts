// Exact equity for two or three ranges. On each board a sweep goes once through the combos from weak
// to strong, so its cost is linear in the combos and not in the deals.
//
// The ways to finish a flop or a turn fall into classes on which every hand is equally strong: the same
// ranks, and the same cards in a suit that allows a flush. A flop's 1,176 fall into about 300.
import { withRank } from '../cards/parts/patterns';
import {
  cardBit,
  cardsOf,
  END,
  groupByRanks,
  LIST,
  listMembers,
  listSuited,
  membersOf,
  orderOf,
  PLAYERS,
  sortPlain,
} from './sweep/order';
import {
  firstOpponent,
  placeCards,
  secondOpponent,
  sweepThree,
  weighThree,
} from './sweep/three-ranges';
import {
  fillGrid,
  markRunouts,
  NO_CARD,
  sweepTwo,
  weighFlushes,
  weighTwo,
} from './sweep/two-ranges';

export { setGame, TIERS } from '../cards/parts/strength';
export { WEIGHTS } from './sweep/order';
export { DEALT, IN_TIER, SHOWDOWNS } from './sweep/sums';

/** The cards on the board, and for each card whether it may come. */
export const BOARD = memory.data(5, 16);
export const MAY_COME = memory.data(64, 16);
/** Swaps of suits that change nothing in the question or the board: each suit's image, in four bytes. */
export const SYMMETRIES = memory.data(4 * 24, 16);

const NO_FLUSH: u32 = 4;
/** One pattern's runouts, two bytes each, and the cards that each has in a suit that allows a flush. */
const RUNOUTS = memory.data(2 * 16, 16);
const FLUSH_CARDS = memory.data(8 * 16, 16);
const CLASS = memory.data(2 * 16, 16);
const ORDERS = memory.data(4 * PLAYERS, 16);
const UNBLOCKED = memory.data(LIST * PLAYERS, 16);

let players: u32 = 2;
let isSidePot = false;
/** A bit for each player whose showdowns are counted, and for each whose deals are weighed. */
let heroes: u32 = 0;
let weighed: u32 = 0;
let symmetries: u32 = 1;

/** Takes up `WEIGHTS`. */
export function setRanges(count: u32, contenders: u32, showdowns: u32, deals: u32): void {
  players = count;
  isSidePot = contenders < count;
  heroes = showdowns;
  weighed = deals;
  for (let player: u32 = 0; player < players; player++) listMembers(player);
  for (let hero: u32 = 0; hero < players; hero++) {
    if (players === 3) placeCards(hero);
    else if ((weighed >> hero) & 1) fillGrid(1 - hero);
  }
}

/** Before any `sweep`. */
export function prepareFlushes(): void {
  for (let player: u32 = 0; player < players; player++) listSuited(player);
}

function listOf(player: u32): usize {
  return load<u32>(ORDERS + 4 * player);
}

/** Weighs runouts of the same ranks as if they made no flush. */
function weighPlain(runouts: usize, count: u32, known: u64, times: f64): void {
  markRunouts(runouts, count, true);
  for (let hero: u32 = 0; hero < 2; hero++)
    if ((weighed >> hero) & 1) weighTwo(hero, listOf(hero), known, times);
  markRunouts(runouts, count, false);
}

function playTwo(count: u32, suit: u32, known: u64, times: f64): void {
  markRunouts(CLASS, count, true);
  for (let hero: u32 = 0; hero < 2; hero++) {
    if ((heroes >> hero) & 1) sweepTwo(hero, listOf(hero), listOf(1 - hero), times);
    if ((weighed >> hero) & 1 && suit !== NO_FLUSH) weighFlushes(hero, suit, known, times);
  }
  markRunouts(CLASS, count, false);
}

function arrange(suit: u32, known: u64): void {
  for (let player: u32 = 0; player < players; player++)
    store<u32>(ORDERS + 4 * player, orderOf(player, suit, known));
}

function playThree(runout: u64, times: f64): void {
  for (let player: u32 = 0; player < 3; player++) {
    let to = UNBLOCKED + LIST * player;
    for (let from = listOf(player); load<u32>(from) < END; from += 4) {
      store<u32>(to, load<u32>(from));
      to += 4 * u32((cardsOf(load<u16>(from)) & runout) === 0);
    }
    store<u32>(to, END);
  }
  for (let hero: u32 = 0; hero < 3; hero++) {
    const own = UNBLOCKED + LIST * hero;
    const first = UNBLOCKED + LIST * firstOpponent(hero);
    const second = UNBLOCKED + LIST * secondOpponent(hero);
    if ((heroes >> hero) & 1) sweepThree(hero, own, first, second, isSidePot, times);
    if ((weighed >> hero) & 1) weighThree(hero, own, first, second, times);
  }
}

/** Weighs the deals of hands alone, with no board. */
export function weighDeals(): void {
  for (let player: u32 = 0; player < players; player++)
    store<u32>(ORDERS + 4 * player, membersOf(player));
  store<u16>(CLASS, NO_CARD | (NO_CARD << 8));
  if (players === 2) weighPlain(CLASS, 1, 0, 1);
  else playThree(0, 1);
}

function cardsAt(runout: usize): u64 {
  const turn: u32 = load<u8>(runout);
  const river: u32 = load<u8>(runout, 1);
  return (turn === NO_CARD ? 0 : cardBit(turn)) | (river === NO_CARD ? 0 : cardBit(river));
}

/** How many sets of cards this one stands for under the symmetries: none, unless it is their least. */
function orbitOf(cards: u64): u32 {
  let fixing: u32 = 0;
  for (let at = SYMMETRIES; at < SYMMETRIES + 4 * symmetries; at += 4) {
    let image: u64 = 0;
    for (let suit: u32 = 0; suit < 4; suit++)
      image |= ((cards >> u64(16 * suit)) & 0xffff) << (16 * u64(load<u8>(at + suit)));
    if (image < cards) return 0;
    fixing += u32(image === cards);
  }
  return symmetries / fixing;
}

function flushSuitOf(cards: u64): u32 {
  let suit: u32 = 0;
  while (suit < NO_FLUSH && popcnt((cards >> u64(16 * suit)) & 0xffff) < 3) suit++;
  return suit;
}

/** Sweeps the class of the runout at `first`, and returns a bit for each runout in it. */
function sweepClass(dealt: u64, first: u32, count: u32, times: f64): u32 {
  const flushCards = load<u64>(FLUSH_CARDS + 8 * first);
  let members: u32 = 0;
  let size: u32 = 0;
  for (let at = first; at < count; at++) {
    if (load<u64>(FLUSH_CARDS + 8 * at) !== flushCards) continue;
    members |= 1 << at;
    // The orders leave out every combo that holds a card of the flush.
    for (let half: u32 = 0; half < 2; half++) {
      const card: u32 = load<u8>(RUNOUTS + 2 * at + half);
      store<u8>(CLASS + 2 * size + half, cardBit(card) & flushCards ? NO_CARD : card);
    }
    size++;
  }
  // Two ranges take a class at once, so whole classes stand for their images. Three take each board.
  const copies = orbitOf(flushCards);
  if (copies === 0 && players === 2) return members;
  const suit = flushSuitOf(flushCards);
  if (heroes || players === 3) arrange(suit, dealt | flushCards);
  if (players === 2) playTwo(size, suit, dealt | flushCards, times * f64(copies));
  for (let rest = members; players === 3 && rest; rest &= rest - 1) {
    const runout = cardsAt(RUNOUTS + 2 * ctz(rest));
    if (orbitOf(runout)) playThree(runout, times * f64(orbitOf(runout)));
  }
  return members;
}

/** A rank of 13 stands for a card that is on the board already. */
function sweepRanks(dealt: u64, pattern: u32, high: u32, low: u32, times: f64): void {
  let count: u32 = 0;
  for (let turn: u32 = 4 * high; turn < min<u32>(4 * high + 4, NO_CARD + 1); turn++) {
    for (let river: u32 = 4 * low; river < min<u32>(4 * low + 4, NO_CARD + 1); river++) {
      if (!load<u8>(MAY_COME + turn) || !load<u8>(MAY_COME + river)) continue;
      if (river >= turn && turn !== NO_CARD) continue;
      store<u16>(RUNOUTS + 2 * count, turn | (river << 8));
      const board = dealt | cardsAt(RUNOUTS + 2 * count);
      const suit = flushSuitOf(board);
      const suitCards = suit === NO_FLUSH ? u64(0) : u64(0xffff) << u64(16 * suit);
      store<u64>(FLUSH_CARDS + 8 * count++, board & suitCards);
    }
  }
  if (count === 0) return;
  if (high < 13) pattern = withRank(pattern, high);
  if (low < 13) pattern = withRank(pattern, low);
  for (let player: u32 = 0; player < players; player++) sortPlain(player, pattern);
  if (weighed && players === 2) {
    arrange(NO_FLUSH, dealt);
    weighPlain(RUNOUTS, count, dealt, times);
  }
  for (let left: u32 = (1 << count) - 1; left;) left &= ~sweepClass(dealt, ctz(left), count, times);
}

/**
 * Sweeps every way to finish `BOARD`, each so many `times`. Where `BOARD` is just one choice of the top
 * three cards of a board, it has `tied` cards of its lowest rank, `tiedRank`. A runout with more of that
 * rank comes up once for each such choice, and counts for that much less.
 */
export function sweep(cards: u32, swaps: u32, times: f64, tied: u32, tiedRank: u32): void {
  symmetries = swaps;
  let dealt: u64 = 0;
  let pattern: u32 = 0;
  for (let at: u32 = 0; at < cards; at++) {
    dealt |= cardBit(load<u8>(BOARD + at));
    pattern = withRank(pattern, load<u8>(BOARD + at) >> 2);
  }
  for (let player: u32 = 0; player < players; player++) groupByRanks(player, dealt);
  store<u8>(MAY_COME + NO_CARD, 1);
  if (cards === 5) sweepRanks(dealt, pattern, 13, 13, times);
  for (let high: u32 = 0; cards < 5 && high < 13; high++) {
    if (cards === 4) sweepRanks(dealt, pattern, 13, high, times);
    for (let low: u32 = 0; cards === 3 && low <= high; low++) {
      let choices: u32 = 1;
      if (high === tiedRank) choices = tied + 1;
      if (low === tiedRank) choices = ((tied + 1) * (tied + 2)) >> 1;
      sweepRanks(dealt, pattern, high, low, times / f64(choices));
    }
  }
}

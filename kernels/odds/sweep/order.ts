// Each range's combos in order of strength on a class of boards. The 91 pairs of ranks are sorted once
// for each pattern, and the few flushes are then merged in.
//
// An entry of an order is a strength shifted over a combo. A set of cards is a word of 64 bits, with
// 16 for the ranks of each suit.
import { heldIn, holdRank, PATTERNS } from '../../cards/parts/patterns';
import { RANK_PAIRS, rankPairOf } from '../../cards/parts/rows';
import { flushOf, plainStrength } from '../../cards/parts/strength';

export const COMBOS: u32 = 1326;
export const COMBO_MASK: u32 = 0xffff;
export const PLAYERS: u32 = 3;
/** Bytes in a list of entries, with room for an end mark and for copying whole groups. */
export const LIST: u32 = 4 * (COMBOS + 18);
/** Stronger than any hand. */
export const END: u32 = 0xffff0000;

/** The question: each player's weight for each combo. */
export const WEIGHTS = memory.data(8 * COMBOS * PLAYERS, 16);

// By combo: its two cards as bytes, and as a set. By two cards, their combo.
const CARD_PAIRS = memory.data(2 * COMBOS, 16);
const CARD_SETS = memory.data(8 * COMBOS, 16);
const COMBO_OF = memory.data(2 * 64 * 64, 16);
/** For each suit, every combo by the ranks that it holds there, which is nearly the order of their flushes. */
const IN_SUIT = memory.data(2 * COMBOS * 4, 16);
/** By pattern, the pairs of ranks as sorted entries. A row is filled when first needed. */
const RANK_ORDERS = memory.data(4 * RANK_PAIRS * PATTERNS, 16);

// By player: the combos of the range, and the cards that it uses.
const MEMBERS = memory.data(LIST * PLAYERS, 16);
const USED = memory.data(8 * PLAYERS, 16);
/** By player and suit, the members that hold two cards of it, one or more, and any number. */
const SUITED = memory.data(LIST * 3 * 4 * PLAYERS, 16);
/** By player and pair of ranks, room for the 16 members that the dealt cards may leave, and their count. */
const GROUPS = memory.data(64 * RANK_PAIRS * PLAYERS, 16);
const GROUP_BYTES = memory.data(RANK_PAIRS * PLAYERS, 16);

/** On the last pattern: each pair of ranks' entry, and each player's order. */
const PAIR_ENTRIES = memory.data(4 * RANK_PAIRS, 16);
const PLAIN = memory.data(LIST * PLAYERS, 16);
const MERGED = memory.data(LIST * PLAYERS, 16);
const FLUSHED = memory.data(LIST, 16);

export function cardBit(card: u32): u64 {
  return u64(1) << u64(16 * (card & 3) + (card >> 2));
}

export function firstCardOf(cards: u64): u32 {
  return 4 * (u32(ctz(cards)) & 15) + (u32(ctz(cards)) >> 4);
}

export function highCard(combo: u32): u32 {
  return load<u8>(2 * combo, CARD_PAIRS);
}

export function lowCard(combo: u32): u32 {
  return load<u8>(2 * combo, CARD_PAIRS + 1);
}

export function cardsOf(combo: u32): u64 {
  return load<u64>(8 * combo, CARD_SETS);
}

export function comboOf(a: u32, b: u32): u32 {
  return load<u16>(2 * (64 * a + b), COMBO_OF);
}

export function weightsOf(player: u32): usize {
  return WEIGHTS + 8 * COMBOS * player;
}

export function usedBy(player: u32): u64 {
  return load<u64>(USED + 8 * player);
}

/** The range's combos, all of no strength. */
export function membersOf(player: u32): usize {
  return MEMBERS + LIST * player;
}

function ranksIn(cards: u64, suit: u32): u32 {
  return u32(cards >> u64(16 * suit)) & 0x1fff;
}

function buildCombos(): void {
  for (let high: u32 = 1, combo: u32 = 0; high < 52; high++) {
    for (let low: u32 = 0; low < high; low++, combo++) {
      store<u16>(CARD_PAIRS + 2 * combo, high | (low << 8));
      store<u64>(CARD_SETS + 8 * combo, cardBit(high) | cardBit(low));
      store<u16>(COMBO_OF + 2 * (64 * high + low), combo);
      store<u16>(COMBO_OF + 2 * (64 * low + high), combo);
    }
  }
  for (let suit: u32 = 0, to = IN_SUIT; suit < 4; suit++) {
    for (let combo: u32 = 0; combo < COMBOS; combo++) {
      store<u16>(to, combo);
      to += 2 * u32(ranksIn(cardsOf(combo), suit) === 0);
    }
    for (let card = suit; card < 52; card += 4) {
      for (let other: u32 = 0; other < 52; other++) {
        if ((other & 3) === suit) continue;
        store<u16>(to, comboOf(card, other));
        to += 2;
      }
      for (let lower = suit; lower < card; lower += 4, to += 2)
        store<u16>(to, comboOf(card, lower));
    }
  }
}

/** Takes up a player's `WEIGHTS`. */
export function listMembers(player: u32): void {
  if (cardsOf(0) === 0) buildCombos();
  const weights = weightsOf(player);
  let to = membersOf(player);
  let used: u64 = 0;
  for (let combo: u32 = 0; combo < COMBOS; combo++) {
    if (load<f64>(weights + 8 * combo) === 0) continue;
    store<u32>(to, combo);
    to += 4;
    used |= cardsOf(combo);
  }
  store<u32>(to, END);
  store<u64>(USED + 8 * player, used);
}

export function listSuited(player: u32): void {
  const weights = weightsOf(player);
  for (let suit: u32 = 0; suit < 4; suit++) {
    let two = SUITED + LIST * 3 * (4 * player + suit);
    let some = two + LIST;
    let all = some + LIST;
    for (let at: u32 = 0; at < COMBOS; at++) {
      const combo: u32 = load<u16>(IN_SUIT + 2 * (COMBOS * suit + at));
      if (load<f64>(weights + 8 * combo) === 0) continue;
      const held = popcnt(ranksIn(cardsOf(combo), suit));
      store<u32>(two, combo);
      store<u32>(some, combo);
      store<u32>(all, combo);
      two += 4 * u32(held === 2);
      some += 4 * u32(held > 0);
      all += 4;
    }
    store<u32>(two, END);
    store<u32>(some, END);
    store<u32>(all, END);
  }
}

export function groupByRanks(player: u32, dealt: u64): void {
  const sizes = GROUP_BYTES + RANK_PAIRS * player;
  memory.fill(sizes, 0, RANK_PAIRS);
  for (let from = membersOf(player); load<u32>(from) < END; from += 4) {
    const combo = load<u32>(from);
    if (cardsOf(combo) & dealt) continue;
    const pair = rankPairOf(highCard(combo) >> 2, lowCard(combo) >> 2);
    const bytes: u32 = load<u8>(sizes + pair);
    store<u32>(GROUPS + 64 * (RANK_PAIRS * player + pair) + bytes, combo);
    store<u8>(sizes + pair, bytes + 4);
  }
}

/** Puts an entry into the sorted list that runs from `start` to `end`. */
function insert(start: usize, end: usize, entry: u32): void {
  for (; end > start && load<u32>(end - 4) >> 16 > entry >> 16; end -= 4)
    store<u32>(end, load<u32>(end - 4));
  store<u32>(end, entry);
}

function rankOrder(pattern: u32): usize {
  const row = RANK_ORDERS + 4 * RANK_PAIRS * pattern;
  if (load<u32>(row + 4 * (RANK_PAIRS - 1))) return row;
  for (let high: u32 = 0, pair: u32 = 0; high < 13; high++) {
    for (let low: u32 = 0; low <= high; low++, pair++) {
      const strength = plainStrength(holdRank(holdRank(heldIn(pattern), high), low));
      insert(row, row + 4 * pair, (strength << 16) | pair);
    }
  }
  return row;
}

/** Copies all 16 places of each group, and moves on by as many as it has: there is no branch. */
export function sortPlain(player: u32, pattern: u32): void {
  const order = rankOrder(pattern);
  let to = PLAIN + LIST * player;
  for (let at: u32 = 0; at < RANK_PAIRS; at++) {
    const entry = load<u32>(order + 4 * at);
    store<u32>(4 * (entry & COMBO_MASK), entry, PAIR_ENTRIES);
    const group = RANK_PAIRS * player + (entry & COMBO_MASK);
    const strength = i32x4.splat(entry & ~COMBO_MASK);
    v128.store(to, v128.or(strength, v128.load(64 * group, GROUPS)));
    v128.store(to, v128.or(strength, v128.load(64 * group, GROUPS + 16)), 16);
    v128.store(to, v128.or(strength, v128.load(64 * group, GROUPS + 32)), 32);
    v128.store(to, v128.or(strength, v128.load(64 * group, GROUPS + 48)), 48);
    to += load<u8>(group, GROUP_BYTES);
  }
  store<u32>(to, END);
}

/** The members that have a flush in the suit, or would have if they shared no card with those `known`. */
export function flushingOf(player: u32, suit: u32, known: u64): usize {
  return SUITED + LIST * (3 * (4 * player + suit) + popcnt(ranksIn(known, suit)) - 3);
}

export function flushEntry(combo: u32, suit: u32, known: u64): u32 {
  return (flushOf(ranksIn(known | cardsOf(combo), suit)) << 16) | combo;
}

/** A combo's strength on the last pattern, flushes aside, in the place that it has in an entry. */
export function plainEntry(combo: u32): u32 {
  return load<u32>(4 * rankPairOf(highCard(combo) >> 2, lowCard(combo) >> 2), PAIR_ENTRIES);
}

/**
 * A player's order, weakest first, on the last pattern with the `known` cards: those dealt, and those
 * of the class in a suit that allows a flush. `suit` is that suit, or 4.
 */
export function orderOf(player: u32, suit: u32, known: u64): usize {
  if (suit === 4) return PLAIN + LIST * player;
  const spare = popcnt(ranksIn(known, suit)) - 3;
  const suitCards = u64(0x1fff) << u64(16 * suit);
  const merged = MERGED + LIST * player;
  let kept = merged;
  for (let from = PLAIN + LIST * player; load<u32>(from) < END; from += 4) {
    const entry = load<u32>(from);
    const cards = cardsOf(entry & COMBO_MASK);
    store<u32>(kept, entry);
    kept += 4 * (u32(u32(popcnt(cards & suitCards)) + spare < 2) & u32((cards & known) === 0));
  }
  let raised = FLUSHED;
  for (let from = flushingOf(player, suit, known); load<u32>(from) < END; from += 4) {
    const combo = load<u32>(from);
    if (cardsOf(combo) & known) continue;
    insert(FLUSHED, raised, inline.always(flushEntry(combo, suit, known)));
    raised += 4;
  }
  let to = kept + (raised - FLUSHED);
  store<u32>(to, END);
  while (raised > FLUSHED) {
    const isPlain = kept > merged && load<u32>(kept - 4) > load<u32>(raised - 4);
    store<u32>((to -= 4), load<u32>(isPlain ? (kept -= 4) : (raised -= 4)));
  }
  return merged;
}

// Going from weak to strong, keep the weight of the opponent's combos passed so far, in all and by
// card. A combo beats that total less what holds either of its cards. Where the opponent's own copy
// of the combo is among those passed, it was taken off twice and is added back.
//
// One sweep serves a whole class of boards. Two hands meet on all of its runouts, less those that
// each blocks, plus those that both block, which have one card in each hand.
import {
  firstCardOf,
  cardsOf,
  flushEntry,
  flushingOf,
  plainEntry,
  COMBO_MASK,
  comboOf,
  COMBOS,
  END,
  highCard,
  lowCard,
  membersOf,
  weightsOf,
} from './order';
import { addBoth, addDealt, addTo, addToTier, showdownsOf, tierEnd } from './sums';

/** Stands for a turn or river that no listed combo holds. */
export const NO_CARD: u32 = 52;

/** Of the combos passed, by card: each one's weight once for every runout that it leaves, and just once. */
const BY_CARD = memory.data(16 * 53, 16);
/** By player, each combo's weight at its two cards, both ways round, and last a row of the sums by card. */
const ROW: u32 = 8 * 52;
const GRIDS = memory.data(2 * 53 * ROW, 16);
/** Rows of the two sums of `BY_CARD`. */
const LEFT = memory.data(ROW, 16);
const ONCE = memory.data(ROW, 16);
/** The number of the sweep in which each combo was last passed. */
const PASSED_IN = memory.data(4 * COMBOS, 16);

// Of the class: how many runouts hold each card, the other cards of those, and which combos are one.
const HOLDING = memory.data(64, 16);
const PARTNERS = memory.data(4 * 53, 16);
const IS_RUNOUT = memory.data(COMBOS, 16);

let runouts: u32 = 0;
let runoutList: usize = 0;
let sweeps: u32 = 0;
/** The combos of this sweep and later ones count as passed. */
let passedSince: u32 = 0;

function addPartner(card: u32, partner: u32): void {
  const holding: u32 = load<u8>(HOLDING + card);
  store<u8>(PARTNERS + 4 * card + holding, partner);
  store<u8>(HOLDING + card, holding + 1);
}

/** `list` has two bytes for each runout. Call it again with `isOn` false before the next class. */
export function markRunouts(list: usize, count: u32, isOn: bool): void {
  runouts = count;
  runoutList = list;
  for (let at = list; at < list + 2 * count; at += 2) {
    const turn: u32 = load<u8>(at);
    const river: u32 = load<u8>(at, 1);
    if (turn !== NO_CARD && river !== NO_CARD) store<u8>(IS_RUNOUT + comboOf(turn, river), isOn);
    if (turn !== NO_CARD && isOn) addPartner(turn, river);
    if (river !== NO_CARD && isOn) addPartner(river, turn);
  }
  if (!isOn) memory.fill(HOLDING, 0, 64);
}

function blocksOf(combo: u32, a: u32, b: u32): u32 {
  return u32(load<u8>(a, HOLDING)) + load<u8>(b, HOLDING) - load<u8>(combo, IS_RUNOUT);
}

/** Returns what the combo adds to the total. */
function pass(combo: u32, weights: usize): v128 {
  const a = highCard(combo);
  const b = lowCard(combo);
  const left = f64(i32(runouts - inline.always(blocksOf(combo, a, b))));
  const both = f64x2.mul(v128.load64_splat(weights + 8 * combo), f64x2(left, 1));
  inline.always(addBoth(BY_CARD + 16 * a, both));
  inline.always(addBoth(BY_CARD + 16 * b, both));
  store<u32>(4 * combo, sweeps, PASSED_IN);
  return both;
}

function passedWeight(combo: u32, weights: usize): f64 {
  const mask = -u64(load<u32>(4 * combo, PASSED_IN) >= passedSince);
  return reinterpret<f64>(load<u64>(weights + 8 * combo) & mask);
}

/** The passed weight that holds the other card of a runout with `card`, and neither of the hero's. */
function blockedByBoth(card: u32, kicker: u32, weights: usize): f64 {
  let weight: f64 = 0;
  for (let at: u32 = 0; at < u32(load<u8>(card, HOLDING)); at++) {
    const partner: u32 = load<u8>(4 * card + at, PARTNERS);
    if (partner === kicker || partner === NO_CARD) continue;
    weight +=
      load<f64>(16 * partner, BY_CARD + 8) -
      inline.always(passedWeight(comboOf(partner, card), weights)) -
      inline.always(passedWeight(comboOf(partner, kicker), weights));
  }
  return weight;
}

/** The weight of a combo's showdowns with those passed. `own` is that of its copy among them. */
function against(combo: u32, total: v128, own: f64, weights: usize): f64 {
  const a = highCard(combo);
  const b = lowCard(combo);
  const avoiding = f64x2.sub(
    total,
    f64x2.add(v128.load(16 * a, BY_CARD), v128.load(16 * b, BY_CARD)),
  );
  const blocks = inline.always(blocksOf(combo, a, b));
  const met = f64x2.extract_lane(avoiding, 0) + own * f64(i32(runouts - blocks));
  if (blocks === 0) return met;
  if (blocks === runouts) return 0;
  const byBoth = blockedByBoth(a, b, weights) + blockedByBoth(b, a, weights);
  return met - f64(i32(blocks)) * (f64x2.extract_lane(avoiding, 1) + own) + byBoth;
}

/** `times` is how often each board counts. */
export function sweepTwo(hero: u32, own: usize, opposing: usize, times: f64): void {
  const weights = weightsOf(1 - hero);
  let total = f64x2.splat(0);
  passedSince = ++sweeps;
  for (let at: u32 = 0; at < 16 * 52; at += 16) v128.store(at, total, BY_CARD);
  while (load<u32>(own) < END) {
    const floor = load<u32>(own) & ~COMBO_MASK;
    const ceiling = floor | COMBO_MASK;
    for (; load<u32>(opposing) < floor; opposing += 4)
      total = f64x2.add(total, inline.always(pass(load<u16>(opposing), weights)));
    for (let at = own; load<u32>(at) <= ceiling; at += 4) {
      const combo: u32 = load<u16>(at);
      addTo(showdownsOf(hero, combo), times * inline.always(against(combo, total, 0, weights)));
    }
    for (; load<u32>(opposing) <= ceiling; opposing += 4)
      total = f64x2.add(total, inline.always(pass(load<u16>(opposing), weights)));
    for (; load<u32>(own) <= ceiling; own += 4) {
      const combo: u32 = load<u16>(own);
      const met = inline.always(against(combo, total, load<f64>(weights + 8 * combo), weights));
      addTo(showdownsOf(hero, combo) + 8, times * met);
    }
  }
}

export function fillGrid(player: u32): void {
  const grid = GRIDS + 53 * ROW * player;
  memory.fill(grid, 0, 53 * ROW);
  for (let from = membersOf(player); load<u32>(from) < END; from += 4) {
    const a = highCard(load<u32>(from));
    const b = lowCard(load<u32>(from));
    const weight = load<f64>(weightsOf(player) + 8 * load<u32>(from));
    store<f64>(grid + ROW * a + 8 * b, weight);
    store<f64>(grid + ROW * b + 8 * a, weight);
    addTo(grid + 52 * ROW + 8 * a, weight);
    addTo(grid + 52 * ROW + 8 * b, weight);
  }
}

/** Sets a row to `from`, so many times, less the row `taken`. */
function subtractRow(to: usize, from: usize, times: f64, taken: usize): void {
  for (let at: u32 = 0; at < ROW; at += 16) {
    const scaled = f64x2.mul(v128.load(from + at), f64x2.splat(times));
    v128.store(to + at, f64x2.sub(scaled, v128.load(taken + at)));
  }
}

/** The sums as if every combo without a `known` card had been passed, from whole rows. Returns the total. */
function passAll(player: u32, known: u64): v128 {
  const grid = GRIDS + 53 * ROW * player;
  passedSince = 0;
  memory.copy(ONCE, grid + 52 * ROW, ROW);
  for (let rest = known; rest; rest &= rest - 1)
    subtractRow(ONCE, ONCE, 1, grid + ROW * firstCardOf(rest));
  subtractRow(LEFT, ONCE, runouts + 1, ONCE);
  for (let at: u32 = 0; at < 2 * runouts; at++) {
    const card: u32 = load<u8>(runoutList + at);
    const partner: u32 = load<u8>(runoutList + (at ^ 1));
    if (card === NO_CARD) continue;
    subtractRow(LEFT, LEFT, 1, grid + ROW * card);
    // Nothing that holds the card leaves this runout.
    const withPartner = partner === NO_CARD ? 0 : load<f64>(grid + ROW * partner + 8 * card);
    addTo(LEFT + 8 * card, withPartner - load<f64>(ONCE + 8 * card));
  }
  for (let rest = known; rest; rest &= rest - 1) {
    store<f64>(ONCE + 8 * firstCardOf(rest), 0);
    store<f64>(LEFT + 8 * firstCardOf(rest), 0);
  }
  let total = f64x2.splat(0);
  for (let at: u32 = 0; at < ROW; at += 8) {
    const sums = f64x2(load<f64>(at, LEFT), load<f64>(at, ONCE));
    v128.store(2 * at, sums, BY_CARD);
    total = f64x2.add(total, sums);
  }
  return f64x2.mul(total, f64x2.splat(0.5));
}

/** `known` are the cards that the hero's listed combos avoid. */
export function weighTwo(hero: u32, own: usize, known: u64, times: f64): void {
  const weights = weightsOf(1 - hero);
  const total = passAll(1 - hero, known);
  while (load<u32>(own) < END) {
    const ceiling = tierEnd(load<u32>(own));
    let sum: f64 = 0;
    for (; load<u32>(own) <= ceiling; own += 4) {
      const combo: u32 = load<u16>(own);
      const met = inline.always(against(combo, total, load<f64>(weights + 8 * combo), weights));
      sum += inline.always(addDealt(hero, combo, times * met));
    }
    addToTier(hero, ceiling, sum);
  }
}

/** After `weighTwo` without flushes: moves the deals in which the hero has one to their true tier. */
export function weighFlushes(hero: u32, suit: u32, known: u64, times: f64): void {
  const weights = weightsOf(1 - hero);
  const total = passAll(1 - hero, known);
  for (let from = flushingOf(hero, suit, known); load<u32>(from) < END; from += 4) {
    const combo = load<u32>(from);
    if (cardsOf(combo) & known) continue;
    const met = inline.always(against(combo, total, load<f64>(weights + 8 * combo), weights));
    const weight = times * met * load<f64>(weightsOf(hero) + 8 * combo);
    addToTier(hero, inline.always(plainEntry(combo)), -weight);
    addToTier(hero, inline.always(flushEntry(combo, suit, known)), weight);
  }
}

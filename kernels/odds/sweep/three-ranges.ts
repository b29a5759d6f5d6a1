// The sweep for three ranges, on one board. For two sets of combos X and Y that avoid the hero's
// cards, the weight of the pairs that share no card is
//
//     |X||Y| - (sum over cards c of X_c Y_c) + (sum over combos h of X_h Y_h)
//
// Every sum is a vector of two: L, for the combos weaker than the hero's, and U for those weaker or equal.
import { cardBit, COMBO_MASK, END, highCard, lowCard, PLAYERS, usedBy, weightsOf } from './order';
import { addBoth, addDealt, addToTier, showdownsOf } from './sums';

/** A cell has the first opponent's sums and then the second's, and a row has a cell for each card. */
const CELL: u32 = 32;
const ROW: u32 = CELL * 52;
const SECOND: u32 = 16;

/** The weight passed by card, and each passed combo's weight at its two cards, both ways round. */
const BY_CARD = memory.data(ROW, 64);
const GRID = memory.data(ROW * 52, 64);
/** By card, the product of the two opponents' weights. */
const BOTH = memory.data(16 * 52, 16);
/** The first opponent's total, the second's, and the product's. */
const TOTALS = memory.data(48, 16);

/** By hero, each card's place in a row. The cards that both opponents can hold come first. */
const PLACES = memory.data(2 * 52 * PLAYERS, 16);
const CONTESTED_BYTES = memory.data(4 * PLAYERS, 16);

let places = PLACES;
let firstWeights: usize = 0;
let secondWeights: usize = 0;

/** A hero's opponents are in the order of their seats. */
export function firstOpponent(hero: u32): u32 {
  return u32(hero === 0);
}

export function secondOpponent(hero: u32): u32 {
  return 2 - u32(hero === 2);
}

export function placeCards(hero: u32): void {
  const contested = usedBy(firstOpponent(hero)) & usedBy(secondOpponent(hero));
  let front: u32 = 0;
  let back: u32 = ROW;
  for (let card: u32 = 0; card < 52; card++) {
    const isContested = (contested & cardBit(card)) !== 0;
    store<u16>(PLACES + 2 * (52 * hero + card), isContested ? front : (back -= CELL));
    if (isContested) front += CELL;
  }
  store<u32>(CONTESTED_BYTES + 4 * hero, front);
}

function placeOf(card: u32): u32 {
  return load<u16>(places + 2 * card);
}

/** Adds an opponent's entries up to a limit to the sums that `sides` has a 1 for. Returns where it stopped. */
function pass(from: usize, limit: u32, isSecond: bool, sides: v128): usize {
  const offset: u32 = isSecond ? SECOND : 0;
  const weights = isSecond ? secondWeights : firstWeights;
  let total = v128.load(TOTALS + offset);
  for (; load<u32>(from) < limit; from += 4) {
    const combo: u32 = load<u16>(from);
    const a = highCard(combo);
    const b = lowCard(combo);
    const placeA = inline.always(placeOf(a)) + offset;
    const placeB = inline.always(placeOf(b)) + offset;
    const added = f64x2.mul(v128.load64_splat(weights + 8 * combo), sides);
    total = f64x2.add(total, added);
    inline.always(addBoth(BY_CARD + placeA, added));
    inline.always(addBoth(BY_CARD + placeB, added));
    const cell = f64x2.add(v128.load(ROW * a + placeB, GRID), added);
    v128.store(ROW * a + placeB, cell, GRID);
    v128.store(ROW * b + placeA, cell, GRID);
    if (isSecond) continue;
    const product = f64x2.mul(added, v128.load64_splat(secondWeights + 8 * combo));
    inline.always(addBoth(BOTH + 16 * a, product));
    inline.always(addBoth(BOTH + 16 * b, product));
    inline.always(addBoth(TOTALS + 32, product));
  }
  v128.store(TOTALS + offset, total);
  return from;
}

function unpass(from: usize, end: usize, offset: u32): void {
  for (; from < end; from += 4) {
    const a = highCard(load<u16>(from));
    const b = lowCard(load<u16>(from));
    v128.store(ROW * a + inline.always(placeOf(b)) + offset, f64x2.splat(0), GRID);
    v128.store(ROW * b + inline.always(placeOf(a)) + offset, f64x2.splat(0), GRID);
  }
}

function swapped(sums: v128): v128 {
  return v128.shuffle<f64>(sums, sums, 1, 0);
}

/** LL and UU, and then LU and UL, for the last combo looked at. */
const PAIRS = memory.data(32, 16);

function countPairs(combo: u32, contestedBytes: u32): void {
  const a = highCard(combo);
  const b = lowCard(combo);
  const rowA = GRID + ROW * a;
  const rowB = GRID + ROW * b;
  let straight = f64x2.splat(0);
  let crossed = straight;
  for (let at: u32 = 0; at < contestedBytes; at += CELL) {
    const x = f64x2.sub(
      v128.load(at, BY_CARD),
      f64x2.add(v128.load(rowA + at), v128.load(rowB + at)),
    );
    const y = f64x2.sub(
      v128.load(at, BY_CARD + SECOND),
      f64x2.add(v128.load(rowA + at, SECOND), v128.load(rowB + at, SECOND)),
    );
    straight = f64x2.add(straight, f64x2.mul(x, y));
    crossed = f64x2.add(crossed, f64x2.mul(x, swapped(y)));
  }
  // The loop has counted clashes on the hero's own cards too. What holds just one of them is left over.
  const ownX = v128.load(rowA + placeOf(b));
  const ownY = v128.load(rowA + placeOf(b), SECOND);
  const xA = f64x2.sub(v128.load(placeOf(a), BY_CARD), ownX);
  const xB = f64x2.sub(v128.load(placeOf(b), BY_CARD), ownX);
  const yA = f64x2.sub(v128.load(placeOf(a), BY_CARD + SECOND), ownY);
  const yB = f64x2.sub(v128.load(placeOf(b), BY_CARD + SECOND), ownY);
  const x = f64x2.sub(v128.load(TOTALS), f64x2.add(f64x2.add(xA, xB), ownX));
  const y = f64x2.sub(v128.load(TOTALS, SECOND), f64x2.add(f64x2.add(yA, yB), ownY));
  const same = f64x2.sub(
    f64x2.add(v128.load(TOTALS, 32), f64x2.mul(ownX, ownY)),
    f64x2.add(v128.load(16 * a, BOTH), v128.load(16 * b, BOTH)),
  );
  const alike = f64x2.add(f64x2.mul(x, y), f64x2.add(f64x2.mul(xA, yA), f64x2.mul(xB, yB)));
  const unlike = f64x2.add(
    f64x2.mul(x, swapped(y)),
    f64x2.add(f64x2.mul(xA, swapped(yA)), f64x2.mul(xB, swapped(yB))),
  );
  v128.store(PAIRS, f64x2.add(f64x2.sub(alike, straight), same));
  v128.store(PAIRS, f64x2.add(f64x2.sub(unlike, crossed), v128.shuffle<f64>(same, same, 0, 0)), 16);
}

function start(hero: u32): void {
  places = PLACES + 2 * 52 * hero;
  firstWeights = weightsOf(firstOpponent(hero));
  secondWeights = weightsOf(secondOpponent(hero));
  memory.fill(BY_CARD, 0, ROW);
  memory.fill(BOTH, 0, 16 * 52);
  memory.fill(TOTALS, 0, 48);
}

/**
 * `times` is how often the board counts. In a side pot the second opponent only takes cards. It is
 * then all in U and never in L, and only UU and LU are of use.
 */
export function sweepThree(
  hero: u32,
  own: usize,
  first: usize,
  second: usize,
  isSidePot: bool,
  times: f64,
): void {
  start(hero);
  const contestedBytes = load<u32>(CONTESTED_BYTES + 4 * hero);
  let firstEnd = first;
  let secondEnd = isSidePot ? pass(second, END, true, f64x2(0, 1)) : second;
  while (load<u32>(own) < END) {
    const floor = load<u32>(own) & ~COMBO_MASK;
    const ceiling = floor + COMBO_MASK;
    const firstTied = inline.always(pass(firstEnd, floor, false, f64x2(1, 1)));
    const secondTied = inline.always(pass(secondEnd, floor, true, f64x2(1, 1)));
    firstEnd = inline.always(pass(firstTied, ceiling, false, f64x2(0, 1)));
    secondEnd = inline.always(pass(secondTied, ceiling, true, f64x2(0, 1)));
    for (; load<u32>(own) < ceiling; own += 4) {
      const sums = showdownsOf(hero, load<u16>(own));
      countPairs(load<u16>(own), contestedBytes);
      addBoth(sums, f64x2.mul(v128.load(PAIRS), f64x2.splat(times)));
      addBoth(sums + 16, f64x2.mul(v128.load(PAIRS, 16), f64x2.splat(times)));
    }
    inline.always(pass(firstTied, ceiling, false, f64x2(1, 0)));
    inline.always(pass(secondTied, ceiling, true, f64x2(1, 0)));
  }
  unpass(first, firstEnd, 0);
  unpass(second, secondEnd, SECOND);
}

export function weighThree(hero: u32, own: usize, first: usize, second: usize, times: f64): void {
  start(hero);
  const firstEnd = pass(first, END, false, f64x2(0, 1));
  const secondEnd = pass(second, END, true, f64x2(0, 1));
  for (; load<u32>(own) < END; own += 4) {
    countPairs(load<u16>(own), load<u32>(CONTESTED_BYTES + 4 * hero));
    addToTier(hero, load<u32>(own), addDealt(hero, load<u16>(own), times * load<f64>(PAIRS, 8)));
  }
  unpass(first, firstEnd, 0);
  unpass(second, secondEnd, SECOND);
}

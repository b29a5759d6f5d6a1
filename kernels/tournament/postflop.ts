// The betting after the flop, played between buckets of hands. src/tournament/solver/postflop-game.ts
// says what the game is, and writes its nodes here. A row has a number for each of the 16 buckets.

const ROW: u32 = 64;
const MAX_PLACES: u32 = 10;
/** A line that an opponent takes less often than this is left out. */
const NEVER: f32 = 1e-7;

const CHECK_OR_BET: u32 = 0;
const FACING_BET: u32 = 1;
const DEAL: u32 = 2;

/** Its regrets follow, a row for each action, and then its sums of frequencies. */
@unmanaged
class Decision {
  kind: u32;
  place: u32;
  count: u32;
  /** Facing a bet, the first action is to fold, which pays this. */
  foldPayoff: f32;
  // Up to four addresses of children follow, and then the rows.
}
const CHILDREN: u32 = 16;
const REGRETS: u32 = 32;

@unmanaged
class Deal {
  kind: u32;
  street: u32;
  child: u32;
}

/** An end has a row of each seat's payoff, and then each place's, by the opponents that it beats. */
const BY_SEAT: u32 = 16;
const BY_PLACE: u32 = BY_SEAT + ROW;

/** For the turn and the river: the chances of moving on from each bucket, and the same transposed. */
export const TRANSITIONS = memory.data(4 * 16 * ROW, 16);
/** Each place's range on the flop, and the row that `play` writes. */
export const RANGES = memory.data(MAX_PLACES * ROW, 16);
export const VALUES = memory.data(ROW, 16);
/** The address of each place's range in the line being walked. */
const HELD = memory.data(4 * MAX_PLACES, 16);
const STACK = memory.data(1 << 16, 16);
export const FREE = memory.data(16, 64);

let places: u32 = 0;
/** The place whose values are wanted. With none, a row holds each seat's mean payoff. */
let hero: i32 = 0;
/** The weight of this iteration's regrets. With 0 the mean strategies are played, and nothing is learnt. */
let weight: f32 = 0;

function held(place: u32): usize {
  return load<u32>(HELD + 4 * place);
}

function total(row: usize): f32 {
  const lanes = f32x4.add(
    f32x4.add(v128.load(row), v128.load(row, 16)),
    f32x4.add(v128.load(row, 32), v128.load(row, 48)),
  );
  const halves = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

function fill(out: usize, value: f32): void {
  for (let at: u32 = 0; at < ROW; at += 16) v128.store(out + at, f32x4.splat(value));
}

/** The sum of a matrix's rows times the numbers of `row`. */
function transform(out: usize, matrix: usize, row: usize): void {
  let a = f32x4.splat(0);
  let b = a,
    c = a,
    d = a;
  for (let at: u32 = 0; at < ROW; at += 4, matrix += ROW) {
    const share = v128.load32_splat(row + at);
    a = f32x4.add(a, f32x4.mul(share, v128.load(matrix)));
    b = f32x4.add(b, f32x4.mul(share, v128.load(matrix, 16)));
    c = f32x4.add(c, f32x4.mul(share, v128.load(matrix, 32)));
    d = f32x4.add(d, f32x4.mul(share, v128.load(matrix, 48)));
  }
  v128.store(out, a);
  v128.store(out, b, 16);
  v128.store(out, c, 32);
  v128.store(out, d, 48);
}

/** `chance`, times that of each opponent's being still in as it is. */
function chanceOfLine(live: u32, chance: f32): f32 {
  for (let place: u32 = 0; place < places; place++) {
    if (i32(place) !== hero && (live >> place) & 1) chance *= total(held(place));
  }
  return chance;
}

/** Buckets are in order on the river, and two hands in the same one win as often. */
function showDown(node: usize, out: usize, live: u32, chance: f32, free: usize): void {
  if (hero < 0) {
    const scale = f32x4.splat(chanceOfLine(live, chance));
    for (let at: u32 = 0; at < ROW; at += 16) {
      v128.store(out + at, f32x4.mul(scale, v128.load(node + at, BY_SEAT)));
    }
    return;
  }
  let payoff = node + BY_PLACE + 4 * places * u32(hero);
  const beatsAll = free;
  const beats = free + ROW;
  fill(out, chance * load<f32>(payoff));
  fill(beatsAll, chance);
  for (let place: u32 = 0; place < places; place++) {
    if (i32(place) === hero || !((live >> place) & 1)) continue;
    let below: f32 = 0;
    for (let at: u32 = 0, range = held(place); at < ROW; at += 4) {
      const share = load<f32>(range + at);
      store<f32>(beats + at, below + 0.5 * share);
      below += share;
    }
    const more = f32x4.splat(load<f32>(payoff, 4) - load<f32>(payoff));
    payoff += 4;
    for (let at: u32 = 0; at < ROW; at += 16) {
      const wins = f32x4.mul(v128.load(beatsAll + at), v128.load(beats + at));
      v128.store(beatsAll + at, wins);
      const before = f32x4.mul(v128.load(out + at), f32x4.splat(below));
      v128.store(out + at, f32x4.add(before, f32x4.mul(wins, more)));
    }
  }
}

function deal(node: Deal, out: usize, live: u32, chance: f32, free: usize): void {
  const forward = TRANSITIONS + node.street * 32 * ROW;
  const saved = free;
  const values = free + ROW;
  const ranges = free + 2 * ROW;
  for (let place: u32 = 0; place < places; place++) {
    store<u32>(saved + 4 * place, held(place));
    if (!((live >> place) & 1)) continue;
    transform(ranges + place * ROW, forward, held(place));
    store<u32>(HELD + 4 * place, ranges + place * ROW);
  }
  walk(node.child, hero < 0 ? out : values, live, chance, ranges + places * ROW);
  if (hero >= 0) transform(out, forward + 16 * ROW, values);
  for (let place: u32 = 0; place < places; place++) {
    store<u32>(HELD + 4 * place, load<u32>(saved + 4 * place));
  }
}

/** Frequencies in proportion to a row of weights for each action, or even ones where all are 0. */
function frequencies(out: usize, weights: usize, bytes: u32): void {
  const trace = f32x4.splat(1e-20);
  for (let at: u32 = 0; at < ROW; at += 16) {
    let sum = f32x4.splat(0);
    for (let cell = at; cell < bytes; cell += ROW) {
      sum = f32x4.add(sum, f32x4.add(v128.load(weights + cell), trace));
    }
    const scale = f32x4.div(f32x4.splat(1), sum);
    for (let cell = at; cell < bytes; cell += ROW) {
      v128.store(out + cell, f32x4.mul(f32x4.add(v128.load(weights + cell), trace), scale));
    }
  }
}

/** Regret matching, in which later iterations count for more. */
function learn(regrets: usize, bytes: u32, played: usize, values: usize, ranges: usize): void {
  const now = f32x4.splat(weight);
  for (let cell: u32 = 0; cell < bytes; cell += 16) {
    const gain = f32x4.sub(v128.load(values + cell), v128.load(played + (cell % ROW)));
    const regret = f32x4.add(v128.load(regrets + cell), f32x4.mul(gain, now));
    v128.store(regrets + cell, f32x4.pmax(regret, f32x4.splat(0)));
    const often = f32x4.mul(v128.load(ranges + cell), f32x4.mul(now, f32x4.mul(now, now)));
    v128.store(regrets + bytes + cell, f32x4.add(v128.load(regrets + bytes + cell), often));
  }
}

function decide(node: Decision, out: usize, live: u32, chance: f32, free: usize): void {
  const address = changetype<usize>(node);
  const bytes = node.count * ROW;
  const strategy = free;
  const ranges = free + bytes;
  const values = free + 2 * bytes;
  const own = i32(node.place) === hero;
  const before = held(node.place);
  frequencies(strategy, address + REGRETS + (weight > 0 ? 0 : bytes), bytes);
  fill(out, 0);
  for (let action: u32 = 0; action < node.count; action++) {
    const often = strategy + action * ROW;
    const range = ranges + action * ROW;
    const value = values + action * ROW;
    for (let at: u32 = 0; at < ROW; at += 16) {
      v128.store(range + at, f32x4.mul(v128.load(before + at), v128.load(often + at)));
    }
    const share = total(range);
    if (!own && share < NEVER) continue;
    const child = load<u32>(address + 4 * action, CHILDREN);
    store<u32>(HELD + 4 * node.place, range);
    if (node.kind !== FACING_BET || action > 0) walk(child, value, live, chance, values + bytes);
    else if (own) fill(value, node.foldPayoff * chanceOfLine(live, chance));
    else walk(child, value, live & ~(1 << node.place), chance * share, values + bytes);
    for (let at: u32 = 0; at < ROW; at += 16) {
      const more = own
        ? f32x4.mul(v128.load(value + at), v128.load(often + at))
        : v128.load(value + at);
      v128.store(out + at, f32x4.add(v128.load(out + at), more));
    }
  }
  store<u32>(HELD + 4 * node.place, before);
  if (own && weight > 0) learn(address + REGRETS, bytes, out, values, ranges);
}

/**
 * Writes the hero's payoff with each bucket, times the chance that the opponents get here. `live`
 * has a bit for each place still in, `chance` is that of the folds so far, and `free` is unused stack.
 */
function walk(node: usize, out: usize, live: u32, chance: f32, free: usize): void {
  const kind = load<u32>(node);
  if (kind === CHECK_OR_BET || kind === FACING_BET) {
    decide(changetype<Decision>(node), out, live, chance, free);
  } else if (kind === DEAL) deal(changetype<Deal>(node), out, live, chance, free);
  else showDown(node, out, live, chance, free);
}

export function play(root: usize, count: u32, place: i32, learning: f32): void {
  places = count;
  hero = place;
  weight = learning;
  for (let at: u32 = 0; at < count; at++) store<u32>(HELD + 4 * at, RANGES + at * ROW);
  walk(root, VALUES, (1 << count) - 1, 1, STACK);
}

// The answer of a sweep, summed over boards.
import { TIER_SHIFT } from '../../cards/parts/strength';
import { COMBOS, PLAYERS, weightsOf } from './order';

/**
 * By player and combo, four weights of opposing deals: those that it beats, those that it beats or
 * ties, and with three players those in which it beats the first opponent, or the second, and is not
 * beaten by the other.
 */
export const SHOWDOWNS = memory.data(32 * COMBOS * PLAYERS, 16);
/** By player, the weight of the deals in which it holds each combo, and ends in each tier. */
export const DEALT = memory.data(8 * COMBOS * PLAYERS, 16);
export const IN_TIER = memory.data(8 * 16 * PLAYERS, 16);

export function showdownsOf(player: u32, combo: u32): usize {
  return SHOWDOWNS + 32 * (COMBOS * player + combo);
}

export function addTo(at: usize, weight: f64): void {
  store<f64>(at, load<f64>(at) + weight);
}

export function addBoth(at: usize, weights: v128): void {
  v128.store(at, f64x2.add(v128.load(at), weights));
}

/** `against` is the weight of the opposing deals. Returns the weight of the whole deals. */
export function addDealt(player: u32, combo: u32, against: f64): f64 {
  const weight = load<f64>(weightsOf(player) + 8 * combo) * against;
  addTo(DEALT + 8 * (COMBOS * player + combo), weight);
  return weight;
}

/** The greatest entry in the tier of this one. */
export function tierEnd(entry: u32): u32 {
  return entry | ((1 << (16 + TIER_SHIFT)) - 1);
}

export function addToTier(player: u32, entry: u32, weight: f64): void {
  addTo(IN_TIER + 8 * (16 * player + (entry >> (16 + TIER_SHIFT))), weight);
}

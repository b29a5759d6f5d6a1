// How the equity of a narrowed range is spread over its combos.
import { isCardText } from '../cards/card.js';
import type { EquityOptions, EquityResult, PlayerEquity } from './equity-types.js';
import type { EquityDistribution, RangeEquity, RangeResult } from './range-types.js';

const TENTHS = 10;
/** Keeps an equity of exactly a half, summed with rounding, out of the tenth below. */
const ROUNDING = 1e-9;

/** The range against the hero, combo by combo. */
export function equityQuestion(result: RangeResult): EquityOptions {
  const { range, hero = '', board, dead, game, tripsBeatStraight } = result;
  return {
    // With a weight, even a lone combo is a range.
    players: [range.length === 4 && isCardText(range) ? `${range}:1` : range, hero],
    board: board.join(''),
    dead: dead.join(''),
    game,
    tripsBeatStraight,
    byHand: true,
  };
}

function distributionOf(player: PlayerEquity): EquityDistribution {
  const byCombo = player.hands
    ? Object.values(player.hands).flatMap(({ combos }) => Object.entries(combos))
    : [[player.hand, { equity: player.equity, frequency: 1 }] as const];
  const combos = byCombo
    .map(([hand, { equity, frequency }]) => ({ hand, equity, frequency }))
    .sort((a, b) => b.equity - a.equity);
  const tenths = new Array<number>(TENTHS).fill(0);
  for (const { equity, frequency } of combos) {
    const tenth = Math.min(TENTHS - 1, Math.floor(TENTHS * equity + ROUNDING));
    tenths[tenth] += frequency;
  }
  return {
    equity: player.equity,
    combos,
    tenths: tenths.map((share) => Number(share.toPrecision(12))),
  };
}

/** From the answer to `equityQuestion`. */
export function rangeEquity({ method, players: [range, hero] }: EquityResult): RangeEquity {
  return { method, margin: range.margin, range: distributionOf(range), hero: distributionOf(hero) };
}

// Writes the buckets of the preflop solver's game after the flop.
//
// A hand's strength on a river is the share of a typical range that it beats there. River buckets
// are bands of that strength. On the flop and the turn, hands are clustered by the mean and the
// spread of the strength that they will have, which tells a draw from a made hand that is worth as
// much. The table holds how often each class flops each bucket, and how buckets follow one another.
import { writeFileSync } from 'node:fs';
import { CLASS_OF, CLASSES, COMBOS, HIGH_CARD, LOW_CARD } from '../src/cards/combos.js';
import { HOLDEM } from '../src/cards/game.js';
import { HAND_ORDER } from '../src/cards/generated/hand-order.js';
import { strengthOf } from '../src/cards/strength.js';

/** Narrower at the top, where the stacks go in. */
const RIVER_BANDS = [12, 24, 35, 45, 54, 62, 69, 75, 80, 85, 89, 92.5, 95.5, 97.5, 99, 101];
const BUCKETS = RIVER_BANDS.length;
const SPREAD_WEIGHT = 1.3;
/** One flop in so many is used to place the clusters. */
const CLUSTER_SAMPLE = 13;

const upTo = (count: number): number[] => [...Array(count).keys()];
const DECK = upTo(52);
/** The typical range holds the best class in full, and less of each after it. */
const TYPICAL = Float64Array.from(
  CLASS_OF,
  (hand) => 1 - HAND_ORDER.holdem.indexOf(hand) / CLASSES,
);
const holds = (combo: number, card: number): boolean =>
  HIGH_CARD[combo] === card || LOW_CARD[combo] === card;
const combosBeside = (cards: number[], combos = upTo(COMBOS)): number[] =>
  combos.filter((combo) => !cards.some((card) => holds(combo, card)));

/** One flop for each set that differs only in the names of its suits, with the size of the set. */
function distinctFlops(): { cards: number[]; count: number }[] {
  const flops = new Map<string, { cards: number[]; count: number }>();
  for (const a of DECK) {
    for (const b of upTo(a)) {
      for (const c of upTo(b)) {
        const suits = [0, 0, 0, 0];
        for (const card of [a, b, c]) suits[card & 3] |= 1 << (card >> 2);
        const key = suits.sort((x, y) => x - y).join();
        flops.set(key, { cards: [a, b, c], count: (flops.get(key)?.count ?? 0) + 1 });
      }
    }
  }
  return [...flops.values()];
}

const weightAt = new Float64Array(1 << 16);

/** By combo: the share of the typical range that it beats, or -1 if the board holds its card. */
function riverStrengths(board: number[], combos: number[]): Float32Array {
  const cards = [...board, 0, 0];
  const strengths = new Uint16Array(COMBOS);
  const seen: number[] = [];
  let total = 0;
  for (const combo of combos) {
    cards[5] = HIGH_CARD[combo];
    cards[6] = LOW_CARD[combo];
    const strength = (strengths[combo] = strengthOf(HOLDEM, cards));
    if (weightAt[strength] === 0) seen.push(strength);
    weightAt[strength] += TYPICAL[combo];
    total += TYPICAL[combo];
  }
  let below = 0;
  for (const strength of Uint16Array.from(seen).sort()) {
    const weight = weightAt[strength];
    weightAt[strength] = (below + weight / 2) / total;
    below += weight;
  }
  const shares = new Float32Array(COMBOS).fill(-1);
  for (const combo of combos) shares[combo] = weightAt[strengths[combo]];
  for (const strength of seen) weightAt[strength] = 0;
  return shares;
}

type Prospect = [mean: number, spread: number];

function prospectOf(combo: number, rivers: Float32Array[]): Prospect {
  let [count, sum, squares] = [0, 0, 0];
  for (const river of rivers) {
    if (river[combo] < 0) continue;
    count++;
    sum += river[combo];
    squares += river[combo] ** 2;
  }
  const mean = sum / count;
  return [mean, SPREAD_WEIGHT * Math.sqrt(Math.max(0, squares / count - mean ** 2))];
}

/** The strengths on every river, by the turn before it. */
function runOut(flop: number[]): Map<number, Float32Array[]> {
  const deck = DECK.filter((card) => !flop.includes(card));
  const byTurn = new Map(deck.map((turn): [number, Float32Array[]] => [turn, []]));
  const onFlop = combosBeside(flop);
  for (const turn of deck) {
    const onTurn = combosBeside([turn], onFlop);
    for (const river of deck.filter((card) => card < turn)) {
      const combos = onTurn.filter((combo) => !holds(combo, river));
      const strengths = riverStrengths([...flop, turn, river], combos);
      for (const card of [turn, river]) byTurn.get(card)?.push(strengths);
    }
  }
  return byTurn;
}

function nearest(centres: Prospect[], [mean, spread]: Prospect): number {
  let [best, least] = [0, Infinity];
  centres.forEach((centre, at) => {
    const distance = (centre[0] - mean) ** 2 + (centre[1] - spread) ** 2;
    if (distance < least) [best, least] = [at, distance];
  });
  return best;
}

/** k-means, started from the middles of the river's bands. The weakest cluster comes first. */
function cluster(points: { prospect: Prospect; weight: number }[]): Prospect[] {
  let centres = RIVER_BANDS.map((top, at): Prospect => {
    const mean = ((RIVER_BANDS[at - 1] ?? 0) + top) / 200;
    return [mean, Math.min(mean, 1 - mean) * (at % 2 ? 0.5 : 1)];
  });
  for (let round = 0; round < 60; round++) {
    const sums = centres.map(([mean, spread]) => [1e-9 * mean, 1e-9 * spread, 1e-9]);
    for (const { prospect, weight } of points) {
      const sum = sums[nearest(centres, prospect)];
      [...prospect, 1].forEach((figure, at) => (sum[at] += weight * figure));
    }
    centres = sums.map(([mean, spread, weight]) => [mean / weight, spread / weight]);
  }
  return centres.sort((a, b) => a[0] - b[0]);
}

const flops = distinctFlops();
const samples: { prospect: Prospect; weight: number }[][] = [[], []];
for (const { cards, count } of flops.filter((_, at) => at % CLUSTER_SAMPLE === 0)) {
  const turns = [...runOut(cards)];
  const rivers = turns.flatMap(([, after]) => after);
  for (const combo of combosBeside(cards)) {
    const weight = count * TYPICAL[combo];
    samples[0].push({ prospect: prospectOf(combo, rivers), weight });
    const [turn, after] = turns[combo % turns.length];
    if (!holds(combo, turn)) samples[1].push({ prospect: prospectOf(combo, after), weight });
  }
}
const [flopCentres, turnCentres] = samples.map(cluster);

const BAND_OF = upTo(201).map((half) => RIVER_BANDS.findIndex((top) => half / 2 < top));
const [toFlop, toTurn, toRiver] = [CLASSES, BUCKETS, BUCKETS].map((rows) =>
  upTo(rows).map(() => new Float64Array(BUCKETS)),
);
for (const { cards, count } of flops) {
  const turns = [...runOut(cards)];
  const rivers = turns.flatMap(([, after]) => after);
  for (const combo of combosBeside(cards)) {
    const weight = count * TYPICAL[combo];
    const onFlop = nearest(flopCentres, prospectOf(combo, rivers));
    toFlop[CLASS_OF[combo]][onFlop] += count;
    for (const [turn, after] of turns) {
      if (holds(combo, turn)) continue;
      const onTurn = nearest(turnCentres, prospectOf(combo, after));
      toTurn[onFlop][onTurn] += weight;
      for (const river of after) {
        if (river[combo] >= 0) toRiver[onTurn][BAND_OF[Math.floor(200 * river[combo])]] += weight;
      }
    }
  }
}

function printed(rows: Float64Array[]): string {
  const perMyriad = rows.map((row) => {
    const total = row.reduce((a, b) => a + b);
    return [...row].map((count) => Math.round((1e4 * count) / total));
  });
  return JSON.stringify(perMyriad);
}

writeFileSync(
  'src/tournament/generated/street-buckets.ts',
  `// Generated by \`npm run tables\`: scripts/street-buckets.ts says what these are. Rows are in 10,000ths.
export const CLASS_TO_FLOP: number[][] = ${printed(toFlop)};
export const FLOP_TO_TURN: number[][] = ${printed(toTurn)};
export const TURN_TO_RIVER: number[][] = ${printed(toRiver)};
`,
);

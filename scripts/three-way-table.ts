// Writes the table of three-way showdowns that the push/fold solver reads.
//
// For three classes of hand, take the chance that they are dealt together and finish in a given
// order, over the chance of being dealt from separate decks. That is 169^3 numbers for each order,
// far too many to ship. Most of their detail is a mix of the three heads-up matchups, which the
// preflop table has exactly. What is left over is smooth, and is kept as a small cube over a few
// factors of each class (a Tucker decomposition).
import { writeFileSync } from 'node:fs';
import { Random } from '../src/base/random.js';
import { CLASS_COMBOS, CLASS_OF, CLASSES, comboOf, COMBOS } from '../src/cards/combos.js';
import { HOLDEM } from '../src/cards/game.js';
import { HAND_ORDER } from '../src/cards/generated/hand-order.js';
import { strengthOf } from '../src/cards/strength.js';

const BOARDS = 1_000_000;
const HANDS_ON_BOARD = 23;
const FACTORS = 32;
const SQUARE = CLASSES * CLASSES;
/** The three pairs within three hands. */
const PAIRS = [
  [0, 1],
  [0, 2],
  [1, 2],
];
/** For a > b > c, a = b > c, a > b = c and a = b = c: the ways to reorder the hands that tie. */
const SHAPES = [
  ['012'],
  ['012', '102'],
  ['012', '021'],
  ['012', '021', '102', '120', '201', '210'],
];

type Vector = Float64Array;
const upTo = (count: number): number[] => [...Array(count).keys()];
const CHANCE = Float64Array.from(CLASS_COMBOS, ({ length }) => length / COMBOS);

function dot(a: Vector, b: Vector): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += a[at] * b[at];
  return total;
}

function addScaled(to: Vector, from: Vector, scale: number): void {
  for (let at = 0; at < to.length; at++) to[at] += scale * from[at];
}

function eachTriple(visit: (hands: number[], at: number) => void): void {
  const hands = [0, 0, 0];
  for (let at = 0; at < CLASSES * SQUARE; at++) {
    hands[0] = (at / SQUARE) | 0;
    hands[1] = ((at / CLASSES) | 0) % CLASSES;
    hands[2] = at % CLASSES;
    visit(hands, at);
  }
}

/** Deals the whole deck on each board, and counts every three of the hands by shape and classes. */
function countShowdowns(): Uint32Array[] {
  const counts = SHAPES.map(() => new Uint32Array(CLASSES * SQUARE));
  const [random, deck] = [new Random(1), Uint8Array.from(upTo(52))];
  const dealt = new Int32Array(HANDS_ON_BOARD);
  for (let board = 0; board < BOARDS; board++) {
    random.shuffle(deck, 52, 51);
    const cards = [...deck.subarray(0, 7)];
    for (let hand = 0; hand < HANDS_ON_BOARD; hand++) {
      cards[5] = deck[5 + 2 * hand];
      cards[6] = deck[6 + 2 * hand];
      dealt[hand] = (strengthOf(HOLDEM, cards) << 8) | CLASS_OF[comboOf(cards[5], cards[6])];
    }
    dealt.sort().reverse();
    for (let a = 0; a < HANDS_ON_BOARD; a++) {
      for (let b = a + 1; b < HANDS_ON_BOARD; b++) {
        const row = SQUARE * (dealt[a] & 255) + CLASSES * (dealt[b] & 255);
        const shape = Number(dealt[a] >> 8 === dealt[b] >> 8);
        let c = b + 1;
        for (; c < HANDS_ON_BOARD && dealt[c] >> 8 === dealt[b] >> 8; c++) {
          counts[shape + 2][row + (dealt[c] & 255)]++;
        }
        for (const apart = counts[shape]; c < HANDS_ON_BOARD; c++) apart[row + (dealt[c] & 255)]++;
      }
    }
  }
  return counts;
}

function densities(): Vector[] {
  const triples = BOARDS * HANDS_ON_BOARD * (HANDS_ON_BOARD - 1) * (HANDS_ON_BOARD - 2);
  return countShowdowns().map((counts, shape) => {
    const cube = new Float64Array(counts.length);
    for (const [a, b, c] of SHAPES[shape].map((order) => [...order].map(Number))) {
      eachTriple((hands, at) => {
        const apart = CHANCE[hands[0]] * CHANCE[hands[1]] * CHANCE[hands[2]];
        cube[at] += counts[SQUARE * hands[a] + CLASSES * hands[b] + hands[c]] / (triples * apart);
      });
    }
    return cube;
  });
}

/** For each pair of hands, the cube averaged over the third. */
function margins(cube: Vector): Vector[] {
  return PAIRS.map(([a, b]) => {
    const margin = new Float64Array(SQUARE);
    eachTriple((hands, at) => {
      margin[CLASSES * hands[a] + hands[b]] += cube[at] * CHANCE[hands[3 - a - b]];
    });
    return margin;
  });
}

const transposed = (matrix: Vector): Vector =>
  matrix.map((_, at) => matrix[CLASSES * (at % CLASSES) + Math.floor(at / CLASSES)]);

/** Wins, ties and losses heads-up in this very sample, so that its luck cancels in what is left. */
function headsUp([strict, topTie, lowTie, allTie]: Vector[][]): Vector[] {
  const total = (parts: Vector[]): Vector =>
    parts[0].map((_, at) => parts.reduce((sum, part) => sum + part[at], 0));
  const wins = total([...strict, topTie[1], lowTie[0]]);
  return [wins, total([topTie[0], lowTie[2], allTie[0]]), transposed(wins)];
}

/**
 * The root of how much each class counts in the fit. Strong hands count more, as tight ranges hold
 * nothing else, and so do pairs, which play like no other hand.
 */
const EMPHASIS = new Float64Array(CLASSES);
let stronger = 0.015;
for (const hand of HAND_ORDER.holdem) {
  stronger += CHANCE[hand];
  EMPHASIS[hand] = Math.sqrt(((CLASS_COMBOS[hand].length === 6 ? 3 : 1) * CHANCE[hand]) / stronger);
}

const rowsOf = (matrix: Vector): Vector[] =>
  upTo(matrix.length / CLASSES).map((row) => matrix.subarray(CLASSES * row, CLASSES * (row + 1)));

/** Replaces the last index of an array by one for each factor, and moves it to the front. */
function project(array: Vector, factors: Vector[]): Vector {
  const rows = rowsOf(array);
  const projected = new Float64Array(factors.length * rows.length);
  factors.forEach((factor, at) =>
    projected.set(
      rows.map((row) => dot(row, factor)),
      at * rows.length,
    ),
  );
  return projected;
}

/** The mix of wins, ties and losses that best explains what the factors miss in a margin. */
function fitMix(margin: Vector, results: Vector[], factors: Vector[]): number[] {
  const [target, ...parts] = [margin, ...results].map((matrix) => {
    const whole = matrix.map((x, at) => x * EMPHASIS[at % CLASSES] * EMPHASIS[(at / CLASSES) | 0]);
    return { whole, seen: project(project(whole, factors), factors) };
  });
  const equations = parts.map((part) =>
    Float64Array.from([...parts, target], (x) => dot(part.whole, x.whole) - dot(part.seen, x.seen)),
  );
  equations.forEach((pivot, at) => {
    for (const row of equations) if (row !== pivot) addScaled(row, pivot, -row[at] / pivot[at]);
  });
  return equations.map((row, at) => Number((row[3] / row[at]).toFixed(5)));
}

function leftOver(cube: Vector, mixes: number[][], results: Vector[]): Vector {
  const explained = mixes.map((mix) =>
    results[0].map((_, at) =>
      mix.reduce((sum, part, result) => sum + part * results[result][at], 0),
    ),
  );
  const rest = new Float64Array(cube.length);
  eachTriple(([a, b, c], at) => {
    const pairs =
      explained[0][CLASSES * a + b] + explained[1][CLASSES * a + c] + explained[2][CLASSES * b + c];
    rest[at] = (cube[at] - pairs) * EMPHASIS[a] * EMPHASIS[b] * EMPHASIS[c];
  });
  return rest;
}

function orthonormal(vectors: Vector[]): Vector[] {
  vectors.forEach((vector, at) => {
    for (const earlier of vectors.slice(0, at)) addScaled(vector, earlier, -dot(vector, earlier));
    addScaled(vector, vector, 1 / Math.sqrt(dot(vector, vector)) - 1);
  });
  return vectors;
}

/** The factors that keep most of the cubes along one index, with the old factors on the other two. */
function betterFactors(cubes: Vector[], factors: Vector[]): Vector[] {
  const spread = rowsOf(new Float64Array(SQUARE));
  cubes.forEach((cube, shape) => {
    for (const [a, b] of PAIRS) {
      const turned = new Float64Array(cube.length);
      eachTriple((hands, at) => {
        turned[SQUARE * hands[3 - a - b] + CLASSES * hands[a] + hands[b]] = cube[at];
      });
      for (const fibre of rowsOf(project(project(turned, factors), factors))) {
        spread.forEach((row, at) => addScaled(row, fibre, fibre[at] / SHAPES[shape].length));
      }
    }
  });
  for (let round = 0; round < 200; round++) {
    factors = orthonormal(
      factors.map((factor) => Float64Array.from(spread, (row) => dot(row, factor))),
    );
  }
  return factors;
}

/** Numbers as a scale and the base64 of their 16-bit multiples of it. */
function packed(numbers: Vector): string {
  const scale = numbers.reduce((most, x) => Math.max(most, Math.abs(x)), 0) / 32767;
  const bytes = Buffer.alloc(2 * numbers.length);
  numbers.forEach((x, at) => bytes.writeInt16LE(Math.round(x / scale), 2 * at));
  return `{ scale: ${scale.toPrecision(9)}, base64: '${bytes.toString('base64')}' }`;
}

const cubes = densities();
const pairMargins = cubes.map(margins);
const results = headsUp(pairMargins);
let factors = orthonormal(
  upTo(FACTORS).map((wave) => EMPHASIS.map((root, hand) => root * Math.cos(wave * hand * 0.483))),
);
let mixes: number[][][] = [];
let rests: Vector[] = [];
for (let round = 0; round < 3; round++) {
  mixes = pairMargins.map((shape) => shape.map((margin) => fitMix(margin, results, factors)));
  rests = cubes.map((cube, shape) => leftOver(cube, mixes[shape], results));
  factors = betterFactors(rests, factors);
}
const cores = rests.map((rest) => project(project(project(rest, factors), factors), factors));
const byFactor = factors.flatMap((factor) => [...factor].map((x, hand) => x / EMPHASIS[hand]));

writeFileSync(
  'src/tournament/generated/three-way.ts',
  `// Generated by \`npm run tables\`: scripts/three-way-table.ts says what these are.
export interface Packed { scale: number; base64: string }
export const FACTORS: number = ${FACTORS};
export const MIXES: number[][][] = ${JSON.stringify(mixes)};
export const CLASS_FACTORS: Packed = ${packed(Float64Array.from(byFactor))};
export const CORES: Packed[] = [\n  ${cores.map(packed).join(',\n  ')},\n];
`,
);

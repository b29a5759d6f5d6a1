// Writes the tables behind "top X%" in Omaha, for high and for hi-lo. Each has a value for every class
// of four cards. For four-card hands that is their equity against one random hand. For five and six,
// the values are fitted so that their mean over the fours in a hand is as near as can be to its equity.
import { writeFileSync } from 'node:fs';
import { Random } from '../src/base/random.js';
import { comboOf, COMBOS, HIGH_CARD, LOW_CARD } from '../src/cards/combos.js';
import { subsets } from '../src/cards/best-hand.js';
import { checkGame } from '../src/cards/game.js';
import { fourCardClasses, handIndex } from '../src/cards/omaha-hands.js';
import { Scorer } from '../src/odds/engines/scorer.js';

/** A class shares no card with 46% of them, which gives a standard error under 0.08 points. */
const FOUR_CARD_DEALS = 1_000_000;
const STEPS_IN_POT = 5000;
const HIGHEST_VALUE = 0xfff;
/** Longer hands are sampled in blocks, each with deals of its own. The fit averages their luck out. */
const BLOCKS = 100;
const HANDS_IN_BLOCK = 5000;
const DEALS_IN_BLOCK = 5000;
const FITTING_ROUNDS = 60;

// What a pair of cards does against the opponent. A hand does whatever any of its pairs does.
const REACHES_HIGH = 1;
const BEATS_HIGH = 2;
const REACHES_LOW = 4;
const BEATS_LOW = 8;
const OPPONENT_HAS_LOW = 16;
const CLASHES = 32;
const OUTCOMES = 64;

/** All the hands meet the same boards and opponents, so that luck hardly changes their order. */
function countOutcomes(hands: number[][], deals: number, random: Random): Int32Array {
  const handSize = hands[0].length;
  const game = checkGame({ game: 'omaha-hilo' });
  const [opponent, pairs] = [new Scorer(game, 1, handSize), new Scorer(game, COMBOS, 2)];
  for (let combo = 0; combo < COMBOS; combo++) pairs.setCombo(combo, combo);
  const held = Int16Array.from(
    hands.flatMap((cards) =>
      cards.flatMap((a, at) => cards.slice(0, at).map((b) => comboOf(a, b))),
    ),
  );
  const pairsInHand = held.length / hands.length;
  const deck = Uint8Array.from(Array(52).keys());
  const dealt = new Uint8Array(52);
  /** A byte for each of the last four deals, which the hands then look up at once. */
  const does = new Int32Array(COMBOS);
  const counts = new Int32Array(OUTCOMES * hands.length);
  for (let deal = 0; deal < deals; deal++) {
    random.shuffle(deck, 52, 5 + handSize);
    for (let at = 0; at < 52; at++) dealt[deck[at]] = at < 5 + handSize ? CLASHES : 0;
    opponent.setHand(0, deck, 5);
    opponent.setBoard(deck, 5);
    pairs.setBoard(deck, 5);
    const [high, low] = [opponent.high(0), opponent.low(0)];
    for (let combo = 0; combo < COMBOS; combo++) {
      const ownHigh = pairs.high(combo);
      const ownLow = pairs.low(combo);
      does[combo] =
        (does[combo] << 8) |
        dealt[HIGH_CARD[combo]] |
        dealt[LOW_CARD[combo]] |
        (ownHigh >= high ? REACHES_HIGH : 0) |
        (ownHigh > high ? BEATS_HIGH : 0) |
        (ownLow > 0 && ownLow >= low ? REACHES_LOW : 0) |
        (ownLow > low ? BEATS_LOW : 0) |
        (low > 0 ? OPPONENT_HAS_LOW : 0);
    }
    if (deal % 4 < 3) continue;
    for (let hand = 0, at = 0; hand < hands.length; hand++) {
      let outcomes = 0;
      for (const end = at + pairsInHand; at < end; at++) outcomes |= does[held[at]];
      for (let shift = 0; shift < 32; shift += 8)
        counts[((outcomes >> shift) & 0xff) * hands.length + hand]++;
    }
  }
  return counts;
}

function shareOf(outcome: number, hiLo: boolean): number {
  const half = (reaches: number, beats: number): number =>
    outcome & beats ? 1 : outcome & reaches ? 0.5 : 0;
  const high = half(REACHES_HIGH, BEATS_HIGH);
  const hasLow = hiLo && outcome & (REACHES_LOW | OPPONENT_HAS_LOW);
  return hasLow ? (high + half(REACHES_LOW, BEATS_LOW)) / 2 : high;
}

/** Each hand's equity, for high and for hi-lo. */
function equities(hands: number[][], deals: number, random: Random): number[][] {
  const counts = countOutcomes(hands, deals, random);
  return [false, true].map((hiLo) =>
    hands.map((_, hand) => {
      let [won, played] = [0, 0];
      for (let outcome = 0; outcome < CLASHES; outcome++) {
        won += counts[outcome * hands.length + hand] * shareOf(outcome, hiLo);
        played += counts[outcome * hands.length + hand];
      }
      return won / played;
    }),
  );
}

const { classOf, examples } = fourCardClasses();

/** Least squares by stochastic gradient descent. `classes` has the fours of one hand after another. */
function fit(classes: Int16Array, targets: number[]): number[] {
  const fours = classes.length / targets.length;
  const values = new Float64Array(examples.length).fill(0.5);
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    const rate = 0.5 * (1 - round / FITTING_ROUNDS) ** 3;
    for (let step = 0; step < targets.length; step++) {
      // One hand from each block in turn, so that no block's luck has the last word.
      const hand = HANDS_IN_BLOCK * (step % BLOCKS) + Math.floor(step / BLOCKS);
      let error = targets[hand];
      for (let at = fours * hand; at < fours * (hand + 1); at++)
        error -= values[classes[at]] / fours;
      for (let at = fours * hand; at < fours * (hand + 1); at++)
        values[classes[at]] += rate * error;
    }
  }
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  return [...values].map((value) => (HIGHEST_VALUE * (value - lowest)) / (highest - lowest));
}

function fittedValues(handSize: number): number[][] {
  const random = new Random(handSize);
  const deck = Uint8Array.from(Array(52).keys());
  const places = subsets([...Array(handSize).keys()], 4);
  const blocks = Array.from({ length: BLOCKS }, () => {
    const hands = Array.from({ length: HANDS_IN_BLOCK }, () => {
      random.shuffle(deck, 52, handSize);
      return [...deck.subarray(0, handSize)];
    });
    const classes = hands.flatMap((hand) =>
      places.map((four) => classOf[handIndex(four.map((at) => hand[at]))]),
    );
    return { classes, targets: equities(hands, DEALS_IN_BLOCK, random) };
  });
  const classes = Int16Array.from(blocks.flatMap((block) => block.classes));
  return [0, 1].map((game) =>
    fit(
      classes,
      blocks.flatMap(({ targets }) => targets[game]),
    ),
  );
}

function encode(values: number[]): string {
  const digits = values.map((value) => Math.round(value).toString(16).padStart(3, '0'));
  return Buffer.from(digits.join(''), 'hex').toString('base64');
}

const fourCardValues = equities(examples, FOUR_CARD_DEALS, new Random(1)).map((table) =>
  table.map((equity) => STEPS_IN_POT * equity),
);
const rows = [fourCardValues, fittedValues(5), fittedValues(6)].map(
  ([high, hiLo], at) =>
    `  ${4 + at}: {\n    high: '${encode(high)}',\n    hiLo: '${encode(hiLo)}',\n  },\n`,
);
writeFileSync(
  'src/cards/generated/omaha-values.ts',
  `// Generated by \`npm run tables\`. By hand size, twelve bits for each class of four cards.
export const OMAHA_VALUES: Record<number, { high: string; hiLo: string }> = {
${rows.join('')}};
`,
);

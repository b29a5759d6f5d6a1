// The order behind "top X%" in Omaha: by equity against one random hand. A table has a value for each
// class of four cards, and a hand's score is the sum over the fours within it. For four cards the
// value is the equity, in 5,000ths. For five and six it is fitted, so that the sum follows the equity.
import type { Game } from './game.js';
import { OMAHA_VALUES } from './generated/omaha-values.js';
import { fourCardClasses, handCount, type HandScores } from './omaha-hands.js';

/** A table holds twelve bits for each class, so two classes take three bytes. */
function fourCardValues(table: string): Uint16Array {
  const bytes = atob(table);
  const { classOf } = fourCardClasses();
  const values = new Uint16Array(classOf.length);
  for (let index = 0; index < values.length; index++) {
    const at = (3 * classOf[index]) >> 1;
    const bits = (bytes.charCodeAt(at) << 8) | bytes.charCodeAt(at + 1);
    values[index] = classOf[index] & 1 ? bits & 0xfff : bits >> 4;
  }
  return values;
}

/**
 * For each hand, the sum of the scores of the hands that are one card shorter. The hands with one
 * top card lie together, in the order of the rest of their cards, so whole runs are added at once.
 */
function sumOverShorter(shorter: Uint16Array, handSize: number): Uint16Array {
  const sums = new Uint16Array(handCount(52, handSize));
  const add = (to: number, from: number, size: number, below: number): void => {
    if (size === 1) {
      for (let card = 0; card < below; card++) sums[to + card] += shorter[from];
      return;
    }
    for (let top = size - 1; top < below; top++) {
      const start = to + handCount(top, size);
      const length = handCount(top, size - 1);
      for (let at = 0; at < length; at++) sums[start + at] += shorter[from + at];
      add(start, from + length, size - 1, top);
    }
  };
  add(0, 0, handSize, 52);
  return sums;
}

function scoresOf(game: Game, handSize: number): Uint16Array {
  const fours = fourCardValues(OMAHA_VALUES[handSize][game.splitsLow ? 'hiLo' : 'high']);
  if (handSize === 4) return fours;
  const fives = sumOverShorter(fours, 5);
  if (handSize === 5) return fives;
  // Six cards meet each four of them twice. Halving keeps their sum within sixteen bits.
  for (let at = 0; at < fives.length; at++) fives[at] >>= 1;
  return sumOverShorter(fives, 6);
}

function rankScores(scores: Uint16Array): HandScores {
  const counts = new Int32Array(1 << 16);
  for (let index = 0; index < scores.length; index++) counts[scores[index]]++;
  /** The best score past a percentage. Hands of one score go together, by where their middle lies. */
  const firstPast = (percentage: number): number => {
    let score = counts.length - 1;
    for (let passed = 0; score >= 0; passed += counts[score--]) {
      const middle = passed === 0 ? 0 : passed + counts[score] / 2;
      if (counts[score] > 0 && 100 * middle >= percentage * scores.length) break;
    }
    return score;
  };
  return {
    scores,
    between: (from, to) => ({ lowest: firstPast(to) + 1, highest: firstPast(from) }),
  };
}

/** Only the last order is kept, since that of six cards takes 40 MB. */
let last: { game: Game; handSize: number; order: HandScores } | undefined;

export function omahaOrder(game: Game, handSize: number): HandScores {
  if (last?.game !== game || last.handSize !== handSize)
    last = { game, handSize, order: rankScores(scoresOf(game, handSize)) };
  return last.order;
}

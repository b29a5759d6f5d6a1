// The chance of each amount that a player can take, with the board run once and run twice. The
// second board comes off the same deck, so what the first one used is gone.
import type { Job } from '../../base/job.js';
import { Random } from '../../base/random.js';
import type { Card } from '../../cards/card.js';
import { cardsOf } from '../../cards/combos.js';
import { combosIn } from '../../cards/range.js';
import { roundedAmount, type Bets } from '../bets.js';
import { binomial, runoutsPerDeal, unknownSeats, type EquitySpot } from '../spot.js';
import { emptyTally, partsFor } from '../tally.js';
import { disjointPairs, firstSet, nextSet } from './disjoint-boards.js';
import type { LegalDeals } from './legal-deals.js';
import { Payouts } from './payouts.js';
import { Scorer } from './scorer.js';
import { seatingOf, type Sampling } from './simulation.js';
import { Simulator } from './simulator.js';

/** The weight of each amount. */
export type Amounts = Map<number, number>;

export interface RunsTally {
  /** By player. `twice` is empty if the deck is too short for a second board. */
  once: Amounts[];
  twice: Amounts[];
  /** Of a simulation: the sum of its deals' weights, and of their squares. */
  weight: number;
  weightSquared: number;
}

export type RunsEngine = Pick<Job<never, RunsTally>, 'parts' | 'seconds' | 'run'>;

const BLOCK = 1 << 16;
const MOST_BLOCKS = 256;

export function addAmount(amounts: Amounts, amount: number, weight: number): void {
  if (weight > 0) amounts.set(amount, (amounts.get(amount) ?? 0) + weight);
}

function emptyRuns({ seats }: EquitySpot): RunsTally {
  const [once, twice] = [0, 1].map(() => seats.map((): Amounts => new Map()));
  return { once, twice, weight: 0, weightSquared: 0 };
}

const canRunTwice = (spot: EquitySpot): boolean =>
  spot.deck.length - spot.handSize * unknownSeats(spot).length >= 2 * (5 - spot.board.length);

/** Each board plays for half of every pot. */
const overTwoBoards = (first: number, second: number): number =>
  roundedAmount((first + second) / 2);

const scoreSeconds = ({ seats, game, handSize }: EquitySpot): number =>
  4e-8 + 1e-8 * seats.length * (game.omaha ? handSize ** 2 / 2 : 1);

class RunsCounter {
  readonly tally: RunsTally;
  private readonly scorer: Scorer;
  private readonly payouts: Payouts;

  constructor(
    private readonly spot: EquitySpot,
    bets: Bets,
  ) {
    this.tally = emptyRuns(spot);
    this.scorer = new Scorer(spot.game, spot.seats.length, spot.handSize);
    this.payouts = new Payouts(bets, this.scorer, spot.game.splitsLow);
  }

  /** Counts every board, and every pair of boards, for one deal of hands. */
  count(hands: Card[][], weight: number): void {
    const { spot, tally } = this;
    const deck = spot.deck.filter((card) => !hands.some((hand) => hand.includes(card)));
    const paid = this.payoutsOf(hands, deck);
    const outcomes = new Int32Array(paid.length);
    for (const player of hands.keys()) {
      const own = this.payouts.amounts.map((amounts) => amounts[player]);
      const amounts = [...new Set(own)];
      const kindOf = own.map((amount) => amounts.indexOf(amount));
      const boards = new Int32Array(amounts.length);
      for (let at = 0; at < paid.length; at++) boards[(outcomes[at] = kindOf[paid[at]])]++;
      amounts.forEach((amount, kind) =>
        addAmount(tally.once[player], amount, weight * boards[kind]),
      );
      if (!canRunTwice(spot)) continue;
      const pairs = disjointPairs(outcomes, amounts.length, deck.length, 5 - spot.board.length);
      pairs.forEach((count, at) => {
        if (count === 0) return;
        const [first, second] = [Math.floor(at / amounts.length), at % amounts.length];
        addAmount(
          tally.twice[player],
          overTwoBoards(amounts[first], amounts[second]),
          weight * count,
        );
      });
    }
  }

  /** The payout's number for each runout. */
  private payoutsOf(hands: Card[][], deck: Card[]): Int32Array {
    const { scorer, payouts } = this;
    hands.forEach((hand, player) => scorer.setHand(player, Uint8Array.from(hand), 0));
    const board = new Uint8Array(5);
    board.set(this.spot.board);
    const runout = firstSet(5 - this.spot.board.length);
    const paid = new Int32Array(binomial(deck.length, runout.length));
    for (let index = 0; index < paid.length; index++, nextSet(runout)) {
      for (let at = 0; at < runout.length; at++) board[4 - at] = deck[runout[at]];
      scorer.setBoard(board, 5);
      paid[index] = payouts.current();
    }
    return paid;
  }
}

/** For known hands and two-card ranges, deal by deal. Undefined for others. */
export function exactRuns(spot: EquitySpot, bets: Bets): RunsEngine | undefined {
  if (spot.seats.some(({ cards, range }) => !cards && !range)) return undefined;
  const seats = spot.seats.map(({ cards = [], range }) =>
    range
      ? combosIn(range).map((combo) => ({ cards: cardsOf(combo), weight: range[combo] }))
      : [{ cards, weight: 1 }],
  );
  const tuples = seats.reduce((product, hands) => product * hands.length, 1);
  const boardSeconds = scoreSeconds(spot) + 6e-8 * seats.length;
  const seconds = tuples * (1e-5 * seats.length + runoutsPerDeal(spot) * boardSeconds);
  const parts = partsFor(seconds, tuples);
  return {
    seconds,
    parts,
    run(part) {
      const counter = new RunsCounter(spot, bets);
      for (let tuple = part; tuple < tuples; tuple += parts) {
        let [rest, weight] = [tuple, 1];
        const hands = seats.map((choices) => {
          const hand = choices[rest % choices.length];
          rest = Math.floor(rest / choices.length);
          weight *= hand.weight;
          return hand.cards;
        });
        if (new Set(hands.flat()).size === spot.handSize * hands.length)
          counter.count(hands, weight);
      }
      return counter.tally;
    },
  };
}

class RunsSimulator extends Simulator {
  /** Each trial deals the hands and two boards, or one where the deck has no more. */
  playRuns(bets: Bets, trials: number): RunsTally {
    const { spot } = this;
    const tally = emptyRuns(spot);
    const payouts = new Payouts(bets, this.scorer, spot.game.splitsLow);
    const toCome = 5 - spot.board.length;
    const first = this.randomSeats.length * spot.handSize;
    const second = canRunTwice(spot) ? first + toCome : first;
    // By the numbers of the two boards' payouts.
    const weights: number[][] = [];
    for (let trial = 0; trial < trials; trial++) {
      const weight = this.dealHands(second + toCome);
      this.dealBoard(first);
      const row = (weights[payouts.current()] ??= []);
      this.dealBoard(second);
      const column = payouts.current();
      row[column] = (row[column] ?? 0) + weight;
      tally.weight += weight;
      tally.weightSquared += weight * weight;
    }
    weights.forEach((row, one) =>
      row.forEach((weight, other) =>
        payouts.amounts[one].forEach((amount, player) => {
          addAmount(tally.once[player], amount, weight);
          if (second === first) return;
          addAmount(
            tally.twice[player],
            overTwoBoards(amount, payouts.amounts[other][player]),
            weight,
          );
        }),
      ),
    );
    return tally;
  }
}

export function simulatedRuns(
  spot: EquitySpot,
  bets: Bets,
  legal: LegalDeals,
  { trials, seed, stream }: Sampling,
): RunsEngine {
  const block = Math.max(BLOCK, Math.ceil(trials / MOST_BLOCKS));
  const wants = { byHand: false, categories: false };
  return {
    parts: Math.ceil(trials / block),
    seconds: trials * (legal.secondsEach + 3e-7 + 2 * scoreSeconds(spot)),
    run(part) {
      const random = new Random(seed, MOST_BLOCKS * stream + part);
      const simulator = new RunsSimulator(
        spot,
        wants,
        seatingOf(spot, legal),
        random,
        emptyTally(0, wants),
      );
      return simulator.playRuns(bets, Math.min(block, trials - part * block));
    },
  };
}

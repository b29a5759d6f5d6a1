// Equity by sampling. Each deal of hands is played on several boards cut from one shuffle. That
// spreads the cost of dealing, and since those boards share no card, their luck partly cancels.
// The boards of one deal are not independent, so the margin treats each deal as one sample.
import { Random } from '../../base/random.js';
import { comboOf, COMBOS, HIGH_CARD, LOW_CARD } from '../../cards/combos.js';
import { TIER_SHIFT, topRank } from '../../cards/strength.js';
import { unknownSeats, type Spot } from '../spot.js';
import {
  CATEGORY,
  emptyTally,
  FIGURES,
  HIGH,
  settle,
  SHARE,
  WIN,
  type Engine,
  type Tally,
  type Wants,
} from '../tally.js';
import type { Dealer } from './dealers.js';
import type { LegalDeals } from './legal-deals.js';
import { Scorer } from './scorer.js';
import { OUTCOME_BITS } from './verdict.js';

const MOST_BOARDS = 8;
/** A short run plays fewer boards on each deal, to have enough deals for a sound margin. */
const FEWEST_DEALS = 2000;
const SMALLEST_BLOCK = 1 << 16;
const MOST_BLOCKS = 256;

// A tally's moments, as offsets from MOMENTS * player. With s for a deal's weighted share and w for
// its weight, they are the sums of s * s, s * w and w * w.
const SHARE_SQUARED = 0;
const SHARE_BY_WEIGHT = 1;
const WEIGHT_SQUARED = 2;
const MOMENTS = 3;

class Simulator {
  readonly tally: Tally;
  private readonly scorer: Scorer;
  private readonly players: number;
  private readonly dealer: Dealer;
  private readonly rangeSeats: number[];
  private readonly randomSeats: number[];
  private readonly combos: Int32Array;
  /** Each unknown two-card hand's combo, and each player's share before this deal. */
  private readonly held: Int32Array;
  private readonly sharesBefore: Float64Array;
  private readonly fullDeck: Uint8Array;
  private readonly free = new Uint8Array(52).fill(1);
  /** The shuffled cards: first the random hands, then the boards. */
  private readonly deck = new Uint8Array(53);
  /** How many boards of the deal each player took alone. */
  private readonly scoops = new Int32Array(OUTCOME_BITS);
  private readonly board = new Uint8Array(5);

  constructor(
    private readonly spot: Spot,
    private readonly wants: Wants,
    legal: LegalDeals,
    private readonly random: Random,
  ) {
    const { game, seats, handSize } = spot;
    this.players = seats.length;
    this.tally = {
      ...emptyTally(seats.length, wants),
      moments: new Float64Array(MOMENTS * seats.length),
    };
    this.scorer = new Scorer(game, seats.length, handSize);
    seats.forEach(
      ({ cards }, player) => cards && this.scorer.setHand(player, Uint8Array.from(cards), 0),
    );
    this.dealer = legal.dealer();
    this.rangeSeats = legal.seats;
    this.randomSeats = [...seats.keys()].filter(
      (seat) => !seats[seat].cards && !legal.seats.includes(seat),
    );
    this.combos = new Int32Array(legal.seats.length);
    this.held = new Int32Array(seats.length).fill(-1);
    this.sharesBefore = new Float64Array(seats.length);
    this.fullDeck = Uint8Array.from(spot.deck);
    this.board.set(spot.board);
  }

  playDeal(boards: number): void {
    const { board, deck, scoops, scorer, tally, sharesBefore, held } = this;
    const toCome = 5 - this.spot.board.length;
    const first = this.randomSeats.length * this.spot.handSize;
    const end = first + boards * toCome;
    const weight = this.dealHands(end);
    for (let played = 0, from = first; played < boards; played++, from += toCome) {
      if (toCome === 5) scorer.setBoard(deck, 5, from);
      else {
        for (let at = 0; at < toCome; at++) board[4 - at] = deck[from + at];
        scorer.setBoard(board, 5);
      }
      this.showDown(weight);
    }
    const { figures, moments } = tally;
    const dealWeight = weight * boards;
    tally.deals += boards;
    tally.weight += dealWeight;
    for (let player = 0; player < this.players; player++) {
      const scooped = scoops[player] * weight;
      scoops[player] = 0;
      figures[FIGURES * player + WIN] += scooped;
      figures[FIGURES * player + HIGH] += scooped;
      figures[FIGURES * player + SHARE] += scooped;
      const share = figures[FIGURES * player + SHARE] - sharesBefore[player];
      sharesBefore[player] = figures[FIGURES * player + SHARE];
      moments[MOMENTS * player + SHARE_SQUARED] += share * share;
      moments[MOMENTS * player + SHARE_BY_WEIGHT] += share * dealWeight;
      moments[MOMENTS * player + WEIGHT_SQUARED] += dealWeight * dealWeight;
      if (!this.wants.byHand || held[player] < 0) continue;
      tally.handShares[COMBOS * player + held[player]] += share;
      tally.handWeights[COMBOS * player + held[player]] += dealWeight;
    }
  }

  /** Deals every unknown hand, shuffles so many of the other cards, and returns the deal's weight. */
  private dealHands(cards: number): number {
    const { combos, free, deck, fullDeck, rangeSeats, randomSeats, scorer, held } = this;
    const { handSize } = this.spot;
    let weight = 0;
    while (weight === 0) weight = this.dealer.deal(this.random, combos);
    for (let at = 0; at < combos.length; at++) {
      const combo = (held[rangeSeats[at]] = combos[at]);
      free[HIGH_CARD[combo]] = free[LOW_CARD[combo]] = 0;
      scorer.setCombo(rangeSeats[at], combo);
    }
    let left = 0;
    for (let at = 0; at < fullDeck.length; at++) {
      const card = (deck[left] = fullDeck[at]);
      left += free[card];
    }
    for (let at = 0; at < combos.length; at++) {
      free[HIGH_CARD[combos[at]]] = free[LOW_CARD[combos[at]]] = 1;
    }
    this.random.shuffle(deck, left, cards);
    for (let at = 0; at < randomSeats.length; at++) {
      const seat = randomSeats[at];
      if (handSize > 2) scorer.setHand(seat, deck, at * handSize);
      else scorer.setCombo(seat, (held[seat] = comboOf(deck[2 * at], deck[2 * at + 1])));
    }
    return weight;
  }

  private showDown(weight: number): void {
    const { scorer } = this;
    const high = scorer.highWinners();
    const low = scorer.lowWinners();
    if ((high & (high - 1)) | low) settle(this.tally.figures, 0, high, low, weight);
    else this.scoops[topRank(high)]++;
    for (let player = 0; this.wants.categories && player < this.players; player++) {
      const tier = scorer.high(player) >> TIER_SHIFT;
      this.tally.figures[FIGURES * player + CATEGORY + tier] += weight;
    }
  }
}

function boardsPerDeal(spot: Spot, trials: number): number {
  const toCome = 5 - spot.board.length;
  const spare = spot.deck.length - spot.handSize * unknownSeats(spot).length;
  const fitting = toCome === 0 ? 1 : Math.floor(spare / toCome);
  return Math.max(1, Math.min(MOST_BOARDS, fitting, Math.floor(trials / FEWEST_DEALS)));
}

export interface Sampling {
  trials: number;
  seed: number;
  /** Tells apart the simulations of one question, so that each has its own random numbers. */
  stream: number;
}

export function simulationEngine(
  spot: Spot,
  wants: Wants,
  legal: LegalDeals,
  { trials, seed, stream }: Sampling,
): Engine {
  const boards = boardsPerDeal(spot, trials);
  const block = boards * Math.ceil(Math.max(SMALLEST_BLOCK, trials / MOST_BLOCKS) / boards);
  const showdownSeconds =
    4e-8 + 5e-9 * spot.seats.length * (spot.game.omaha ? spot.handSize * 3 : 1);
  return {
    parts: Math.ceil(trials / block),
    seconds: trials * (showdownSeconds + (legal.secondsEach + 1e-7) / boards),
    run(part) {
      const simulator = new Simulator(
        spot,
        wants,
        legal,
        new Random(seed, MOST_BLOCKS * stream + part),
      );
      for (let left = Math.min(block, trials - part * block); left > 0; left -= boards) {
        simulator.playDeal(Math.min(boards, left));
      }
      return simulator.tally;
    },
  };
}

/** How many independent deals of equal weight a simulated tally is worth. */
export function effectiveDeals({ weight, moments }: Tally): number {
  return weight ** 2 / moments[WEIGHT_SQUARED];
}

/** The 95% margin of a player's simulated equity. */
export function marginOf(tally: Tally, player: number): number {
  const { figures, weight, moments } = tally;
  const mean = figures[FIGURES * player + SHARE] / weight;
  const [squared, byWeight, weightSquared] = moments.subarray(MOMENTS * player);
  const deals = effectiveDeals(tally);
  const spread = Math.max(0, squared - 2 * mean * byWeight + mean * mean * weightSquared);
  const variance = (spread / weight ** 2) * (deals / Math.max(1, deals - 1));
  // What never came up in n deals may still have a chance of 3 / n, so the margin is never 0.
  return Math.min(1, Math.max(1.96 * Math.sqrt(variance), 3 / deals));
}

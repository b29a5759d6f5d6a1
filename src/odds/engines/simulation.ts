// Equity by sampling, in fixed blocks that each have their own stream of random numbers.
import { Random } from '../../base/random.js';
import { unknownSeats, type EquitySpot } from '../spot.js';
import { emptyTally, type Engine, type Wants } from '../tally.js';
import { RedrawSampler } from './combo-samplers.js';
import type { LegalDeals } from './legal-deals.js';
import { MOMENTS } from './margin.js';
import { kernelSimulator, LANES } from './kernel-simulator.js';
import { Simulator, type Seating } from './simulator.js';

const MOST_BOARDS = 8;
/** A short run plays fewer boards on each deal, to have enough deals for a sound margin. */
const FEWEST_DEALS = 2000;
const SMALLEST_BLOCK = 1 << 17;
const MOST_BLOCKS = 256;

function boardsPerDeal(spot: EquitySpot, trials: number, isFast: boolean): number {
  const toCome = 5 - spot.board.length;
  const spare = spot.deck.length - spot.handSize * unknownSeats(spot).length;
  const fitting =
    toCome === 0 ? 1 : isFast ? LANES : Math.min(MOST_BOARDS, Math.floor(spare / toCome));
  return Math.max(1, Math.min(fitting, Math.floor(trials / FEWEST_DEALS)));
}

export interface Sampling {
  trials: number;
  seed: number;
  /** Tells apart the simulations of one question, so that each has its own random numbers. */
  stream: number;
}

export function seatingOf({ seats }: EquitySpot, legal: LegalDeals): Seating {
  const rangeSeats = legal.seats;
  const randomSeats = [...seats.keys()].filter(
    (at) => !seats[at].cards && !rangeSeats.includes(at),
  );
  return { sampler: legal.sampler(), rangeSeats, randomSeats };
}

export function simulationEngine(
  spot: EquitySpot,
  wants: Wants,
  legal: LegalDeals,
  { trials, seed, stream }: Sampling,
): Engine {
  const { seats, game, handSize } = spot;
  const seating = seatingOf(spot, legal);
  const { sampler, rangeSeats, randomSeats } = seating;
  const isPlain = !game.omaha && !spot.contenders && !wants.byHand && !wants.categories;
  const fast = sampler instanceof RedrawSampler && isPlain;
  const boards = boardsPerDeal(spot, trials, fast);
  const block = boards * Math.ceil(Math.max(SMALLEST_BLOCK, trials / MOST_BLOCKS) / boards);
  const showdownSeconds = 6e-8 + 1e-8 * seats.length * (game.omaha ? handSize ** 2 / 2 : 1);
  return {
    parts: Math.ceil(trials / block),
    seconds: trials * (showdownSeconds + (legal.secondsEach + 2e-7) / boards) * (fast ? 0.25 : 1),
    run(part) {
      const moments = new Float64Array(MOMENTS * seats.length);
      const tally = { ...emptyTally(seats.length, wants), moments };
      const random = new Random(seed, MOST_BLOCKS * stream + part);
      const size = Math.min(block, trials - part * block);
      if (fast) {
        const play = kernelSimulator(spot, sampler, [...rangeSeats, ...randomSeats], random);
        play(Math.floor(size / boards), boards, tally);
        if (size % boards) play(1, size % boards, tally);
      } else {
        const simulator = new Simulator(spot, wants, seating, random, tally);
        for (let left = size; left > 0; left -= boards) simulator.playDeal(Math.min(boards, left));
      }
      return tally;
    },
  };
}

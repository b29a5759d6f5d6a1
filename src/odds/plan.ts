// Chooses the engine for a spot, from the input alone.
import { combosIn } from '../cards/range.js';
import { surveyDeals, type LegalDeals } from './engines/legal-deals.js';
import { matchupEngine } from './engines/matchups.js';
import { omahaRandomEngine } from './engines/omaha-random.js';
import { omahaRangesEngine } from './engines/omaha-ranges.js';
import { simulationEngine } from './engines/simulation.js';
import { addTotals, sweepEngine } from './engines/sweep.js';
import { inputError } from './problems.js';
import { rangeOf, runoutsPerDeal, unknownSeats, type EquitySpot } from './spot.js';
import { emptyTally, type Engine, type Wants } from './tally.js';

export const METHODS = ['auto', 'exact', 'simulation'] as const;
export type Method = (typeof METHODS)[number];

/** The preflop table's engine. It is handed in, so that what does not need it never loads it. */
export type PreflopEngine = (spot: EquitySpot, wants: Wants) => Engine;

export interface Request {
  spot: EquitySpot;
  wants: Wants;
  method: Method;
  trials?: number;
  seed: number;
  stream: number;
}

export interface Plan {
  method: 'exact' | 'simulation';
  engine: Engine;
}

export const AUTO_SECONDS = 1;
export const MAX_SECONDS = 300;
const DEFAULT_TRIALS = 2_000_000;
/** Up to a few classes of hands, counting is quicker than loading the table. */
const FEWEST_DEALS_FOR_TABLE = 300;

export const NO_EXTRAS: Wants = { byHand: false, categories: false };

export function usesPreflopTable({ spot, wants, method }: Request): boolean {
  const { game, seats, board, dead } = spot;
  if (game.name !== 'holdem' || seats.length !== 2 || board.length + dead.length > 0) return false;
  const [first, second] = seats.map(({ range }) => (range ? combosIn(range).length : 1));
  return method !== 'simulation' && !wants.categories && first * second >= FEWEST_DEALS_FOR_TABLE;
}

/** Whether the spot is one that is exact whatever it costs: known hands, two ranges, or three after the flop. */
function alwaysExact(spot: EquitySpot): boolean {
  if (unknownSeats(spot).length === 0) return true;
  return !spot.game.omaha && spot.seats.length <= (spot.board.length > 0 ? 3 : 2);
}

function directPlan(request: Request, preflop?: PreflopEngine): Engine | undefined {
  const { spot, wants } = request;
  if (unknownSeats(spot).length === 0) return matchupEngine(spot, wants, 1);
  const totals = emptyTally(spot.seats.length, NO_EXTRAS);
  addTotals(spot, spot.seats.map(rangeOf), NO_EXTRAS, totals);
  if (totals.deals === 0) return undefined;
  if (spot.board.length > 0) return sweepEngine(spot, wants);
  if (preflop && usesPreflopTable(request)) return preflop(spot, wants);
  return matchupEngine(spot, wants, totals.deals / runoutsPerDeal(spot));
}

function exactEngine({ spot, wants }: Request, legal: LegalDeals): Engine {
  if (!spot.game.omaha) return matchupEngine(spot, wants, legal.count);
  const listing = omahaRangesEngine(spot, wants);
  if (unknownSeats(spot).length > 1 || legal.seats.length > 0) return listing;
  const counting = omahaRandomEngine(spot, wants);
  return counting.seconds < listing.seconds ? counting : listing;
}

/** Known Omaha hands against one range are exact from the flop on, however wide it is. */
const isLoneOmahaRange = (spot: EquitySpot): boolean =>
  spot.game.omaha && spot.board.length > 0 && unknownSeats(spot).length === 1;

function simulate({ spot, wants, trials, seed, stream }: Request, legal: LegalDeals): Engine {
  const sample = (count: number): Engine =>
    simulationEngine(spot, wants, legal, { trials: count, seed, stream });
  const engine = sample(trials ?? DEFAULT_TRIALS);
  if (trials === undefined && engine.seconds > 2 * AUTO_SECONDS) {
    return sample(1000 * Math.ceil((DEFAULT_TRIALS * AUTO_SECONDS) / engine.seconds / 1000));
  }
  if (engine.seconds <= MAX_SECONDS) return engine;
  throw inputError('simulation-too-large', {
    field: 'trials',
    seconds: engine.seconds,
    maxSeconds: MAX_SECONDS,
  });
}

/** Undefined if the ranges have no legal deal. */
export function planEquity(request: Request, preflop?: PreflopEngine): Plan | undefined {
  const { spot, method } = request;
  const nothingToSample = spot.board.length === 5 && unknownSeats(spot).length === 0;
  if (nothingToSample || (method !== 'simulation' && alwaysExact(spot))) {
    const engine = directPlan(request, preflop);
    return engine && { method: 'exact', engine };
  }

  const legal = surveyDeals(spot);
  if (!legal) return undefined;
  const engine = method === 'simulation' ? undefined : exactEngine(request, legal);
  const mostSeconds = method === 'exact' || isLoneOmahaRange(spot) ? MAX_SECONDS : AUTO_SECONDS;
  if (engine && engine.seconds <= mostSeconds) return { method: 'exact', engine };
  if (method !== 'exact') return { method: 'simulation', engine: simulate(request, legal) };
  const deals = legal.count * runoutsPerDeal(spot);
  throw inputError('exact-too-large', {
    field: 'method',
    deals,
    seconds: engine?.seconds,
    maxSeconds: MAX_SECONDS,
  });
}

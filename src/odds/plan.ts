// Chooses the engine for a spot, from the input alone.
import { combosIn } from '../cards/range.js';
import { surveyDeals, type LegalDeals } from './engines/legal-deals.js';
import { matchupEngine } from './engines/matchups.js';
import { omahaRandomEngine } from './engines/omaha-random.js';
import { omahaRangesEngine } from './engines/omaha-ranges.js';
import { simulationEngine } from './engines/simulation.js';
import { handTotals, sweepEngine } from './engines/sweep.js';
import { inputError } from './problems.js';
import { rangeOf, runoutsPerDeal, unknownSeats, type EquitySpot } from './spot.js';
import { joinEngines, type Engine, type Tally, type Wants } from './tally.js';

export const METHODS = ['auto', 'exact', 'simulation'] as const;
export type Method = (typeof METHODS)[number];

/** The preflop table's engine. It is handed in, so that what does not need it never loads it. */
export type PreflopEngine = (spot: EquitySpot, wants: Wants, totals: Tally) => Engine;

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

export function usesPreflopTable({ spot, method }: Request): boolean {
  const { game, seats, board } = spot;
  if (game.name !== 'holdem' || seats.length !== 2 || board.length > 0) return false;
  const [first, second] = seats.map(({ range }) => (range ? combosIn(range).length : 1));
  return method !== 'simulation' && first * second >= FEWEST_DEALS_FOR_TABLE;
}

const quickest = (engines: Engine[]): Engine =>
  engines.reduce((best, engine) => (engine.seconds < best.seconds ? engine : best));

/** Whether the spot is one that is exact whatever it costs: known hands, two ranges, or three after the flop. */
function alwaysExact(spot: EquitySpot): boolean {
  if (unknownSeats(spot).length === 0) return true;
  return !spot.game.omaha && spot.seats.length <= (spot.board.length > 0 ? 3 : 2);
}

/** The table's counts, less the boards that hold a dead card, and with the categories that it lacks. */
function tableEngine({ spot, wants }: Request, totals: Tally, preflop: PreflopEngine): Engine {
  const showdowns = { ...wants, categories: false };
  return joinEngines([
    preflop(spot, showdowns, totals),
    ...(spot.dead.length > 0 ? [sweepEngine(spot, showdowns, totals, { deadOnly: true })] : []),
    ...(wants.categories ? [sweepEngine(spot, wants, totals, { categoriesOnly: true })] : []),
  ]);
}

/** For two or three players of a two-card game. Undefined if they have no legal deal. */
function fewRangesEngine(request: Request, preflop?: PreflopEngine): Engine | undefined {
  const { spot, wants } = request;
  const totals = handTotals(spot, spot.seats.map(rangeOf), wants);
  if (totals.deals === 0) return undefined;
  if (spot.board.length > 0) return sweepEngine(spot, wants, totals);
  const table = preflop && usesPreflopTable(request) && tableEngine(request, totals, preflop);
  if (table && table.parts === 1) return table;
  const counting = [matchupEngine(spot, wants, totals.deals), sweepEngine(spot, wants, totals)];
  return quickest(table ? [table, ...counting] : counting);
}

function directPlan(request: Request, preflop?: PreflopEngine): Engine | undefined {
  const { spot, wants } = request;
  return unknownSeats(spot).length === 0
    ? matchupEngine(spot, wants, 1)
    : fewRangesEngine(request, preflop);
}

function exactEngine(request: Request, legal: LegalDeals): Engine | undefined {
  const { spot, wants } = request;
  if (!spot.game.omaha)
    return spot.seats.length === 3
      ? fewRangesEngine(request)
      : matchupEngine(spot, wants, legal.count);
  const listing = omahaRangesEngine(spot, wants);
  if (unknownSeats(spot).length > 1 || legal.seats.length > 0) return listing;
  return quickest([listing, omahaRandomEngine(spot, wants)]);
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

// Chooses the engines for side pots and for running it twice, from the input alone.
import { combosIn } from '../cards/range.js';
import type { Bets } from './bets.js';
import { surveyDeals } from './engines/legal-deals.js';
import { exactRuns, simulatedRuns, type RunsEngine } from './engines/runs.js';
import {
  AUTO_SECONDS,
  MAX_SECONDS,
  NO_EXTRAS,
  planEquity,
  type Plan,
  type PreflopEngine,
  type Request,
} from './plan.js';
import type { Pot } from './pots.js';
import { inputError } from './problems.js';
import { binomial, unknownSeats, type EquitySpot, type Seat } from './spot.js';

/** Streams up to 52 are those of the next cards. */
const RUNS_STREAM = 53;
const RUNS_TRIALS = 500_000;
const FEWEST_TRIALS = 1000;

/** A hand that may be any cards at all, each as likely, changes nobody's chances. */
function isAnyHand({ deck }: EquitySpot, { cards, range, omahaRange }: Seat): boolean {
  if (!range) return !cards && !omahaRange;
  const combos = combosIn(range);
  return (
    combos.length === binomial(deck.length, 2) &&
    combos.every((combo) => range[combo] === range[combos[0]])
  );
}

/** A pot's own players first. A shorter player's known cards are dead, and a range still takes its cards. */
function spotOfPot(spot: EquitySpot, { seats }: Pot): EquitySpot {
  const shorter = spot.seats.filter((_, seat) => !seats.includes(seat));
  const ranges = shorter.filter((seat) => !seat.cards && !isAnyHand(spot, seat));
  return {
    ...spot,
    seats: [...seats.map((seat) => spot.seats[seat]), ...ranges],
    dead: [...spot.dead, ...shorter.flatMap(({ cards = [] }) => cards)],
    contenders: ranges.length > 0 ? seats.length : undefined,
  };
}

/** Exact where the main pot is, and elsewhere if that is quick. */
export function planSidePot(
  request: Request,
  main: Plan,
  pot: Pot,
  place: number,
  preflop?: PreflopEngine,
): Plan {
  const spot = spotOfPot(request.spot, pot);
  const side = { ...request, spot, wants: NO_EXTRAS, stream: RUNS_STREAM + 1 + place };
  let plan = planEquity(
    { ...side, method: main.method === 'exact' ? 'exact' : request.method },
    preflop,
  );
  if (main.method !== 'exact' && plan?.method === 'exact' && plan.engine.seconds > AUTO_SECONDS)
    plan = planEquity({ ...side, method: 'simulation' });
  if (!plan) throw inputError('no-legal-deal', { field: 'players' });
  return plan;
}

export interface RunsPlan {
  engine: RunsEngine;
  /** When simulated. */
  trials?: number;
}

/** Pairs of boards are counted deal by deal, so ranges are simulated sooner than their equity is. */
export function planRuns({ spot, method, trials, seed }: Request, bets: Bets): RunsPlan {
  const exact = method === 'simulation' ? undefined : exactRuns(spot, bets);
  const isAlwaysExact = unknownSeats(spot).length === 0;
  if (
    exact &&
    (isAlwaysExact || exact.seconds <= (method === 'exact' ? MAX_SECONDS : AUTO_SECONDS))
  )
    return { engine: exact };
  const legal = surveyDeals(spot);
  if (!legal) throw inputError('no-legal-deal', { field: 'players' });
  const sample = (count: number): RunsPlan => ({
    trials: count,
    engine: simulatedRuns(spot, bets, legal, { trials: count, seed, stream: RUNS_STREAM }),
  });
  const asked = trials ?? RUNS_TRIALS;
  const plan = sample(asked);
  const affordable = (trials === undefined ? AUTO_SECONDS : MAX_SECONDS) / plan.engine.seconds;
  if (affordable >= 1) return plan;
  return sample(FEWEST_TRIALS * Math.max(1, Math.floor((asked * affordable) / FEWEST_TRIALS)));
}

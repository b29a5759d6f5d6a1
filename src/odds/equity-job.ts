// The equity calculator as a job: its door checks, its plan, and the joining of its parts.
import { checkChoice, checkList, checkOptions, checkSwitch, checkWhole } from '../base/checks.js';
import type { Warning } from '../base/error.js';
import type { Job } from '../base/job.js';
import { checkSeed } from '../base/random.js';
import { formatCard } from '../cards/card.js';
import { resolvedGame } from '../cards/game.js';
import { rangeHits } from '../cards/hits.js';
import type { OmahaOrder } from '../cards/omaha-hands.js';
import { loadOmahaOrder } from '../cards/omaha-range.js';
import { explainShowdown } from '../cards/showdown.js';
import { withBets, type BetsPart } from './bets-job.js';
import { checkBets, type Bets } from './bets.js';
import { equityOf, isShowdown, playerEquity } from './equity-result.js';
import type { EquityOptions, EquityResult } from './equity-types.js';
import {
  METHODS,
  NO_EXTRAS,
  planEquity,
  usesPreflopTable,
  type Plan,
  type PreflopEngine,
  type Request,
} from './plan.js';
import { inputError, warning } from './problems.js';
import { parseSpot, unknownSeats, withBoardCard } from './spot.js';
import { FIGURES, SHARE, sumTallies, type Engine, type Tally } from './tally.js';

const MAX_EQUITY_PLAYERS = 10;
const MAX_TRIALS = 1e9;
/** Under simulation, each next card gets this many trials unless a number was asked for. */
const NEXT_CARD_TRIALS = 100_000;

type Counted = Tally & { step: number };
/** Its running estimate is each player's equity so far. */
type EquityJob<Part = Counted | BetsPart<Counted>> = Job<EquityResult, Part, number[]>;

export interface EquityRequest extends Request {
  options: EquityOptions;
  bets?: Bets;
  warnings: Warning[];
}

export function checkEquity(options: EquityOptions, order?: OmahaOrder): EquityRequest {
  checkOptions(options, [
    'players',
    'board',
    'dead',
    'game',
    'tripsBeatStraight',
    'method',
    'trials',
    'seed',
    'byHand',
    'nextCards',
    'categories',
    'hits',
    'bets',
    'pot',
  ]);
  const players = checkList('players', options.players);
  if (players.length < 2 || players.length > MAX_EQUITY_PLAYERS) {
    throw inputError('player-count', {
      field: 'players',
      count: players.length,
      max: MAX_EQUITY_PLAYERS,
    });
  }
  const seats = players.map((text, at) => ({ text, place: { field: 'players', seat: at + 1 } }));
  const { spot, warnings } = parseSpot(seats, options, order);

  const [byHand, nextCards, categories, hits] = (
    ['byHand', 'nextCards', 'categories', 'hits'] as const
  ).map((field) => checkSwitch(field, options[field]));
  const boardSize = spot.board.length;
  if (nextCards && boardSize !== 3 && boardSize !== 4) {
    throw inputError('breakdown-needs-board', { field: 'nextCards', turnAtLatest: true });
  }
  if (hits && boardSize === 0)
    throw inputError('breakdown-needs-board', { field: 'hits', turnAtLatest: false });
  if ((byHand || hits) && !spot.seats.some(({ range }) => range)) {
    throw inputError('breakdown-needs-range', { field: byHand ? 'byHand' : 'hits' });
  }
  return {
    options,
    spot,
    warnings,
    bets: checkBets(options, players.length),
    wants: { byHand, categories },
    method: checkChoice('method', options.method ?? 'auto', METHODS),
    trials:
      options.trials === undefined
        ? undefined
        : checkWhole('trials', options.trials, { min: 1, max: MAX_TRIALS }),
    seed: checkSeed(options.seed),
    stream: 0,
  };
}

/** The same question after each card that can come, by the same method. */
function planNextCards(request: Request, { method }: Plan): { card: number; engine: Engine }[] {
  const trials = request.trials === undefined ? NEXT_CARD_TRIALS : Math.ceil(request.trials / 20);
  return request.spot.deck.toReversed().flatMap((card) => {
    const spot = withBoardCard(request.spot, card);
    const plan = planEquity({
      ...request,
      spot,
      method,
      trials,
      wants: NO_EXTRAS,
      stream: 1 + card,
    });
    return plan ? [{ card, engine: plan.engine }] : [];
  });
}

function resultOf(request: EquityRequest, { method }: Plan, tally: Tally): EquityResult {
  const { spot, wants, options, seed } = request;
  const players = spot.seats.map(({ range }, player) => ({
    ...playerEquity(spot, wants, tally, player),
    ...(options.hits && range && { hits: rangeHits(spot.game, range, spot.board) }),
  }));
  const unused = (['trials', 'seed'] as const).filter(
    (field) => method === 'exact' && options[field] !== undefined,
  );
  return {
    ...resolvedGame(spot.game),
    ...(spot.game.omaha && unknownSeats(spot).length > 0 && { handSize: spot.handSize }),
    board: spot.board.map(formatCard),
    dead: spot.dead.map(formatCard),
    method,
    ...(method === 'exact' ? { deals: tally.deals } : { trials: tally.deals, seed }),
    players,
    ...(isShowdown(spot) && {
      winners: players.flatMap(({ equity }, at) => (equity > 0 ? [at + 1] : [])),
      showdown: explainShowdown(
        spot.game,
        spot.seats.map(({ cards = [] }) => cards),
        spot.board,
      ),
    }),
    warnings: [...request.warnings, ...unused.map((field) => warning('option-unused', { field }))],
  };
}

/** Without the preflop table the answer is the same, and for wide ranges takes longer. */
export function equityJob(request: EquityRequest, preflop?: PreflopEngine): EquityJob {
  const plan = planEquity(request, preflop);
  if (!plan) throw inputError('no-legal-deal', { field: 'players' });
  const job = plainJob(request, plan);
  return request.bets ? withBets(job, request, plan, request.bets, preflop) : job;
}

function plainJob(request: EquityRequest, plan: Plan): EquityJob<Counted> {
  const nextCards = request.options.nextCards ? planNextCards(request, plan) : undefined;
  const engines = [plan.engine, ...(nextCards ?? []).map(({ engine }) => engine)];
  const parts = engines.flatMap((engine, step) =>
    Array.from({ length: engine.parts }, (_, part) => ({ step, part })),
  );
  const ofStep = <Part extends { step: number }>(done: Part[], step: number): Part[] =>
    done.filter((part) => part.step === step);
  return {
    parts: parts.length,
    seconds: engines.reduce((sum, { seconds }) => sum + seconds, 0),
    run: (at) => ({ ...engines[parts[at].step].run(parts[at].part), step: parts[at].step }),
    finish(done) {
      const result = resultOf(request, plan, sumTallies(ofStep(done, 0)));
      if (!nextCards) return result;
      result.nextCards = nextCards.map(({ card }, at) => {
        const tally = sumTallies(ofStep(done, at + 1));
        const players = request.spot.seats.map((_, player) => equityOf(tally, player));
        return {
          card: formatCard(card),
          equities: players.map(({ equity }) => equity),
          margins: players.map(({ margin }) => margin),
        };
      });
      return result;
    },
    estimate(done) {
      if (plan.engine.isUneven) return undefined;
      const counted = ofStep(done, 0).map(({ figures }) =>
        figures.filter((_, at) => at % FIGURES === SHARE),
      );
      const shares = request.spot.seats.map((_, player) =>
        counted.reduce((sum, part) => sum + part[player], 0),
      );
      const total = shares.reduce((a, b) => a + b);
      return total > 0 ? shares.map((share) => share / total) : undefined;
    },
  };
}

/** The job, with each table loaded only if it is needed. */
export async function loadEquityJob(options: EquityOptions): Promise<EquityJob> {
  const request = checkEquity(options, await loadOmahaOrder(options?.game, options?.players));
  return equityJob(
    request,
    usesPreflopTable(request) || request.bets
      ? (await import('./engines/lookup.js')).preflopEngine
      : undefined,
  );
}

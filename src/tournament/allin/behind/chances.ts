// The chances of a call with players behind who may come in, by dealing cards to the whole table.
import { checkWhole } from '../../../base/checks.js';
import { stage } from '../../../base/job.js';
import { checkSeed, Random } from '../../../base/random.js';
import { CLASS_COMBOS, CLASS_OF, COMBOS } from '../../../cards/combos.js';
import { TOP_ORDERING } from '../../../cards/ordering.js';
import { formatRange, rangeSize, type Range } from '../../../cards/range.js';
import { surveyDeals } from '../../../odds/engines/legal-deals.js';
import { inputError as oddsError } from '../../../odds/problems.js';
import { parseSpot, rangeOf } from '../../../odds/spot.js';
import {
  checkSeconds,
  distinct,
  FEWEST_TRIALS,
  parseCards,
  type CardChances,
  type CardQuestion,
} from '../call-cards.js';
import { callingFields, keepGrid, recallGrid, wantsGrid } from '../call-grid.js';
import type { SeatBehind } from '../call-types.js';
import { average, type Order } from '../orders.js';
import { DEALS_PER_REPORT } from '../simulated-orders.js';
import { Dealer } from '../dealt/dealer.js';
import type { equilibriumStrategies } from './equilibrium.js';
import { GridTally } from '../dealt/grid-tally.js';
import { HandTally } from '../dealt/hand-tally.js';
import { Ladders } from '../dealt/ladders.js';
import type { Behind } from './seats.js';
import { givenStrategies, situationOf, type Strategies } from './strategies.js';

const TRIALS = 500_000;
const DEAL_SECONDS = 4e-6;
/** Villains' ranges that nearly always clash are slow to deal, and by default get fewer trials. */
const USUAL_SECONDS = 4;
/** The share of the work that is done once the equilibrium is solved, and once the cards are dealt. */
const [SOLVED, DEALT] = [0.6, 0.95];

export interface BehindQuestion extends CardQuestion {
  behind: Behind;
}

const favoursNoSuit = (range: Range): boolean =>
  CLASS_COMBOS.every((combos) => combos.every((combo) => range[combo] === range[combos[0]]));

/** Where no opponent favours a suit, a known hand is as good as any of its class, and all are dealt. */
function heroRange(hand: string, opponents: readonly Range[]): Range {
  const [seat] = parseSpot([{ text: hand, place: { field: 'hand' } }], {}).spot.seats;
  const range = rangeOf(seat);
  if (!seat.cards || !opponents.every(favoursNoSuit)) return range;
  const held = CLASS_OF[range.indexOf(1)];
  return range.map((_, combo) => Number(CLASS_OF[combo] === held));
}

function seatsBehind(seats: number[], { calls }: Strategies, orders: Order[]): SeatBehind[] {
  return seats.map((seat, turn) => {
    const after = (choice: 'call' | 'fold'): SeatBehind['afterCall'] => {
      const range = calls[turn][situationOf(choice === 'call', 0)];
      return {
        range: formatRange(range),
        share: rangeSize(range) / COMBOS,
        chance: average(orders, ({ behind }) => Number(behind?.[choice].includes(seat))).mean,
      };
    };
    return { seat: seat + 1, afterCall: after('call'), afterFold: after('fold') };
  });
}

/** `solve` is needed only for the equilibrium. */
export function behindChances(
  { options, faced, behind, gainOf, report }: BehindQuestion,
  solve?: typeof equilibriumStrategies,
): CardChances & { seats: SeatBehind[] } {
  const { fields, villains } = parseCards(options, faced.villains.length);
  const { ranges = [] } = fields;
  const { spot } = parseSpot(villains, {});
  const legal = surveyDeals(spot);
  if (!legal) throw oddsError('no-legal-deal', { field: 'range' });
  const seed = checkSeed(options.seed);
  const secondsEach = DEAL_SECONDS + legal.secondsEach;
  const affordable = FEWEST_TRIALS * Math.ceil(USUAL_SECONDS / secondsEach / FEWEST_TRIALS);
  const { trials = Math.min(TRIALS, affordable) } = options;
  checkSeconds(checkWhole('trials', trials, { min: FEWEST_TRIALS }) * secondsEach);

  const strategies =
    behind.play === 'ranges'
      ? givenStrategies(behind.ranges)
      : solve?.(options, faced, behind.seats, ranges, stage(report, 0, SOLVED));
  if (!strategies) throw new Error('The solver was not loaded.');

  const opponents = [...spot.seats.map(rangeOf), ...strategies.calls.map(([range]) => range)];
  const own = new HandTally(heroRange(options.hand ?? 'random', opponents));
  const hasGrid = wantsGrid({ ...options, allHands: options.allHands ?? ranges.length === 1 });
  const recalled = hasGrid ? recallGrid(options) : undefined;
  const grid = hasGrid && !recalled ? new GridTally(gainOf) : undefined;
  const dealer = new Dealer(spot, legal, behind.seats.length, strategies.folded, new Random(seed));
  const ladders = new Ladders(
    { ...faced, allIn: faced.posting.allIn },
    behind.seats,
    strategies.calls,
  );
  const dealing = stage(report, behind.play === 'ranges' ? 0 : SOLVED, DEALT);
  for (let trial = 0; trial < trials; trial++) {
    if (trial % DEALS_PER_REPORT === 0) dealing?.(trial / trials);
    const weight = dealer.next();
    const ladder = ladders.of(dealer);
    own.add(dealer, ladders, ladder, weight);
    grid?.add(dealer, ladders, ladder, weight);
  }
  const hands = grid ? keepGrid(options, grid.hands()) : recalled;

  const orders = own.orders();
  if (orders.length === 0) throw oddsError('no-legal-deal', { field: 'range' });
  return {
    orders,
    seats: seatsBehind(behind.seats, strategies, orders),
    fields: {
      ...fields,
      ...(strategies.usesTop && { ordering: TOP_ORDERING }),
      method: 'simulation',
      trials,
      seed,
      ...(hands && { handTrials: trials, ...callingFields(hands) }),
      warnings: distinct([...fields.warnings, ...strategies.warnings]),
    },
  };
}

// Facing an all-in in a tournament: the value of folding against the value of calling.
import {
  checkList,
  checkOptions,
  checkProbability,
  checkSwitch,
  checkWhole,
} from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import type { ReportShare } from '../../base/job.js';
import { inputError as optionError } from '../../base/problems.js';
import { post, type Posting } from '../table/posting.js';
import {
  BLIND_OPTIONS,
  checkForcedBets,
  checkTableOrChips,
  MAX_SEATS,
  TABLE_OPTIONS,
} from '../table/table.js';
import type { behindChances } from './behind/chances.js';
import type { equilibriumStrategies } from './behind/equilibrium.js';
import { checkBehind } from './behind/seats.js';
import { fromOne } from './call-branch.js';
import type { CardChances, cardChances } from './call-cards.js';
import { choicesOf, headsUpFigures, valueOf, winNeeded } from './call-price.js';
import type { CallOptions, CallResult, PlayersBehind } from './call-types.js';
import { assumedOrders, average, MAX_HANDS, potShare, type Gain, type Order } from './orders.js';
import { inputError, warning } from './problems.js';
import { difference } from './valuation.js';

const SEAT_OPTIONS = ['hero', 'villain', 'behind'] as const;
const CHANCE_OPTIONS = ['win', 'tie', 'hand', 'range', 'allHands', 'trials', 'seed'] as const;
/** Each opponent can triple the outcomes, and each outcome is valued over the whole field. */
const MAX_STACKS_VALUED = 3_000_000;

/** The hero's seat and then the opponents', counted from 0. */
function checkSeats({ hero, villain }: CallOptions, count: number): number[] {
  const villains = typeof villain === 'object' ? checkList('villain', villain) : [villain];
  if (villains.length === 0) throw optionError('option-missing', { field: 'villain' });
  if (villains.length >= MAX_HANDS) {
    const max = MAX_HANDS - 1;
    throw inputError('opponents-too-many', { field: 'villain', count: villains.length, max });
  }
  return [hero, ...villains].map((seat, at, seats) => {
    const field = at === 0 ? 'hero' : 'villain';
    if (checkWhole(field, seat) < 1 || seat > count) {
      throw inputError('seat-unknown', { field, token: `${seat}`, seats: count });
    }
    if (seats.indexOf(seat) < at) throw inputError('seat-repeated', { field, seat });
    return seat - 1;
  });
}

/** What the hero must add. Everyone else must be free to fold, which takes a bet that they have not matched. */
function amountToCall({ staked, allIn }: Posting, seats: readonly number[]): number {
  const [hero, ...villains] = seats;
  const bet = Math.max(staked[hero], ...villains.map((seat) => allIn[seat]));
  staked.forEach((stake, seat) => {
    if (seats.includes(seat) || stake < Math.min(bet, allIn[seat])) return;
    throw inputError('seat-cannot-fold', { seat: seat + 1, allIn: stake === allIn[seat] });
  });
  return Math.min(bet, allIn[hero]) - staked[hero];
}

function checkChanceOptions(options: CallOptions): void {
  const given = (name: keyof CallOptions): boolean => options[name] !== undefined;
  const other = (['hand', 'range'] as const).find(given);
  const field = (['win', 'tie'] as const).find(given);
  if (field && other) throw optionError('options-conflict', { field, other });
  if (field === 'tie') throw optionError('option-needs', { field, other: 'win' });
  if (other && !given('range')) throw optionError('option-needs', { field: other, other: 'range' });
  if (checkSwitch('allHands', options.allHands) && !given('range'))
    throw optionError('option-needs', { field: 'allHands', other: 'range' });
}

function typedOrders(options: CallOptions, hands: number): Order[] {
  const win = checkProbability('win', options.win === undefined ? 1 / hands : options.win);
  const tie = checkProbability('tie', options.tie ?? 0);
  if (difference(win + tie, 1) > 0) throw inputError('chances-above-one', { win, tie });
  return assumedOrders(hands, win, tie);
}

function chancesOf(orders: readonly Order[]): Partial<CallResult> {
  const chance = (holds: (share: number) => boolean): number =>
    average(orders, (order) => Number(holds(potShare(order)))).mean;
  return {
    win: chance((share) => share === 1),
    tie: chance((share) => share > 0 && share < 1),
    equity: average(orders, potShare).mean,
  };
}

function allFolding(seats: readonly number[]): PlayersBehind {
  const never = { range: '', share: 0, chance: 0 };
  return {
    play: 'fold',
    seats: seats.map((seat) => ({
      seat: seat + 1,
      afterCall: { ...never },
      afterFold: { ...never },
    })),
  };
}

/** Each is large, and is loaded only for the calls that need it. */
export interface CallEngines {
  /** With a `range`. */
  cardChances?: typeof cardChances;
  /** With players behind who may come in. */
  behindChances?: typeof behindChances;
  /** With players behind who play the equilibrium. */
  equilibriumStrategies?: typeof equilibriumStrategies;
}

export function decideCall(
  options: CallOptions,
  engines: CallEngines,
  report?: ReportShare,
): CallResult {
  checkOptions(options, [...TABLE_OPTIONS, ...BLIND_OPTIONS, ...SEAT_OPTIONS, ...CHANCE_OPTIONS]);
  const table = checkTableOrChips(options);
  const { stacks, names, payouts, resolved = { prizes: [], playersLeft: stacks.length } } = table;
  const seats = checkSeats(options, stacks.length);
  const outcomes = 3 ** (seats.length - 1);
  if (outcomes * resolved.playersLeft > MAX_STACKS_VALUED) {
    const max = Math.floor(MAX_STACKS_VALUED / outcomes);
    throw inputError('call-too-large', { opponents: seats.length - 1, max });
  }
  const forced = checkForcedBets(options, stacks.length);
  const posting = post(stacks, forced);
  const toCall = amountToCall(posting, seats);
  checkChanceOptions(options);
  const faced = { posting, live: forced.live, hero: seats[0], villains: seats.slice(1) };
  const doubts: Warning[] = [];
  const behind = checkBehind(options, faced, doubts);

  const money = choicesOf(posting, payouts, seats);
  const chips = choicesOf(posting, { others: [] }, seats);
  const bare = payouts.bounties && choicesOf(posting, { ...payouts, bounties: undefined }, seats);
  const gainOf: Gain = (orders) =>
    average(orders, (order) =>
      difference(money.call.after(order).value, money.fold.after(order).value),
    );
  let cards: CardChances | undefined;
  let playersBehind = allFolding(behind.seats);
  if (behind.play !== 'fold' && engines.behindChances) {
    const ifAllFold = decideCall(
      { ...options, behind: 'fold', trials: undefined, allHands: false },
      engines,
    );
    const question = { options, faced, behind, gainOf, report };
    const dealt = (cards = engines.behindChances(question, engines.equilibriumStrategies));
    const { call, fold, callingShare } = ifAllFold;
    const gain = call === null ? null : difference(call, fold);
    playersBehind = {
      play: behind.play,
      seats: dealt.seats,
      ifAllFold: { gain, ...(callingShare !== undefined && { callingShare }) },
    };
  } else if (options.range !== undefined) {
    cards = engines.cardChances?.({ options, faced, gainOf, report });
  }
  const orders = cards?.orders ?? typedOrders(options, seats.length);
  const known = options.win !== undefined || options.hand !== undefined;
  const simulated = known && cards?.fields.method === 'simulation';

  const [fold, call] = [valueOf(money.fold, orders), valueOf(money.call, orders)];
  const gain = difference(call, fold);
  const { margin } = gainOf(orders);
  const indifferent = orders.every((order) => !difference(money.call.after(order).value, fold));
  const verdict = gain > 0 ? 'call' : gain < 0 ? 'fold' : 'break-even';

  const warnings: Warning[] = [...table.warnings, ...(cards?.fields.warnings ?? []), ...doubts];
  if (stacks.length > MAX_SEATS && typeof options.ante === 'number' && options.ante > 0) {
    warnings.push(warning('antes-whole-field', { field: 'ante', count: stacks.length }));
  }
  for (const field of ['trials', 'seed'] as const) {
    if (options[field] === undefined || cards?.fields.seed !== undefined) continue;
    warnings.push(warning('sampling-unused', { field }));
  }
  if (toCall === 0) warnings.push(warning('call-free', {}));
  if (seats.length > 2 && !cards) warnings.push(warning('opponents-assumed-equal', {}));
  if (simulated && Math.abs(gain) < margin) warnings.push(warning('call-too-close', {}));

  return {
    unit: payouts.prizes ? 'prizes' : 'chips',
    fold,
    call: known ? call : null,
    best: toCall === 0 ? 'call' : known || indifferent ? verdict : null,
    chips: { fold: valueOf(chips.fold, orders), call: known ? valueOf(chips.call, orders) : null },
    ...(seats.length === 2
      ? (known || behind.play === 'fold') && headsUpFigures({ money, chips, bare }, orders, known)
      : !cards && { requiredWin: winNeeded(money, seats.length) }),
    outcomes: money.call.list(orders, known),
    foldOutcomes: money.fold.list(orders, known || cards !== undefined),
    hero: seats[0] + 1,
    villains: seats.slice(1).map((seat) => seat + 1),
    ...(behind.seats.length > 0 && { behind: playersBehind }),
    players: stacks.map((stack, seat) => ({
      name: names[seat],
      stack,
      posted: posting.staked[seat] + posting.dead[seat],
    })),
    toCall,
    pots: money.call.pots.map((pot) => ({ chips: pot.chips, seats: fromOne(pot.seats) })),
    ...(known && chancesOf(orders)),
    ...resolved,
    ...cards?.fields,
    ...(simulated && { margin }),
    warnings,
  };
}

// The door checks that all-in calculators share: a table, what it plays for, and its forced bets.
import { checkList, checkNumber, checkSwitch } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import { inputError as optionError } from '../../base/problems.js';
import { inputError } from '../allin/problems.js';
import type { Bounties, Payouts } from '../allin/valuation.js';
import { MAX_AMOUNT } from '../limits.js';
import { checkPrizes, prizesInPlay, sum } from '../prizes/prizes.js';
import { checkField, FIELD_OPTIONS, type FieldOptions, type OtherTables } from './field.js';
import { blindsBySeat, type ForcedBets } from './posting.js';
import { checkNames, checkStacks } from './stacks.js';

/** The most seats that a real table has. */
export const MAX_SEATS = 10;

export interface TableOptions extends FieldOptions {
  /** Chips from before the hand, in preflop order: the last seat is the big blind. */
  stacks: readonly number[];
  names?: readonly string[];
  /** From first place down. */
  prizes: readonly number[];
  /** The whole bounty on each seat, or one amount for all. */
  bounties?: number | readonly number[];
  /** The share of a bounty that goes on the winner's head: usually 0.5. None by default. */
  progressive?: number;
  /** The average bounty at the other tables. By default, the same as at this one. */
  averageBounty?: number;
  /** In place of `bounties`: the mystery envelopes still to be drawn. */
  mystery?: readonly number[];
}

export interface BlindOptions {
  /** The small blind and the big blind. */
  blinds?: readonly number[];
  /** In place of `blinds`: each seat's live chips in the pot. */
  posted?: readonly number[];
  /** One amount for all, or one for each seat. */
  ante?: number | readonly number[];
  /** An ante that the big blind pays for the table. */
  bbAnte?: number;
  /** A big blind too short for both pays the ante first. By default the blind comes first. */
  anteFirst?: boolean;
}

export const TABLE_OPTIONS = [
  ...(['stacks', 'names', 'prizes'] as const),
  ...FIELD_OPTIONS,
  ...(['bounties', 'progressive', 'averageBounty', 'mystery'] as const),
];
export const BLIND_OPTIONS = ['blinds', 'posted', 'ante', 'bbAnte', 'anteFirst'] as const;

/** The tournament as it was understood. */
export interface ResolvedTable {
  /** The prizes still to be won. */
  prizes: number[];
  playersLeft: number;
  otherTables?: OtherTables;
  bounties?: {
    kind: 'knockout' | 'progressive' | 'mystery';
    /** The share of a bounty that goes on the winner's head. */
    progressive: number;
    /** The bounty money still to be won. */
    pool: number;
    /** The chips that one unit of money buys: all chips over all prizes and bounties left. */
    chipsPerUnit: number;
    /** By seat: the bounty, what it pays at once, and that payment in chips. */
    seats: { bounty: number; paid: number; chips: number }[];
  };
}

export interface Table {
  stacks: number[];
  names: string[];
  payouts: Payouts;
  resolved: ResolvedTable;
  warnings: Warning[];
}

const checkAmount = (field: string, value: unknown): number =>
  checkNumber(field, value, { min: 0, max: MAX_AMOUNT });

function checkAmounts(field: string, amounts: readonly number[]): number[] {
  return checkList(field, amounts).map((amount) => checkAmount(field, amount));
}

function checkBySeat(field: string, amounts: readonly number[], seats: number): number[] {
  const list = checkAmounts(field, amounts);
  if (list.length !== seats)
    throw inputError('seats-miscounted', { field, count: list.length, seats });
  return list;
}

function checkOneOrBySeat(
  field: string,
  value: number | readonly number[],
  seats: number,
): number[] {
  if (typeof value === 'object') return checkBySeat(field, value, seats);
  return new Array<number>(seats).fill(checkAmount(field, value));
}

/** Every head is worth the mean envelope. Where there is one for the champion, it is in play too. */
function mysteryBounties(mystery: readonly number[], seats: number, players: number): Bounties {
  const envelopes = checkAmounts('mystery', mystery);
  const count = envelopes.length;
  if (count < players - 1) {
    throw inputError('envelopes-too-few', { field: 'mystery', count, needed: players - 1 });
  }
  const mean = sum(envelopes) / count;
  const heads = new Array<number>(seats).fill(mean);
  return { heads, progressive: 0, pool: mean * Math.min(count, players) };
}

function checkBounties(options: TableOptions, seats: number, others: number): Bounties | undefined {
  const { bounties, mystery, progressive = 0, averageBounty } = options;
  if (bounties === undefined) {
    const field = (['progressive', 'averageBounty'] as const).find(
      (name) => options[name] !== undefined,
    );
    if (field) throw optionError('option-needs', { field, other: 'bounties' });
    return mystery === undefined ? undefined : mysteryBounties(mystery, seats, seats + others);
  }
  if (mystery !== undefined) {
    throw optionError('options-conflict', { field: 'bounties', other: 'mystery' });
  }
  if (averageBounty !== undefined && others === 0) {
    throw optionError('option-needs', { field: 'averageBounty', other: 'playersLeft' });
  }
  const heads = checkOneOrBySeat('bounties', bounties, seats);
  const average =
    averageBounty === undefined ? sum(heads) / seats : checkAmount('averageBounty', averageBounty);
  return {
    heads,
    progressive: checkNumber('progressive', progressive, { min: 0, max: 1, percent: true }),
    pool: sum(heads) + others * average,
  };
}

export function checkTable(options: TableOptions): Table {
  const stacks = checkStacks(options.stacks);
  if (stacks.length < 2) throw inputError('table-too-small', { field: 'stacks' });
  const names = checkNames(options.names, stacks.length);
  const listed = checkPrizes(options.prizes);
  const { others, otherTables } = checkField(stacks, options);
  const playersLeft = stacks.length + others.length;
  const prizes = listed.slice(0, playersLeft);
  const bounties = checkBounties(options, stacks.length, others.length);

  const resolved: ResolvedTable = { prizes, playersLeft, ...(otherTables && { otherTables }) };
  if (bounties) {
    const { heads, progressive, pool } = bounties;
    const chipsPerUnit = (sum(stacks) + sum(others)) / (sum(prizes) + pool);
    const kind = options.mystery ? 'mystery' : progressive > 0 ? 'progressive' : 'knockout';
    const seats = heads.map((bounty) => {
      const paid = bounty * (1 - progressive);
      return { bounty, paid, chips: paid * chipsPerUnit };
    });
    resolved.bounties = { kind, progressive, pool, chipsPerUnit, seats };
  }
  const { warnings } = prizesInPlay(listed, playersLeft);
  return { stacks, names, payouts: { prizes, others, bounties }, resolved, warnings };
}

/** As `checkTable`. Without prizes the table plays for chips, and takes no field or bounties. */
export function checkTableOrChips(
  options: Omit<TableOptions, 'prizes'> & Partial<Pick<TableOptions, 'prizes'>>,
): Omit<Table, 'resolved'> & { resolved?: ResolvedTable } {
  const { prizes } = options;
  if (prizes !== undefined) return checkTable({ ...options, prizes });
  const stacks = checkStacks(options.stacks);
  if (stacks.length < 2) throw inputError('table-too-small', { field: 'stacks' });
  for (const field of TABLE_OPTIONS) {
    if (field === 'stacks' || field === 'names' || options[field] === undefined) continue;
    throw optionError('option-needs', { field, other: 'prizes' });
  }
  const names = checkNames(options.names, stacks.length);
  return { stacks, names, payouts: { others: [] }, warnings: [] };
}

function checkBlinds(blinds: readonly number[], seats: number): number[] {
  const amounts = checkAmounts('blinds', blinds);
  if (amounts.length !== 2) {
    throw inputError('blinds-unreadable', { field: 'blinds', token: amounts.join('/') });
  }
  const [small, big] = amounts;
  checkNumber('blinds', big, { above: 0 });
  if (small > big) throw inputError('blinds-reversed', { field: 'blinds', small, big });
  return blindsBySeat(seats, small, big);
}

export function checkForcedBets(options: BlindOptions, seats: number): ForcedBets {
  const { blinds, posted, ante = 0, bbAnte = 0 } = options;
  if (blinds !== undefined && posted !== undefined) {
    throw optionError('options-conflict', { field: 'blinds', other: 'posted' });
  }
  const live =
    posted !== undefined
      ? checkBySeat('posted', posted, seats)
      : blinds !== undefined
        ? checkBlinds(blinds, seats)
        : blindsBySeat(seats, 0, 0);
  const antes = checkOneOrBySeat('ante', ante, seats);
  antes[seats - 1] += checkAmount('bbAnte', bbAnte);
  const anteFirst = checkSwitch('anteFirst', options.anteFirst);
  if (anteFirst && options.ante === undefined && options.bbAnte === undefined) {
    throw optionError('option-needs', { field: 'anteFirst', other: 'bbAnte' });
  }
  return { live, antes, anteFirst };
}

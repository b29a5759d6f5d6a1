import { checkNumber, checkOptions, checkProbability, checkSwitch } from '../base/checks.js';
import type { Warning } from '../base/error.js';
import { inputError as optionError } from '../base/problems.js';
import { countedOuts, type OutsTableOptions } from './outs-table.js';
import { inputError, warning } from './problems.js';

export interface PotOddsOptions extends OutsTableOptions {
  /** The pot with the opponent's bet already in it. */
  pot: number;
  call: number;
  /** What one expects to win later on, after hitting. */
  implied?: number;
  /** The chips that one can still put in, before calling. It limits `call` and `implied`. */
  stack?: number;
  /** The chance of winning, or else a number of outs to work it out from. */
  equity?: number;
  outs?: number;
  /** With `outs` on the flop: nothing more is to be paid, so both cards count. */
  allIn?: boolean;
}

export interface PotOddsResult {
  /** The amounts that count, once limited by the stack. */
  pot: number;
  call: number;
  implied: number;
  /** The equity at which calling breaks even, with the implied winnings and without them. */
  requiredEquity: number;
  directRequiredEquity: number;
  /** The x of "x to 1" that the pot pays now. Null when checking is free. */
  odds: number | null;
  /** The rest is present when an equity or outs were given. */
  equity?: number;
  outs?: number;
  /** How many cards the outs were counted over. */
  cardsToCome?: 1 | 2;
  best?: 'call' | 'fold' | 'break-even' | 'check';
  /** What calling gains over folding, on average. */
  value?: number;
  /** The later winnings that would make calling break even. Null if no amount would. */
  impliedNeeded?: number | null;
  /** Where a call for one card loses, but a short stack gains by going all in for both and being called. */
  allInValue?: number;
  warnings: Warning[];
}

export const MAX_AMOUNT = 1e15;
/** So that no ratio of two amounts overflows. */
export const MIN_AMOUNT = 1e-8;
/** Equities this close are equal but for floating-point noise. */
const SAME_EQUITY = 1e-12;

function chanceOfWinning(
  options: PotOddsOptions,
  allIn: boolean,
): Pick<PotOddsResult, 'equity' | 'outs' | 'cardsToCome'> {
  const { equity, outs } = options;
  if (outs === undefined) {
    const field = (['street', 'unseen', 'game', 'allIn'] as const).find((name) => options[name]);
    if (field) throw optionError('option-needs', { field, other: 'outs' });
    return equity === undefined ? {} : { equity: checkProbability('equity', equity) };
  }
  if (equity !== undefined)
    throw optionError('options-conflict', { field: 'equity', other: 'outs' });
  const draw = countedOuts({ ...options, outs });
  const both = allIn && draw.street === 'flop';
  return { equity: both ? draw.byRiver : draw.nextCard, outs, cardsToCome: both ? 2 : 1 };
}

export function potOdds(options: PotOddsOptions): PotOddsResult {
  checkOptions(options, [
    'pot',
    'call',
    'implied',
    'stack',
    'equity',
    'outs',
    'allIn',
    'street',
    'unseen',
    'game',
  ]);
  const fullPot = checkNumber('pot', options.pot, { above: 0, max: MAX_AMOUNT });
  const bet = checkNumber('call', options.call, { min: 0, max: MAX_AMOUNT });
  if (bet > 0) checkNumber('call', bet, { min: MIN_AMOUNT });
  const hoped = checkNumber('implied', options.implied ?? 0, { min: 0, max: MAX_AMOUNT });
  const stack =
    options.stack === undefined ? Infinity : checkNumber('stack', options.stack, { above: 0 });
  if (stack < MIN_AMOUNT) checkNumber('stack', stack, { min: MIN_AMOUNT });
  if (bet > fullPot) throw inputError('call-above-pot', { field: 'call', call: bet, pot: fullPot });

  const call = Math.min(bet, stack);
  const pot = call < bet ? fullPot - bet + call : fullPot;
  const allIn = checkSwitch('allIn', options.allIn) || call === stack;
  const implied = allIn ? 0 : Math.min(hoped, stack - call);
  const warnings: Warning[] = [];
  if (call < bet) warnings.push(warning('call-capped', { field: 'stack', call, pot }));
  if (implied < hoped) warnings.push(warning('implied-capped', { field: 'implied', implied }));

  const requiredEquity = call / (pot + implied + call);
  const price = {
    pot,
    call,
    implied,
    requiredEquity,
    directRequiredEquity: call / (pot + call),
    odds: call > 0 ? pot / call : null,
  };
  const chance = chanceOfWinning(options, allIn);
  const { equity } = chance;
  if (equity === undefined) return { ...price, warnings };

  const even = Math.abs(equity - requiredEquity) < SAME_EQUITY;
  const needed = (call * (1 - equity)) / equity - pot;
  const paysNow = equity > price.directRequiredEquity - SAME_EQUITY;
  const best =
    call === 0 ? 'check' : even ? 'break-even' : equity > requiredEquity ? 'call' : 'fold';
  let allInValue = 0;
  if (best === 'fold' && chance.cardsToCome === 1 && Number.isFinite(stack)) {
    const { equity: both = 0 } = chanceOfWinning(options, true);
    if (both > equity) allInValue = both * (pot + stack - call) - (1 - both) * stack;
  }
  if (allInValue > 0)
    warnings.push(
      warning('all-in-gains', { field: 'stack', behind: stack - call, value: allInValue }),
    );
  return {
    ...price,
    ...chance,
    best,
    ...(allInValue > 0 && { allInValue }),
    value: even ? 0 : equity * (pot + implied) - (1 - equity) * call,
    impliedNeeded: paysNow ? 0 : Number.isFinite(needed) ? needed : null,
    warnings,
  };
}

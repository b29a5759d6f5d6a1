// The model of finishing places: every paid place is equally likely, and the chance of being paid
// is whatever gives the player's ROI. Skill thus scales all prizes alike.
import { checkNumber, checkWhole } from '../base/checks.js';
import type { Warning } from '../base/error.js';
import { MAX_ENTRANTS } from '../tournament/limits.js';
import { checkPrizes, sum } from '../tournament/prizes/prizes.js';
import { typicalPrizes } from '../tournament/prizes/structures.js';
import { NOISE, type Outcomes } from './profit-model.js';
import { inputError, warning } from './problems.js';

export interface EntryOptions {
  /** The whole cost of an entry, fee included: 11 for $10+$1. */
  buyIn: number;
  /** The part of the buy-in that goes to the house. 0 by default. */
  fee?: number;
  /** The average profit as a fraction of the buy-in. */
  roi: number;
  /** The number of entries. */
  field?: number;
  /** What each paid place wins, in money. Without them, a typical structure for the field. */
  prizes?: readonly number[];
}

export interface Entry {
  buyIn: number;
  fee: number;
  roi: number;
}

/** The prize structure that a result rests on. */
export interface Structure {
  field: number;
  /** Whether the prizes are a typical structure, and not the tournament's own. */
  typical: boolean;
  paid: number;
  firstPrize: number;
  pool: number;
  /** How often the player must be paid, to have the ROI. */
  cashRate: number;
}

export interface Finishes {
  structure: Structure;
  /** What each paid place wins. */
  prizes: number[];
  /** The profits of one entry for a player of this ROI, or of the nearest that the prizes allow. */
  outcomesAt: (roi: number) => Outcomes;
  warnings: Warning[];
}

export const ENTRY_OPTIONS = ['buyIn', 'fee', 'roi', 'field', 'prizes'] as const;
/** An ROI above either of these is more likely a slip than a record. */
const HIGHEST_LIKELY_ROI = 1;
const HIGHEST_LIKELY_ROI_PER_SD = 0.25;
/** Printed prizes are rounded, and a fee that was not typed may take this much of the buy-in. */
const POOL_SLACK = 0.02;
const LARGEST_FEE = 0.25;

export function checkEntry(options: EntryOptions): Entry {
  const buyIn = checkNumber('buyIn', options.buyIn, { min: 0.01, max: 1e9 });
  return {
    buyIn,
    fee: checkNumber('fee', options.fee ?? 0, { min: 0, below: buyIn }),
    roi: checkNumber('roi', options.roi, { min: -1, max: 100, percent: true }),
  };
}

export function roiWarnings({ buyIn, roi }: Entry, sd: number): Warning[] {
  const likely = Math.min(HIGHEST_LIKELY_ROI, HIGHEST_LIKELY_ROI_PER_SD * sd);
  return roi > likely ? [warning('roi-implausible', { roi, profit: roi * buyIn, buyIn })] : [];
}

export function checkFinishes(options: EntryOptions, { buyIn, fee, roi }: Entry): Finishes {
  const field = checkWhole('field', options.field, { min: 2, max: MAX_ENTRANTS });
  const pool = field * (buyIn - fee);
  const typical = options.prizes === undefined;
  const prizes = typical
    ? typicalPrizes(field, pool)
    : checkPrizes(options.prizes).filter((prize) => prize > 0);
  const paid = prizes.length;
  if (paid > field) throw inputError('prizes-exceed-field', { paid, field });

  const total = sum(prizes);
  const cashRateAt = (rate: number): number => ((1 + rate) * buyIn * paid) / total;
  if (cashRateAt(roi) > 1 + NOISE) {
    throw inputError('roi-unreachable', { roi, max: total / paid / buyIn - 1 });
  }
  const places = new Map<number, number>();
  for (const prize of prizes) places.set(prize, (places.get(prize) ?? 0) + 1);
  const profits = [0, ...places.keys()].map((prize) => prize - buyIn);
  const shares = [...places.values()].map((count) => count / paid);

  const fits =
    total <= pool * (1 + (fee > 0 ? POOL_SLACK : NOISE * field)) &&
    total >= pool * (1 - (fee > 0 ? POOL_SLACK : LARGEST_FEE));
  const chanceAt = (rate: number): number =>
    cashRateAt(rate) > 1 - NOISE ? 1 : Math.max(0, cashRateAt(rate));
  return {
    structure: {
      field,
      typical,
      paid,
      firstPrize: prizes[0],
      pool: total,
      cashRate: chanceAt(roi),
    },
    prizes,
    outcomesAt(rate) {
      const chance = chanceAt(rate);
      const chances = [1 - chance, ...shares.map((share) => share * chance)];
      return chance < 1
        ? { profits, chances }
        : { profits: profits.slice(1), chances: chances.slice(1) };
    },
    warnings: fits ? [] : [warning('prizes-unlike-pool', { total, pool })],
  };
}

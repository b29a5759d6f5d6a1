// What a bet needs and is worth, against one opponent who calls or folds.
import { checkNumber, checkOptions, checkProbability } from '../base/checks.js';
import type { Warning } from '../base/error.js';
import { MAX_AMOUNT, MIN_AMOUNT } from './pot-odds.js';

export interface BetOddsOptions {
  /** The pot before the bet. */
  pot: number;
  bet: number;
  /** The bettor's share of the pot when called. 0 by default: a pure bluff. */
  equity?: number;
  /** How often the opponent folds. */
  fold?: number;
}

export interface BetFigures {
  bet: number;
  /** The bet as a share of the pot. */
  size: number;
  /** How often the opponent must fold for the bet not to lose, given its equity. */
  breakEvenFold: number;
  /** The same with no equity. */
  pureBluffFold: number;
  /** The share of a range that must go on, so that a pure bluff gains nothing. */
  minimumDefence: number;
  /** On the river, the share of bluffs among the bets at which calling gains nothing. */
  bluffShare: number;
  /** What the bet gains when it is called, against giving up the pot. */
  calledValue: number;
}

export interface BetOddsResult extends BetFigures {
  pot: number;
  equity: number;
  /** What that equity takes of the pot if nobody bets again. */
  checkValue: number;
  /** How often the opponent must fold for the bet to be worth as much as that. */
  foldToBeatCheck: number;
  /** Both are present when `fold` was given. The value is the mean gain, against giving up the pot. */
  fold?: number;
  value?: number;
  /** The usual sizes. Each has its value at each of `folds`. */
  sizes: (BetFigures & { values: number[] })[];
  folds: number[];
  warnings: Warning[];
}

/** As shares of the pot. */
export const BET_SIZES = [1 / 4, 1 / 3, 1 / 2, 2 / 3, 3 / 4, 1, 1.5, 2, 3];
const FOLDS = [0.2, 0.3, 0.4, 0.5, 0.6, 0.7];
/** A value this small beside the amounts is floating-point noise. */
const NOISE = 1e-13;

export function betOdds(options: BetOddsOptions): BetOddsResult {
  checkOptions(options, ['pot', 'bet', 'equity', 'fold']);
  const [pot, asked] = (['pot', 'bet'] as const).map((field) => {
    const amount = checkNumber(field, options[field], { above: 0, max: MAX_AMOUNT });
    return checkNumber(field, amount, { min: MIN_AMOUNT });
  });
  const equity = checkProbability('equity', options.equity ?? 0);
  const fold = options.fold === undefined ? undefined : checkProbability('fold', options.fold);

  const less = (gain: number, cost: number): number =>
    Math.abs(gain - cost) <= NOISE * cost ? 0 : gain - cost;
  const valueOf = (bet: number, folds: number): number =>
    less(folds * pot + (1 - folds) * equity * (pot + 2 * bet), (1 - folds) * bet);
  function foldsToReach(target: number, bet: number): number {
    const short = less(target, valueOf(bet, 0));
    return short > 0 ? short / (pot - valueOf(bet, 0)) : 0;
  }
  const figuresOf = (bet: number): BetFigures => ({
    bet,
    size: bet / pot,
    breakEvenFold: foldsToReach(0, bet),
    pureBluffFold: bet / (pot + bet),
    minimumDefence: pot / (pot + bet),
    bluffShare: bet / (pot + 2 * bet),
    calledValue: valueOf(bet, 0),
  });

  return {
    pot,
    equity,
    ...figuresOf(asked),
    checkValue: equity * pot,
    foldToBeatCheck: foldsToReach(equity * pot, asked),
    ...(fold !== undefined && { fold, value: valueOf(asked, fold) }),
    sizes: BET_SIZES.map((size) => ({
      ...figuresOf(size * pot),
      size,
      values: FOLDS.map((folds) => valueOf(size * pot, folds)),
    })),
    folds: [...FOLDS],
    warnings: [],
  };
}

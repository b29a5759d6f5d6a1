// A win rate measured on a sample is not the true one. Taking the true rate as normal around it,
// the risk of ruin is the average over true rates, and at least the chance of not being a winner.
import { affords, ruinRate, type ProfitModel, type Ruin } from './profit-model.js';
import { normalTail, tiltedTail } from './normal.js';
import { positiveRoot } from './solve.js';

/** A mean known only to within a standard error, and the model at any other mean. In money. */
export interface UncertainWinRate {
  error: number;
  modelAt: (mean: number) => ProfitModel;
}

const PIECES = 48;
const REACH_IN_ERRORS = 7;
/** Stands for the rate of a player who cannot lose, per buy-in. */
const STEEPEST = 1e9;

/**
 * The ruin rate is found at a few means and joined by straight lines, which is exact for normal
 * results. Along a line, the average of exp(-rate B) over a normal mean has a closed form.
 */
export function uncertainRuin(model: ProfitModel, { error, modelAt }: UncertainWinRate): Ruin {
  const from = Math.max(-model.mean / error, -REACH_IN_ERRORS);
  const width = (Math.max(from + 1, REACH_IN_ERRORS) - from) / PIECES;
  const rates = Array.from({ length: PIECES + 1 }, (_, at) => {
    const mean = model.mean + (from + at * width) * error;
    return Math.min(ruinRate(modelAt(mean)), STEEPEST / model.buyIn);
  });
  const losing = normalTail(model.mean / error);

  const riskOf = (bankroll: number): number => {
    const atRisk = Math.max(0, bankroll - model.reserve);
    let risk = losing;
    for (let at = 0; at < PIECES; at++) {
      const slope = (Math.max(0, rates[at + 1] - rates[at]) * atRisk) / width;
      const beyond = (end: number): number =>
        Math.exp(-rates[end] * atRisk) * tiltedTail(from + end * width, from + end * width + slope);
      risk += Math.max(0, beyond(at) - beyond(at + 1));
    }
    return Math.min(1, risk);
  };

  return {
    riskOf: (bankroll) => (affords(bankroll, model.buyIn) ? riskOf(bankroll) : 1),
    bankrollFor(risk) {
      const bankroll = positiveRoot((money) => risk - riskOf(money), model.buyIn);
      return bankroll === Infinity ? null : bankroll;
    },
  };
}

// Adds bets to an equity job: a question of its own for each side pot, and the spread of the money.
import type { Job } from '../base/job.js';
import { planRuns, planSidePot } from './bets-plan.js';
import { roundedAmount, type Bets, type EquityPot, type PlayerMoney, type Spread } from './bets.js';
import { addAmount, type Amounts, type RunsTally } from './engines/runs.js';
import { equityOf } from './equity-result.js';
import type { EquityResult } from './equity-types.js';
import type { Plan, PreflopEngine, Request } from './plan.js';
import { sumTallies, type Tally } from './tally.js';

/** A part of the plain job, of a side pot's, or of the runs. */
export type BetsPart<Plain> = { plain?: Plain; side?: Tally & { pot: number }; runs?: RunsTally };

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

/** `trials` is how many independent ones the weights are worth: no end of them, when exact. */
function spreadOf(parts: Amounts[], trials: number): Spread | undefined {
  const weights: Amounts = new Map();
  for (const part of parts) for (const [money, weight] of part) addAmount(weights, money, weight);
  if (weights.size === 0) return undefined;
  const total = sum([...weights.values()]);
  const outcomes = [...weights]
    .sort(([a], [b]) => a - b)
    .map(([money, weight]) => {
      const chance = weight / total;
      // Wilson's interval, by its longer side, holds for rare outcomes too.
      const [z2, variance] = [1.96 ** 2 / trials, chance * (1 - chance)];
      const reach = z2 * Math.abs(0.5 - chance) + Math.sqrt(z2 * variance + z2 ** 2 / 4);
      return { money, chance, margin: reach / (1 + z2) };
    });
  const mean = sum(outcomes.map(({ money, chance }) => money * chance));
  const [variance, fourth] = [2, 4].map((power) =>
    sum(outcomes.map(({ money, chance }) => (money - mean) ** power * chance)),
  );
  const sd = Math.sqrt(variance);
  const noise =
    1.96 * Math.sqrt(Math.max(0, fourth - variance ** 2) / trials) + (3 * variance) / trials;
  return { sd, sdMargin: noise > 0 ? sd - Math.sqrt(Math.max(0, variance - noise)) : 0, outcomes };
}

function moneyOf(
  bets: Bets,
  pots: EquityPot[],
  runs: RunsTally[],
  trials: number,
  player: number,
): PlayerMoney {
  const cashOut = sum(pots.map(({ amount, equities }) => amount * equities[player]));
  const [once, twice] = (['once', 'twice'] as const).map((times) =>
    spreadOf(
      runs.map((part) => part[times][player]),
      trials,
    ),
  );
  return {
    bet: bets.stakes[player],
    returned: bets.returned[player],
    money: roundedAmount(cashOut + bets.returned[player]),
    // Each pot is simulated with random numbers of its own, so their errors are independent.
    moneyMargin: Math.hypot(...pots.map(({ amount, margins }) => amount * margins[player])),
    cashOut: roundedAmount(cashOut),
    ...(once && { once }),
    ...(twice && { twice }),
  };
}

/** `job` answers the question without bets, by the plan `main`. Its equities are those of the main pot. */
export function withBets<Plain, Estimate>(
  job: Job<EquityResult, Plain, Estimate>,
  request: Request,
  main: Plan,
  bets: Bets,
  preflop?: PreflopEngine,
): Job<EquityResult, BetsPart<Plain>, Estimate> {
  const { seats, board } = request.spot;
  const sides = bets.pots.map((pot, place) =>
    pot.seats.length < seats.length ? planSidePot(request, main, pot, place, preflop) : undefined,
  );
  const runs = board.length < 5 ? planRuns(request, bets) : undefined;
  const partsOf = <Part>(count = 0, run: (part: number) => Part): (() => Part)[] =>
    Array.from({ length: count }, (_, part) => () => run(part));
  const parts: (() => BetsPart<Plain>)[] = [
    ...partsOf(job.parts, (part) => ({ plain: job.run(part) })),
    ...sides.flatMap((side, pot) =>
      side
        ? partsOf(side.engine.parts, (part) => ({ side: { ...side.engine.run(part), pot } }))
        : [],
    ),
    ...partsOf(runs?.engine.parts, (part) => ({ runs: runs?.engine.run(part) })),
  ];
  const plainOf = (done: BetsPart<Plain>[]): Plain[] =>
    done.flatMap(({ plain }) => (plain ? [plain] : []));

  function potsOf({ players }: EquityResult, done: BetsPart<Plain>[]): EquityPot[] {
    return bets.pots.map((pot, place) => {
      const tallies = done.flatMap(({ side }) => (side?.pot === place ? [side] : []));
      const tally = sides[place] && sumTallies(tallies);
      const shares = players.map((player, seat) => {
        if (!pot.seats.includes(seat)) return { equity: 0, margin: 0 };
        return tally ? equityOf(tally, pot.seats.indexOf(seat)) : player;
      });
      return {
        amount: pot.chips,
        seats: pot.seats.map((seat) => seat + 1),
        equities: shares.map(({ equity }) => equity),
        margins: shares.map(({ margin }) => margin),
      };
    });
  }

  return {
    parts: parts.length,
    seconds: job.seconds + sum([...sides, runs].map((plan) => plan?.engine.seconds ?? 0)),
    run: (part) => parts[part](),
    estimate: (done) => job.estimate?.(plainOf(done)),
    finish(done) {
      const result = job.finish(plainOf(done));
      const pots = potsOf(result, done);
      const tallies = done.flatMap((part) => (part.runs ? [part.runs] : []));
      const trials = runs?.trials;
      const worth = trials
        ? sum(tallies.map(({ weight }) => weight)) ** 2 /
          sum(tallies.map(({ weightSquared }) => weightSquared))
        : Infinity;
      return {
        ...result,
        players: result.players.map((player, at) => ({
          ...player,
          ...moneyOf(bets, pots, tallies, worth, at),
        })),
        pots,
        pot: bets.dead,
        ...(runs && { runs: trials ? { method: 'simulation', trials } : { method: 'exact' } }),
        ...(trials && {
          seed: request.seed,
          warnings: result.warnings.filter(({ code }) => code !== 'option-unused'),
        }),
      };
    },
  };
}

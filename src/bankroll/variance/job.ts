// What the two variance calculators share: their options, the blocks of runs, and the result.
import { checkNumber, checkWhole } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import type { Job } from '../../base/job.js';
import { inputError as optionError } from '../../base/problems.js';
import { checkSeed, Random } from '../../base/random.js';
import { bankrollWarnings, checkTerms, curveBankrolls, minimumOf, tidy } from '../plan.js';
import { inputError } from '../problems.js';
import { affords, ruinOf, type ProfitModel } from '../profit-model.js';
import { exactly, meanOf, quantileOf, shareBelow, shareFrom, type Figure } from './figures.js';
import { drawFuture, MAX_FUTURES } from './futures.js';
import type {
  Band,
  Career,
  Downswings,
  Future,
  MovingDown,
  Variance,
  VarianceOptions,
} from './types.js';
import { simulate, sortedRuns, type Careers, type Policy, type Runs, type Walk } from './walk.js';

/** The figures that come from formulas in cash games, and from the runs in tournaments. */
export interface Outlook {
  bands: Band[];
  riskOf: (bankroll: number) => Figure;
  bankrollFor: (risk: number) => Figure;
  warnings: Warning[];
}

/** A period of play, as a calculator has understood it. */
export interface Period {
  walk: Walk;
  /** Any unit of the same play, for the risk that it has for ever. */
  model: ProfitModel;
  buyIn: number;
  sd: number;
  /** The hands or tournaments in one step of the walk. */
  stepSize: number;
  outlook: (runs: Runs, terms: Pick<Variance, 'risk' | 'bankroll'>) => Outlook;
}

/** The running estimate is the average depth of the period's worst downswing. */
export type VarianceJob<Result> = Job<Result, { runs: Runs; depth: number }, number>;

export const VARIANCE_OPTIONS = [
  ...(['bankroll', 'risk', 'moveDownAt', 'lowerStake', 'runs', 'seed', 'futures'] as const),
];
export const PERCENTILES = [0.025, 0.1, 0.25, 0.5, 0.75, 0.9, 0.975];
export const MAX_STEPS = 1e6;
const BANDS = 40;
const RUNS = { min: 100, max: 100_000 };
/** By default, as many runs as fit in so many steps, within these bounds. */
const USUAL = { steps: 1e8, fewest: 1000, most: 10_000 };
const MAX_STEPS_IN_ALL = 5e9;
const STEPS_PER_BLOCK = 2.5e6;
const STEPS_PER_SECOND = 8e7;
const WORST_CHANCES = [0.5, 0.25, 0.1, 0.05, 0.01];
const ROUND_NUMBERS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((ten) =>
  [1, 2, 3, 5].map((digit) => digit * ten),
);

/** 0, the whole period, and evenly spaced whole numbers between them. */
export function checkpointsOf(length: number): number[] {
  const count = Math.min(BANDS, length);
  return Array.from({ length: count + 1 }, (_, at) => Math.round((length * at) / count));
}

function checkRuns(given: number | undefined, steps: number): number {
  const fitting = Math.floor(USUAL.steps / steps / USUAL.fewest) * USUAL.fewest;
  const usual = Math.max(USUAL.fewest, Math.min(USUAL.most, fitting));
  const runs = checkWhole('runs', given ?? usual, RUNS);
  const maxRuns = Math.floor(MAX_STEPS_IN_ALL / steps);
  if (runs > maxRuns) throw inputError('simulation-too-long', { maxRuns });
  return runs;
}

/** Null without a bankroll that can sit down. */
function checkPolicy(
  options: VarianceOptions,
  bankroll: number | null,
  model: ProfitModel,
): Policy | null {
  if (bankroll === null) {
    const field = (['moveDownAt', 'lowerStake'] as const).find((key) => options[key] !== undefined);
    if (field) throw optionError('option-needs', { field, other: 'bankroll' });
    return null;
  }
  const { moveDownAt = bankroll / 2, lowerStake = 0.5 } = options;
  if (options.moveDownAt !== undefined) {
    checkNumber('moveDownAt', moveDownAt, { above: 0, below: bankroll });
  }
  checkNumber('lowerStake', lowerStake, { above: 0, below: 1, percent: true });
  return affords(bankroll, model.buyIn) ? { bankroll, moveDownAt, lowerStake } : null;
}

const scaled = ({ value, margin }: Figure, factor: number): Figure => ({
  value: value * factor,
  margin: margin * factor,
});

function downswingsOf({ depths, lengths }: Runs, { buyIn, stepSize, walk }: Period): Downswings {
  const [usual, rare] = [0.05, 0.995].map((share) => quantileOf(depths, share).value / buyIn);
  const from = ROUND_NUMBERS.findLast((buyIns) => buyIns <= usual) ?? 1;
  const to = ROUND_NUMBERS.find((buyIns) => buyIns >= rare) ?? Infinity;
  return {
    average: meanOf(depths),
    worst: WORST_CHANCES.map((chance) => ({
      chance,
      depth: quantileOf(depths, 1 - chance),
      length: scaled(quantileOf(lengths, 1 - chance), stepSize),
    })),
    byDepth: ROUND_NUMBERS.filter((buyIns) => buyIns >= from && buyIns <= to).map((buyIns) => {
      const money = tidy(buyIns * buyIn);
      return { buyIns, money, chance: shareFrom(depths, money - walk.noise) };
    }),
  };
}

/** The risk of staying is the period's own, which may be exact, and not that of these runs. */
function movingDownOf(
  [staying, moving]: Careers[],
  policy: Policy,
  stepSize: number,
  riskOfRuin: Figure,
): MovingDown {
  const careerOf = ({ ruinedAt, profits }: Careers): Career => ({
    riskOfRuin: shareBelow(ruinedAt, Infinity),
    mean: meanOf(profits),
    median: quantileOf(profits, 0.5),
  });
  return {
    moveDownAt: policy.moveDownAt,
    lowerStake: policy.lowerStake,
    chanceOfMoving: shareFrom(moving.stepsDown, 1),
    playedDown: scaled(meanOf(moving.stepsDown), stepSize),
    staying: { ...careerOf(staying), riskOfRuin },
    moving: careerOf(moving),
  };
}

/** `input` is the calculator's own input as understood, with its warnings. It heads the result. */
export function varianceJob<Input extends { warnings: Warning[] }>(
  options: VarianceOptions,
  period: Period,
  { warnings, ...input }: Input,
): VarianceJob<Omit<Input, 'warnings'> & Variance> {
  const { walk, model } = period;
  const terms = checkTerms({ risk: options.risk, bankroll: options.bankroll });
  const { risk, bankroll } = terms;
  const policy = checkPolicy(options, bankroll, model);
  const count = checkRuns(options.runs, walk.steps);
  const seed = checkSeed(options.seed);
  const perBlock = Math.ceil(STEPS_PER_BLOCK / walk.steps);
  const shown = checkWhole('futures', options.futures ?? 0, { min: 0, max: MAX_FUTURES });

  /** Each block's stream is played again, so these are runs that the figures rest on. */
  const firstRuns = (): Future[] => {
    const streams: Random[] = [];
    return Array.from({ length: shown }, (_, run) => {
      const part = Math.floor(run / perBlock);
      return drawFuture(walk, period.stepSize, (streams[part] ??= new Random(seed, part)));
    });
  };

  const resultOf = (runs: Runs): Variance => {
    const outlook = period.outlook(runs, terms);
    const end = outlook.bands[outlook.bands.length - 1];
    const riskOf = (money: number): Figure =>
      affords(money, model.buyIn) ? outlook.riskOf(money) : exactly(1);
    const minimum = outlook.bankrollFor(risk);
    const ruin = ruinOf(model);
    const farthest = Math.max(1.25 * outlook.bankrollFor(0.01).value, minimum.value, bankroll ?? 0);
    return {
      ...{ risk, bankroll, runs: count, seed, buyIn: period.buyIn, mean: end.mean, sd: period.sd },
      median: end.profits[PERCENTILES.indexOf(0.5)],
      chanceOfLoss: end.chanceOfLoss,
      riskOfRuin: bankroll === null ? null : riskOf(bankroll),
      minimumMoney: { ...minimum, value: Math.max(minimum.value, model.buyIn) },
      forever: {
        riskOfRuin: bankroll === null ? null : ruin.riskOf(bankroll),
        minimumMoney: minimumOf(ruin.bankrollFor(risk), model.buyIn).minimumMoney,
      },
      percentiles: [...PERCENTILES],
      bands: outlook.bands.map((band) =>
        bankroll === null || policy ? band : { ...band, riskOfRuin: exactly(1) },
      ),
      ruinCurve: curveBankrolls(model.buyIn, farthest).map((money) => ({
        bankroll: money,
        risk: riskOf(money),
        forever: ruin.riskOf(money),
      })),
      downswings: downswingsOf(runs, period),
      movingDown:
        policy && movingDownOf(runs.careers, policy, period.stepSize, riskOf(policy.bankroll)),
      ...(shown > 0 && { futures: firstRuns() }),
      warnings: [...bankrollWarnings(model, terms), ...warnings, ...outlook.warnings],
    };
  };

  return {
    parts: Math.ceil(count / perBlock),
    seconds: (count * walk.steps) / STEPS_PER_SECOND,
    run(part) {
      const size = Math.min(perBlock, count - part * perBlock);
      const runs = simulate(walk, policy, size, new Random(seed, part));
      return { runs, depth: runs.depths.reduce((total, depth) => total + depth) };
    },
    finish: (parts) => ({ ...input, ...resultOf(sortedRuns(parts.map(({ runs }) => runs))) }),
    estimate: (parts) =>
      parts.reduce((total, { depth }) => total + depth, 0) /
      parts.reduce((total, { runs }) => total + runs.depths.length, 0),
  };
}

// The players at the other tables: listed, or drawn up from the lobby's two figures.
import { checkNumber, checkWhole } from '../../base/checks.js';
import { inputError as optionError } from '../../base/problems.js';
import { MAX_AMOUNT, MAX_ENTRANTS } from '../limits.js';
import { sum } from '../prizes/prizes.js';
import { inputError as tournamentError } from '../problems.js';
import { checkStacks } from './stacks.js';
import { inputError } from '../allin/problems.js';

export interface FieldOptions {
  /** The stacks at the other tables. */
  others?: readonly number[];
  /** In place of `others`: the players left and their average stack, this table included. */
  playersLeft?: number;
  averageStack?: number;
  /** The standard deviation of the unlisted stacks, as a share of their mean. 0.7 by default. */
  spread?: number;
}

export const FIELD_OPTIONS = ['others', 'playersLeft', 'averageStack', 'spread'] as const;

/** The stacks at the other tables, in brief. */
export interface OtherTables {
  players: number;
  chips: number;
  smallest: number;
  largest: number;
  /** Present when the stacks were assumed: their standard deviation over their mean. */
  spread?: number;
}

export interface Field {
  others: number[];
  otherTables?: OtherTables;
}

const USUAL_SPREAD = 0.7;
const STACK_SIZES = 40;
const STEEPEST_POWER = 2;

function spreadOf(stacks: readonly number[]): number {
  const mean = sum(stacks) / stacks.length;
  return Math.sqrt(sum(stacks.map((stack) => (stack / mean - 1) ** 2)) / stacks.length);
}

/**
 * Stacks at even quantiles of a Weibull curve, which has many below average and a few far above.
 * They come in a few sizes, because ICM values equal stacks together.
 */
function assumedStacks(players: number, chips: number, spread: number): number[] {
  const sizes = Math.min(players, STACK_SIZES);
  const quantiles = Array.from({ length: sizes }, (_, at) => -Math.log(1 - (at + 0.5) / sizes));
  let [low, high] = [0, STEEPEST_POWER];
  for (let step = 0; step < 50; step++) {
    const power = (low + high) / 2;
    if (spreadOf(quantiles.map((quantile) => quantile ** power)) < spread) low = power;
    else high = power;
  }
  const shape = Array.from(
    { length: players },
    (_, at) => quantiles[Math.floor(((at + 0.5) * sizes) / players)] ** low,
  );
  const scale = chips / sum(shape);
  return shape.map((size) => size * scale);
}

function describe(others: readonly number[]): OtherTables {
  return {
    players: others.length,
    chips: Number(sum(others).toPrecision(11)),
    smallest: others.reduce((a, b) => Math.min(a, b)),
    largest: others.reduce((a, b) => Math.max(a, b)),
  };
}

function listedField(table: readonly number[], listed: readonly number[]): Field {
  if (Array.isArray(listed) && listed.length === 0) return { others: [] };
  const others = checkStacks(listed, 'others');
  if (table.length + others.length > MAX_ENTRANTS) {
    throw tournamentError('list-too-long', { field: 'others', max: MAX_ENTRANTS - table.length });
  }
  return { others, otherTables: describe(others) };
}

export function checkField(table: readonly number[], options: FieldOptions): Field {
  const given = FIELD_OPTIONS.slice(1).find((name) => options[name] !== undefined);
  if (!given) return listedField(table, options.others ?? []);
  if (options.others !== undefined) {
    throw optionError('options-conflict', { field: 'others', other: given });
  }
  for (const other of ['playersLeft', 'averageStack'] as const) {
    if (options[other] === undefined) throw optionError('option-needs', { field: given, other });
  }
  const playersLeft = checkWhole('playersLeft', options.playersLeft, { max: MAX_ENTRANTS });
  const average = checkNumber('averageStack', options.averageStack, { above: 0, max: MAX_AMOUNT });
  const spread = checkNumber('spread', options.spread ?? USUAL_SPREAD, {
    min: 0,
    max: 1.5,
    percent: true,
  });
  if (playersLeft <= table.length) {
    throw inputError('players-left-too-few', {
      field: 'playersLeft',
      playersLeft,
      seats: table.length,
    });
  }
  const [total, atTable] = [playersLeft * average, sum(table)];
  if (total <= atTable) {
    throw inputError('average-stack-too-low', { field: 'averageStack', total, atTable });
  }
  const others = assumedStacks(playersLeft - table.length, total - atTable, spread);
  return {
    others,
    otherTables: { ...describe(others), spread: Number(spreadOf(others).toFixed(6)) },
  };
}

// The checks that every calculator makes at its door, so that engines can trust their input.
import type { FichaError } from './error.js';
import { inputError, type Bounds, type ValueType } from './problems.js';

function wrongType(field: string, value: unknown, expected: ValueType): FichaError {
  if (value === undefined || value === null) return inputError('option-missing', { field });
  const token = typeof value === 'object' ? '{…}' : (value as string | number).toString();
  return inputError('wrong-type', { field, expected, token });
}

/** Refuses an option that the calculator does not have, so that a misspelt one is never ignored. */
export function checkOptions<Options extends object>(
  options: Options,
  known: readonly (keyof Options & string)[],
  field = 'options',
): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw wrongType(field, options, 'object');
  }
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined && !(known as readonly string[]).includes(name)) {
      throw inputError('option-unknown', { field: name, choices: known });
    }
  }
}

/** A finite number within bounds. With `percent`, the message shows fractions as percentages. */
export function checkNumber(
  field: string,
  value: unknown,
  bounds: Bounds & { percent?: boolean } = {},
): number {
  if (typeof value !== 'number' || !Number.isFinite(value)) throw wrongType(field, value, 'number');
  const { min = -Infinity, above = -Infinity, max = Infinity, below = Infinity } = bounds;
  if (value < min || value <= above || value > max || value >= below) {
    throw inputError('out-of-range', { field, value, ...bounds });
  }
  return value;
}

export function checkWhole(field: string, value: unknown, bounds: Bounds = {}): number {
  if (!Number.isInteger(value)) throw wrongType(field, value, 'whole-number');
  return checkNumber(field, value, bounds);
}

export function checkProbability(field: string, value: unknown): number {
  return checkNumber(field, value, { min: 0, max: 1, percent: true });
}

export function checkText(field: string, value: unknown): string {
  if (typeof value !== 'string') throw wrongType(field, value, 'text');
  return value;
}

/** A switch, which is off when left out. */
export function checkSwitch(field: string, value: unknown = false): boolean {
  if (typeof value !== 'boolean') throw wrongType(field, value, 'boolean');
  return value;
}

/** The options that watch and stop a long job. */
export function checkControls({
  onProgress,
  signal,
}: {
  onProgress?: unknown;
  signal?: AbortSignal;
}): void {
  if (onProgress !== undefined && onProgress !== null && typeof onProgress !== 'function')
    throw wrongType('onProgress', onProgress, 'function');
  if (signal !== undefined && signal !== null && typeof signal.throwIfAborted !== 'function')
    throw wrongType('signal', signal, 'signal');
}

export function checkList<Item>(field: string, value: readonly Item[] | undefined): Item[] {
  if (!Array.isArray(value)) throw wrongType(field, value, 'list');
  return Array.from<Item>(value);
}

export function checkChoice<Choice extends string>(
  field: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  const token = checkText(field, value);
  const choice = choices.find((name) => name.toLowerCase() === token.toLowerCase());
  if (choice === undefined) throw inputError('not-a-choice', { field, token, choices });
  return choice;
}

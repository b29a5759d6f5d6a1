import type { Inputs } from '../app/address.js';

export const pick = (inputs: Inputs, names: string[]): Inputs =>
  Object.fromEntries(names.map((name) => [name, inputs[name]]));

/** The items of an input that holds a list. */
export const linesOf = (text = ''): string[] => text.split('\n');

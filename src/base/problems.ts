import { problemMakers } from './error.js';

export interface Bounds {
  min?: number;
  above?: number;
  max?: number;
  below?: number;
}

export type ValueType =
  'number' | 'whole-number' | 'text' | 'list' | 'boolean' | 'object' | 'function' | 'signal';

/** What can be wrong with any option, whatever the calculator. */
export interface InputProblems {
  'option-missing': { field: string };
  'option-unknown': { field: string; choices: readonly string[] };
  'options-conflict': { field: string; other: string };
  'option-needs': { field: string; other: string };
  'wrong-type': { field: string; expected: ValueType; token: string };
  'not-a-choice': { field: string; token: string; choices: readonly string[] };
  'out-of-range': Bounds & { field: string; value: number; percent?: boolean };
  'number-unreadable': { field: string; token: string };
  'number-ambiguous': { field: string; token: string; readings: number[] };
  'unit-unexpected': { field: string; token: string; unit: '%' | 'bb'; mixed?: boolean };
  'money-unexpected': { field: string; token: string };
  'percent-sign-missing': { field: string; token: string };
  'list-ambiguous': { field: string; token: string };
  'one-or-each': { field: string; token: string; one: number; each: number[]; split: boolean };
  'currencies-mixed': { field: string; currencies: string[] };
  'file-unreadable': { file: string; reason: string };
  'file-too-large': { file: string; maxBytes: number };
}

export const { inputError, warning } = problemMakers<InputProblems>();

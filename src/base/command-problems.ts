import { problemMakers } from './error.js';

/** What can be wrong with a command line, before any calculator sees it. */
export interface CommandProblems {
  'command-unknown': { token: string; choices: string[] };
  'flag-unknown': { token: string; command: string; nearest?: string };
  'flag-repeated': { token: string };
  'flag-value-missing': { token: string };
  'argument-unexpected': { token: string; command: string };
  'actions-unreadable': { field: string; token: string };
  'line-lock-unreadable': { field: string; token: string };
  'hand-class-needed': { field: string; token: string };
  'output-unwritable': { reason: string };
  'port-unavailable': { field: string; port: number; reason: string };
}

export const { inputError } = problemMakers<CommandProblems>();

import { checkText } from '../base/checks.js';
import * as tables from '../import/tables/read.js';
import { decodeText } from '../import/text.js';
import type { Prizes } from '../tournament/prizes/prizes.js';
import { explained } from './errors.js';

export type { PastedStacks, ReadPrizesOptions, ReadStacksOptions } from '../import/tables/read.js';
export type { Prizes };

const textOf = (input: string | Uint8Array): string =>
  input instanceof Uint8Array ? decodeText(input) : checkText('input', input);

/** Names and stacks from a pasted table, and its prizes if it has them: `readStacks('Ana 5k\nBia 3k')`. */
export const readStacks = explained(
  (input: string | Uint8Array, options?: tables.ReadStacksOptions): tables.PastedStacks =>
    tables.readStacks(textOf(input), options),
);

/** Prizes from a pasted table or an HRC structure file: `readPrizes('1st $500\n2nd-3rd $250')`. */
export const readPrizes = explained(
  (input: string | Uint8Array, options?: tables.ReadPrizesOptions): Prizes =>
    tables.readPrizes(textOf(input), options),
);

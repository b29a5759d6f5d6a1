// Importing this loads the Omaha order. `findOuts` has it handed in.
import { omahaOrder } from '../cards/omaha-order.js';
import { findOuts, type OutsOptions, type OutsResult } from './find-outs.js';
import type { CardOuts, CardOutsOptions } from './outs-cards.js';
import type { CountedOuts, CountedOutsOptions, OutsTable, OutsTableOptions } from './outs-table.js';

export function outs(options: CardOutsOptions): CardOuts;
export function outs(options: CountedOutsOptions): CountedOuts;
export function outs(options?: OutsTableOptions): OutsTable;
export function outs(options: OutsOptions): OutsResult;
export function outs(options: OutsOptions = {}): OutsResult {
  return findOuts(options, omahaOrder);
}

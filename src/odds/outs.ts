import { checkOptions } from '../base/checks.js';
import { inputError } from '../base/problems.js';
import { cardOuts, type CardOuts, type CardOutsOptions } from './outs-cards.js';
import {
  countedOuts,
  outsTable,
  type CountedOuts,
  type CountedOutsOptions,
  type OutsTable,
  type OutsTableOptions,
} from './outs-table.js';

export type OutsOptions = Partial<CardOutsOptions & CountedOutsOptions>;
export type OutsResult = CardOuts | CountedOuts | OutsTable;

const CARD_OPTIONS = ['hand', 'vs', 'board', 'dead', 'tripsBeatStraight'] as const;
const COUNT_OPTIONS = ['outs', 'street', 'unseen'] as const;

export function outs(options: CardOutsOptions): CardOuts;
export function outs(options: CountedOutsOptions): CountedOuts;
export function outs(options?: OutsTableOptions): OutsTable;
export function outs(options: OutsOptions): OutsResult;
export function outs(options: OutsOptions = {}): OutsResult {
  checkOptions(options, ['game', ...CARD_OPTIONS, ...COUNT_OPTIONS]);
  const ofCards = CARD_OPTIONS.find((field) => options[field] !== undefined);
  const ofCount = COUNT_OPTIONS.find((field) => options[field] !== undefined);
  if (ofCards && ofCount) throw inputError('options-conflict', { field: ofCount, other: ofCards });
  if (ofCards) return cardOuts(options as CardOutsOptions);
  return options.outs === undefined
    ? outsTable(options)
    : countedOuts(options as CountedOutsOptions);
}

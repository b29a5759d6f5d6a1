import { checkOptions } from '../base/checks.js';
import { inputError } from '../base/problems.js';
import type { OmahaOrder } from '../cards/omaha-hands.js';
import { cardOuts, type CardOuts, type CardOutsOptions } from './outs-cards.js';
import {
  countedOuts,
  outsTable,
  type CountedOuts,
  type CountedOutsOptions,
  type OutsTable,
} from './outs-table.js';

export type OutsOptions = Partial<CardOutsOptions & CountedOutsOptions>;
export type OutsResult = CardOuts | CountedOuts | OutsTable;

const CARD_OPTIONS = ['hand', 'vs', 'board', 'dead', 'tripsBeatStraight'] as const;
const COUNT_OPTIONS = ['outs', 'street', 'unseen'] as const;

/** From cards, from a count, or for every usual count. Only a percentage of Omaha hands needs `order`. */
export function findOuts(options: OutsOptions, order?: OmahaOrder): OutsResult {
  checkOptions(options, ['game', ...CARD_OPTIONS, ...COUNT_OPTIONS]);
  const ofCards = CARD_OPTIONS.find((field) => options[field] !== undefined);
  const ofCount = COUNT_OPTIONS.find((field) => options[field] !== undefined);
  if (ofCards && ofCount) throw inputError('options-conflict', { field: ofCount, other: ofCards });
  if (ofCards) return cardOuts(options as CardOutsOptions, order);
  return options.outs === undefined
    ? outsTable(options)
    : countedOuts(options as CountedOutsOptions);
}

import type { DealMethod } from '../tournament/deals/deal.js';
import type { Phrase } from './locale.js';

export const METHOD_NAMES: Record<DealMethod, Phrase> = {
  icm: ['ICM', 'ICM'],
  chipChop: ['Chip chop', 'Chip chop'],
  saveAndChop: ['Save and chop', 'Save and chop'],
  even: ['Even split', 'Partes iguais'],
};

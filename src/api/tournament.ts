import * as deals from '../tournament/deals/deal.js';
import * as model from '../tournament/icm/icm.js';
import * as tables from '../tournament/prizes/prize-table.js';
import { futureValues } from '../tournament/pushfold/future-values.js';
import { explained } from './errors.js';

export type { DealMethod, DealOptions, DealResult } from '../tournament/deals/deal.js';
export type { IcmOptions, IcmPlayer, IcmResult } from '../tournament/icm/icm.js';
export type {
  PrizeTable,
  PrizeTableOptions,
  StructureName,
} from '../tournament/prizes/prize-table.js';

/** What each stack is worth: `icm({ stacks: [5000, 3000, 2000], prizes: [500, 300, 200] })`. */
export const icm = explained((options: model.IcmOptions): model.IcmResult =>
  model.icm(options, futureValues),
);

/** Four ways to share the prizes that are left, each rounded so that it sums to the pool. */
export const deal = explained(deals.deal);

/** Prizes for when the real ones are not at hand: `prizeTable({ field: 180, pool: 1800 })`. */
export const prizeTable = explained(tables.prizeTable);

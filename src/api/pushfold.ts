import * as chart from '../tournament/pushfold/chart.js';
import { solvePushFold } from '../tournament/pushfold/pushfold.js';
import type { PushFoldOptions, PushFoldResult } from '../tournament/pushfold/types.js';
import { explained } from './errors.js';

export type { PushFoldChart, PushFoldChartOptions } from '../tournament/pushfold/chart.js';
export type { PushFoldOptions, PushFoldResult };

/** Every seat's ranges when all push or fold: `pushFold({ stacks: [10, 10], blinds: [0.5, 1] })`. */
export const pushFold = explained((options: PushFoldOptions): PushFoldResult =>
  solvePushFold(options),
);

/** The stacks with which each hand pushes and calls heads-up: `pushFoldChart({ ante: 0.1 })`. */
export const pushFoldChart = explained(chart.pushFoldChart);

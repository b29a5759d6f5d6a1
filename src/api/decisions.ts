import { behindChances } from '../tournament/allin/behind/chances.js';
import { equilibriumStrategies } from '../tournament/allin/behind/equilibrium.js';
import * as bubbles from '../tournament/allin/bubble.js';
import { cardChances } from '../tournament/allin/call-cards.js';
import type { CallOptions, CallResult } from '../tournament/allin/call-types.js';
import { decideCall } from '../tournament/allin/call.js';
import { explained } from './errors.js';

export type { BubbleOptions, BubbleResult } from '../tournament/allin/bubble.js';
export type { CallOptions, CallResult };

/** Folding against calling an all-in: `callOrFold({ stacks, prizes, hero: 2, villain: 1, win: 0.55 })`. */
export const callOrFold = explained((options: CallOptions): CallResult =>
  decideCall(options, { cardChances, behindChances, equilibriumStrategies }),
);

/** The bubble factor and risk premium of every pair at a table: `bubbleFactors({ stacks, prizes })`. */
export const bubbleFactors = explained((options: bubbles.BubbleOptions) =>
  bubbles.bubbleFactors(options),
);

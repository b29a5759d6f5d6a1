import { solvePreflop } from '../tournament/preflop/preflop.js';
import { explained } from './errors.js';

export type { PreflopOptions, PreflopResult } from '../tournament/preflop/types.js';

/** Every seat's play with limps, raises and all-ins: `preflop({ stacks: [20, 20, 20], blinds: [0.5, 1] })`. */
export const preflop = explained(solvePreflop);

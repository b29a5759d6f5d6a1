import type { Mode } from '../../app/arrival.js';
import { PREFLOP_INPUTS } from '../../tournament/inputs.js';
import { PreflopPage } from './PreflopPage.js';

export const modes: Mode[] = [{ calculator: 'preflop', inputs: PREFLOP_INPUTS, Page: PreflopPage }];

import type { Mode } from '../../app/arrival.js';
import { cash } from './Cash.js';
import { schedule, tournament } from './Tournaments.js';

export const modes: Mode[] = [cash, tournament, schedule];

import type { Mode } from '../../app/arrival.js';
import { cash } from './Cash.js';
import { ladder } from './Ladder.js';
import { mix } from './Mix.js';
import { tournament } from './Tournament.js';

export const modes: Mode[] = [cash, tournament, ladder, mix];

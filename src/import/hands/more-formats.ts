import type { Format } from './format.js';
import { BOVADA } from './sites/bovada.js';
import { IPOKER, IPOKER_SESSION } from './sites/ipoker.js';
import { OHH } from './sites/ohh.js';
import { PHH } from './sites/phh.js';
import { POKERNOW_JOINED } from './sites/pokernow-start.js';

export const MORE_FORMATS: Format[] = [BOVADA, IPOKER, IPOKER_SESSION, OHH, PHH, POKERNOW_JOINED];

import type { Format } from './format.js';
import { IPOKER, IPOKER_SESSION } from './sites/ipoker.js';
import { OHH } from './sites/ohh.js';
import { PHH } from './sites/phh.js';

export const MORE_FORMATS: Format[] = [IPOKER, IPOKER_SESSION, OHH, PHH];

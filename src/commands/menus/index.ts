import { decisions } from './decisions.js';
import { hands } from './hands.js';
import { money } from './money.js';
import { records } from './records.js';
import { tournaments } from './tournaments.js';

export const MENUS = [hands, tournaments, decisions, money, records];

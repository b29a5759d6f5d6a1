import type { Format } from './format.js';
import { MORE_FORMATS } from './more-formats.js';
import { POKER_888, POKER_888_SUMMARY } from './sites/888poker.js';
import { POKERBROS, PPPOKER } from './sites/club-apps.js';
import { COINPOKER } from './sites/coinpoker.js';
import { GGPOKER, GGPOKER_SUMMARY } from './sites/ggpoker.js';
import { IPOKER_TEXT } from './sites/ipoker-text.js';
import { PARTYPOKER } from './sites/partypoker.js';
import { POKERSTARS_PT } from './sites/pokerstars-pt.js';
import { POKERSTARS_SUMMARY } from './sites/pokerstars-summary.js';
import { POKERSTARS } from './sites/pokerstars.js';
import { POKERTRACKER_SUMMARY } from './sites/pokertracker-summary.js';
import { WINAMAX, WINAMAX_SUMMARY } from './sites/winamax.js';
import { WPN_HISTORY_PAGE, WPN_HISTORY_ROW, WPN_SUMMARY } from './sites/wpn-summary.js';
import { WPN, WPN_OLD } from './sites/wpn.js';

/** Every kind of record that is read. One file may mix them. */
export const FORMATS: Format[] = [
  GGPOKER,
  GGPOKER_SUMMARY,
  POKERSTARS,
  POKERSTARS_PT,
  POKERSTARS_SUMMARY,
  POKER_888,
  POKER_888_SUMMARY,
  PARTYPOKER,
  WINAMAX,
  WINAMAX_SUMMARY,
  WPN,
  WPN_OLD,
  WPN_SUMMARY,
  WPN_HISTORY_PAGE,
  WPN_HISTORY_ROW,
  COINPOKER,
  PPPOKER,
  POKERBROS,
  POKERTRACKER_SUMMARY,
  IPOKER_TEXT,
  ...MORE_FORMATS,
];

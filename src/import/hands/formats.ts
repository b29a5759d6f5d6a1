import type { Format } from './format.js';
import { POKER_888, POKER_888_SUMMARY } from './sites/888poker.js';
import { BOVADA } from './sites/bovada.js';
import { POKERBROS, PPPOKER } from './sites/club-apps.js';
import { COINPOKER } from './sites/coinpoker.js';
import { GGPOKER, GGPOKER_SUMMARY } from './sites/ggpoker.js';
import { IPOKER, IPOKER_SESSION } from './sites/ipoker.js';
import { IPOKER_TEXT } from './sites/ipoker-text.js';
import { OHH } from './sites/ohh.js';
import { PARTYPOKER } from './sites/partypoker.js';
import { PHH } from './sites/phh.js';
import { POKERNOW_JOINED } from './sites/pokernow-start.js';
import { POKERSTARS } from './sites/pokerstars.js';
import { POKERSTARS_PT } from './sites/pokerstars-pt.js';
import { POKERSTARS_SUMMARY } from './sites/pokerstars-summary.js';
import { POKERTRACKER_SUMMARY } from './sites/pokertracker-summary.js';
import { WINAMAX, WINAMAX_SUMMARY } from './sites/winamax.js';
import { WPN, WPN_OLD } from './sites/wpn.js';
import { WPN_HISTORY_PAGE, WPN_HISTORY_ROW, WPN_SUMMARY } from './sites/wpn-summary.js';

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
  BOVADA,
  IPOKER,
  IPOKER_SESSION,
  OHH,
  PHH,
  POKERNOW_JOINED,
];

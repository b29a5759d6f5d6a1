import type { Format } from './format.js';
import { MORE_FORMATS } from './more-formats.js';
import { POKER_888, POKER_888_SUMMARY } from './sites/888poker.js';
import { GGPOKER, GGPOKER_SUMMARY } from './sites/ggpoker.js';
import { PARTYPOKER } from './sites/partypoker.js';
import { POKERSTARS_PT } from './sites/pokerstars-pt.js';
import { POKERSTARS_SUMMARY } from './sites/pokerstars-summary.js';
import { POKERSTARS } from './sites/pokerstars.js';
import { WINAMAX, WINAMAX_SUMMARY } from './sites/winamax.js';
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
  ...MORE_FORMATS,
];

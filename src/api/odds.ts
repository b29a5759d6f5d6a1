import { checkChoice } from '../base/checks.js';
import type { BestHand } from '../cards/best-hand.js';
import { handName } from '../i18n/hands.js';
import { createLocale, LANGUAGES, type Language } from '../i18n/locale.js';
import { explained } from './errors.js';
import * as presets from '../cards/presets.js';
import * as ranking from '../cards/rank.js';
import * as bets from '../odds/bet-odds.js';
import * as ranges from '../odds/describe-range.js';
import * as equities from '../odds/equity.js';
import * as draws from '../odds/outs.js';
import * as ownDraws from '../odds/outs-draws.js';
import * as prices from '../odds/pot-odds.js';
import * as study from '../odds/study-tables.js';

export type { BestHand };
export type { Category, GameName } from '../cards/game.js';
export type { RangePresets } from '../cards/presets.js';
export type { RankOptions, RankResult } from '../cards/rank.js';
export type { BetOddsOptions, BetOddsResult } from '../odds/bet-odds.js';
export type { EquityOptions, EquityResult, PlayerEquity } from '../odds/equity-types.js';
export type { CardOuts, CardOutsOptions } from '../odds/outs-cards.js';
export type { DrawOuts, DrawOutsOptions } from '../odds/outs-draws.js';
export type {
  CountedOuts,
  CountedOutsOptions,
  OutsTable,
  OutsTableOptions,
} from '../odds/outs-table.js';
export type { PotOddsOptions, PotOddsResult } from '../odds/pot-odds.js';
export type { RangeOptions, RangeResult } from '../odds/range-types.js';
export type { StudyTables } from '../odds/study-tables.js';

/** The best five of five to seven cards: `rankHand({ cards: 'Kh Kd Kc 7s 7d 2c' })`. */
export const rankHand = explained(ranking.rankHand);

/** A hand from `rankHand` or from a showdown, in words: "Kings full of sevens". */
export const nameHand = explained((hand: BestHand, lang: Language = 'en'): string =>
  handName(hand, createLocale(checkChoice('lang', lang, LANGUAGES))),
);

/** A range's shortest text and size, how it hits a board and what a filter keeps: `describeRange({ range: '15%' })`. */
export const describeRange = explained(ranges.describeRange);

/** The ready-made ranges, whose names any range may hold: "btn-open-25bb". */
export const rangePresets = explained(presets.rangePresets);

/** Each player's share of the pot, as a fraction: `equity({ players: ['AhKh', 'QQ+,AKs'] })`. */
export const equity = explained(equities.equity);

/** The chance of hitting: from a count, from a hand against another, or for every usual count. */
export const outs = explained(draws.outs);

/** The outs of a hand on a flop or a turn, by the hand that they make, with no opponent given. */
export const drawOuts = explained(ownDraws.drawOuts);

/** The equity that a call needs: `potOdds({ pot: 10000, call: 3000 })` needs 0.2308. */
export const potOdds = explained(prices.potOdds);

/** What a bet needs and is worth: a bluff of `betOdds({ pot: 100, bet: 50 })` needs 0.3333 folds. */
export const betOdds = explained(bets.betOdds);

/** The figures to know by heart: outs, the equity needed by bet size, and preflop matchups. */
export const studyTables = explained(study.studyTables);

import { showHand } from '../../../src/i18n/hands.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { EquityResult } from '../../../src/odds/equity-types.js';

const LONGEST_RANGE = 14;

export const playerColour = (at: number): string => `var(--player-${at + 1})`;

/** The cards, or the start of a range. */
export function shortHand(hand: string, locale: Locale): string {
  if (hand === 'random') return locale.say('A random hand', 'Uma mão aleatória');
  const cut = hand.length > LONGEST_RANGE ? hand.lastIndexOf(',', LONGEST_RANGE) : -1;
  return cut > 0 ? `${hand.slice(0, cut)}…` : showHand(hand, locale);
}

/** Each player by `shortHand`, numbered only where two are alike. */
export function shortNames({ players }: EquityResult, locale: Locale): string[] {
  const names = players.map(({ hand }) => shortHand(hand, locale));
  return names.map((name, at) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${at + 1})`,
  );
}

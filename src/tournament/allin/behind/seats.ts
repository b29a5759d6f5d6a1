// Who is still to act after the hero, and the door checks of what they do. Seats count from 0.
import { checkList, checkText } from '../../../base/checks.js';
import type { Warning } from '../../../base/error.js';
import type { Posting } from '../../table/posting.js';
import { MAX_SEATS } from '../../table/table.js';
import type { CallOptions } from '../call-types.js';
import { inputError, warning } from '../problems.js';

/** Beyond so many big blinds, and so many times the bet, a player could call and then fold. */
const DEEP_BLINDS = 20;
const DEEP_BETS = 2;

/** A hand as the hero meets it. */
export interface FacedAllIn {
  posting: Posting;
  /** Each seat's blind, or what it has bet. */
  live: readonly number[];
  hero: number;
  villains: readonly number[];
}

export type Behind = { seats: number[] } & (
  { play: 'fold' | 'equilibrium' } | { play: 'ranges'; ranges: string[] }
);

/** The villains who chose to go all in, in their order. */
export const pushersOf = ({ posting, villains }: FacedAllIn): number[] =>
  villains.filter((seat) => posting.staked[seat] < posting.allIn[seat]).sort((a, b) => a - b);

/**
 * In turn. They are the seats after the hero, and then those who had bet before the first all-in.
 * After an all-in from a later seat all have had a turn, and only those between are left who had
 * matched the hero's bet.
 */
export function stillToAct(faced: FacedAllIn): number[] {
  const { posting, live, hero, villains } = faced;
  const pushers = pushersOf(faced);
  const free = [...live.keys()].filter(
    (seat) => !villains.includes(seat) && posting.staked[seat] < posting.allIn[seat],
  );
  const later = free.filter((seat) => seat > hero);
  const next = pushers.find((seat) => seat > hero);
  if (next !== undefined) {
    return later.filter((seat) => seat < next && live[hero] > 0 && live[seat] >= live[hero]);
  }
  return [...later, ...free.filter((seat) => seat < (pushers.at(0) ?? 0) && live[seat] > 0)];
}

/** The two blinds, if the hand is one of push/fold: nothing else was bet before the all-ins. */
export function blindsAlone({ live }: FacedAllIn): number[] | undefined {
  const [small, big] = live.slice(-2);
  const isPlain = big > 0 && small <= big && live.slice(0, -2).every((bet) => bet === 0);
  return isPlain ? [small, big] : undefined;
}

/** A warning where it matters that whoever comes in is taken to go all in. */
function depthWarnings(faced: FacedAllIn, seats: readonly number[]): Warning[] {
  const { posting, live, hero, villains } = faced;
  const most = (among: readonly number[]): number =>
    Math.max(...among.map((seat) => posting.allIn[seat]));
  const [risk, bet] = [Math.min(most([hero]), most(seats)), most(villains)];
  const isDeep = risk > DEEP_BETS * bet && risk > DEEP_BLINDS * live[live.length - 1];
  return isDeep ? [warning('behind-deep', { risk, bet })] : [];
}

const textsOf = (behind: string | readonly string[]): string[] =>
  (typeof behind === 'object' ? checkList('behind', behind) : [behind]).map((text) =>
    checkText('behind', text).trim(),
  );

export function playOf(behind: CallOptions['behind'] = 'fold'): Behind['play'] {
  const words = textsOf(behind).map((text) => text.toLowerCase());
  if (words.some((word) => /^equil[ií]bri(um|o)$/.test(word))) return 'equilibrium';
  return words.join() === 'fold' ? 'fold' : 'ranges';
}

/** Adds its doubts to `warnings`. With nobody to act, the play is `fold`. */
export function checkBehind(options: CallOptions, faced: FacedAllIn, warnings: Warning[]): Behind {
  const field = 'behind';
  const seats = stillToAct(faced);
  const named = seats.map((seat) => seat + 1);
  const { behind } = options;
  if (behind === undefined) {
    if (seats.length > 0) {
      warnings.push(warning('behind-assumed-fold', { field, count: seats.length }));
    }
    return { seats, play: 'fold' };
  }
  const texts = textsOf(behind);
  const play = playOf(behind);
  const solves = play === 'equilibrium';
  if (solves && texts.length > 1) throw inputError('behind-mixed', { field });
  if (play === 'fold') return { seats, play };
  if (seats.length === 0) {
    if (!solves) warnings.push(warning('behind-nobody', { field }));
    return { seats, play: 'fold' };
  }

  if (options.range === undefined) throw inputError('behind-needs-cards', { field });
  const count = faced.live.length;
  if (count > MAX_SEATS) {
    throw inputError('table-too-large', { field: 'stacks', count, max: MAX_SEATS });
  }
  warnings.push(...depthWarnings(faced, seats));
  if (solves) {
    if (!blindsAlone(faced)) throw inputError('behind-needs-blinds', { field });
    return { seats, play: 'equilibrium' };
  }
  if (texts.length !== 1 && texts.length !== seats.length) {
    throw inputError('behind-miscounted', { field, count: texts.length, seats: named });
  }
  const ranges = seats.map((_, at) => texts[texts.length === 1 ? 0 : at].replace(/^fold$/i, ''));
  return { seats, play: 'ranges', ranges };
}

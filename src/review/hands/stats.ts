// How the hero plays: in each hand, which statistics had a chance, and which of those counted.
import { Z_95 } from '../../bankroll/normal.js';
import { isMove, type Hand, type Move, type Player } from '../../import/hands/hand.js';
import { positionOf } from './listed.js';
import { STAT_BITS, STAT_NAMES, type StatName } from './stat-names.js';

export interface Stat {
  count: number;
  chances: number;
  /** Null with no chances. */
  rate: number | null;
  /** Where the true rate lies, with 95% confidence, by Wilson's score. */
  interval: [low: number, high: number] | null;
}

export type Stats = Record<StatName, Stat>;

export function statOf(count: number, chances: number): Stat {
  if (chances === 0) return { count, chances, rate: null, interval: null };
  const rate = count / chances;
  const pull = Z_95 ** 2 / chances;
  const middle = (rate + pull / 2) / (1 + pull);
  const margin = Math.sqrt(pull * (rate * (1 - rate) + pull / 4)) / (1 + pull);
  const interval: Stat['interval'] = [
    count === 0 ? 0 : middle - margin,
    count === chances ? 1 : middle + margin,
  ];
  return { count, chances, rate, interval };
}

export const statsBy = (stat: (name: StatName, at: number) => Stat): Stats =>
  Object.fromEntries(STAT_NAMES.map((name, at) => [name, stat(name, at)])) as Stats;

/** Sets of `STAT_BITS`. */
export class Marks {
  chances = 0;
  counts = 0;

  mark(stat: StatName, counts: boolean): void {
    this.chances |= STAT_BITS[stat];
    if (counts) this.counts |= STAT_BITS[stat];
  }
}

export const sawShowdown = ({ players }: Hand, hero: Player): boolean =>
  !hero.folded && players.some((other) => other !== hero && !other.folded);

function isLate(hand: Hand, player: Player): boolean {
  const position = positionOf(hand, player);
  return position === 'CO' || position === 'BTN' || position === 'SB';
}

/** It takes chips beyond the call, and an opponent who has some too. */
function canRaise({ players, actions }: Hand, hero: Player, move: Move, bet: number): boolean {
  const before = actions.slice(0, actions.indexOf(move));
  const covers = (player: Player): boolean => {
    const own = before.filter((action) => action.player === player);
    const dead = own.filter(({ kind }) => kind === 'ante' || kind === 'dead-blind');
    const most = dead.reduce((left, { amount }) => left - amount, player.stack);
    return most > bet && !own.some(({ kind }) => kind === 'fold');
  };
  return covers(hero) && players.some((other) => other !== hero && covers(other));
}

/** Returns who raised last. */
function markPreflop(hand: Hand, hero: Player, marks: Marks): Player | undefined {
  let [raises, stayed] = [0, 0];
  let first: Move | undefined;
  let last: Player | undefined;
  for (const move of hand.actions) {
    if (move.boardCards > 0) break;
    if (!isMove(move)) continue;
    const { player, kind } = move;
    if (player === hero) {
      const raised = kind === 'raise';
      marks.mark('vpip', raised || kind === 'call');
      marks.mark('pfr', raised);
      if (stayed === 0) {
        marks.mark('raiseFirstIn', raised);
        if (isLate(hand, hero)) marks.mark('steal', raised);
      } else if (first && raises === 1 && first.player !== hero) {
        if (raised || canRaise(hand, hero, move, first.to)) marks.mark('threeBet', raised);
        const inBlind = hero === hand.small || hero === hand.big;
        if (stayed === 1 && inBlind && isLate(hand, first.player))
          marks.mark('foldToSteal', kind === 'fold');
      } else if (raises === 2 && first?.player === hero)
        marks.mark('foldToThreeBet', kind === 'fold');
    }
    if (kind !== 'fold') stayed++;
    if (kind === 'raise') {
      raises++;
      first ??= move;
      last = player;
    }
  }
  return last;
}

function markFlop({ actions }: Hand, hero: Player, raiser: Player, marks: Marks): void {
  let bettor: Player | undefined;
  for (const { player, kind, boardCards } of actions) {
    if (boardCards !== 3 || kind === 'return') continue;
    if (player === hero && !bettor && hero === raiser) marks.mark('cbet', kind === 'bet');
    if (player === hero && bettor === raiser) marks.mark('foldToCbet', kind === 'fold');
    if (kind === 'raise') return;
    if (kind === 'bet') bettor = player;
  }
}

export function marksOf(hand: Hand, hero: Player): Marks {
  const marks = new Marks();
  const raiser = markPreflop(hand, hero, marks);
  const last = hand.actions.findLast((action) => action.player === hero && isMove(action));
  if (!last || hand.board.length === 0 || (last.kind === 'fold' && last.boardCards === 0))
    return marks;
  if (raiser) markFlop(hand, hero, raiser, marks);
  const showdown = sawShowdown(hand, hero);
  marks.mark('wentToShowdown', showdown);
  if (showdown) marks.mark('wonAtShowdown', hero.won > 0);
  return marks;
}

// Actions, lines and the rules of the tree in players' words.
import type { Locale } from '../../i18n/locale.js';
import type {
  PreflopDecision,
  PreflopResult,
  PreflopSizes,
} from '../../tournament/preflop/types.js';
import { fromAggressive, type Move } from './strategy.js';

export type ActionKind = 'fold' | 'call' | 'raise' | 'all-in';
export type SeatNamer = (seat: number) => string;

/** A check goes with the calls. */
export const kindOf = (action: string): ActionKind =>
  action === 'F' ? 'fold' : action === 'A' ? 'all-in' : action[0] === 'R' ? 'raise' : 'call';

/** What stands for each action in a grid. A raise has its size only beside another. */
export function marksOf({ actions }: PreflopDecision): string[] {
  const hasSizes = actions.filter((action) => kindOf(action) === 'raise').length > 1;
  return actions.map((action) => (action === 'F' ? '·' : hasSizes ? action : action[0]));
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "fold", "limp" or "raise to 2.5 bb". `line` is the actions before it. */
export function actionName(action: string, line: string, { say, brief }: Locale): string {
  if (action === 'F') return 'fold';
  if (action === 'X') return 'check';
  if (action === 'C') return /[RA]/.test(line) ? 'call' : 'limp';
  if (action === 'A') return say('all in', 'all-in');
  return `${say('raise to', 'raise para')} ${brief(Number(action.slice(1)))} bb`;
}

const lineOf = (moves: Move[]): string => moves.map(({ action }) => action).join(' ');

/** "CO, first in", or "BB, facing CO's raise to 2 bb": what has gone in since the seat last acted. */
export function situation(moves: Move[], seat: number, nameOf: SeatNamer, locale: Locale): string {
  const { say, list } = locale;
  const since = moves.findLastIndex((move) => move.seat === seat);
  const faced = moves.flatMap(({ seat: other, action }, at) => {
    if (at <= since || action === 'F') return [];
    const name = action === 'A' ? 'all-in' : actionName(action, lineOf(moves.slice(0, at)), locale);
    return say(`${nameOf(other)}'s ${name}`, `${name} de ${nameOf(other)}`);
  });
  return faced.length === 0
    ? `${nameOf(seat)}, ${say('first in', 'primeiro a entrar')}`
    : `${nameOf(seat)}, ${say('facing', 'contra')} ${list(faced)}`;
}

/** "all in 18.9%, call 58.1%, fold 23.0%". */
export const showShares = (decision: PreflopDecision, locale: Locale): string =>
  fromAggressive(decision)
    .map(
      (at) =>
        `${actionName(decision.actions[at], decision.line, locale)} ${locale.percent(decision.shares[at], 1)}`,
    )
    .join(', ');

/** "UTG fold, CO raise to 2 bb". */
export const showMoves = (moves: Move[], nameOf: SeatNamer, locale: Locale): string =>
  moves
    .map(
      ({ seat, action }, at) =>
        `${nameOf(seat)} ${actionName(action, lineOf(moves.slice(0, at)), locale)}`,
    )
    .join(', ');

/** For a line after which nobody is to act. */
export function showEnding(
  moves: Move[],
  seats: number,
  nameOf: SeatNamer,
  locale: Locale,
): string {
  const { say, list } = locale;
  if (moves.length === 0)
    return say('Nobody has a decision to make.', 'Ninguém tem decisão a tomar.');
  const left = Array.from({ length: seats }, (_, at) => at + 1)
    .filter((seat) => !moves.some((move) => move.seat === seat && move.action === 'F'))
    .map(nameOf);
  const outcome =
    left.length === 1
      ? say(`${left[0]} takes the pot`, `${left[0]} leva o pote`)
      : say(`${list(left)} see the flop`, `${list(left)} veem o flop`);
  return say(`The betting is over: ${outcome}.`, `As apostas terminaram: ${outcome}.`);
}

export function showExploitability({ exploitability }: PreflopResult, { number }: Locale): string {
  const isTiny = exploitability > 0 && exploitability < 1e-4;
  return `${isTiny ? `<${number(1e-4, 4)}` : number(exploitability, 4)} bb`;
}

export function showRules(sizes: PreflopSizes, { say, brief, percent }: Locale): string {
  const { raises, callers } = sizes;
  const [open, reraise] = [sizes.open, sizes.reraise].map((all) =>
    all.map((size) => brief(size)).join(say(' or ', ' ou ')),
  );
  const commit = percent(sizes.commit, 0);
  const limps = {
    'small-blind': say(
      'Only the small blind may limp first in.',
      'Só o small blind pode abrir de limp.',
    ),
    all: say('Anyone may limp.', 'Todos podem dar limp.'),
    none: say('Nobody may limp first in.', 'Ninguém pode abrir de limp.'),
  }[sizes.limps];
  const raising =
    raises === 0
      ? say('Every raise is all in.', 'Todo raise é all-in.')
      : say(
          `The first raise is to ${open} bb, plus 1 for each limper, and a re-raise is ${reraise} times the bet, plus 1 for each caller. Raises short of all in: up to ${raises}. One that would put in ${commit} of the stack is made all in.`,
          `O primeiro raise é para ${open} bb, mais 1 por limper, e um re-raise é ${reraise} vezes a aposta, mais 1 por quem pagou. Raises menores que all-in: até ${raises}. O que poria ${commit} do stack vira all-in.`,
        );
  return `${raising} ${limps} ${say(
    `Cold calls of one bet, besides the big blind's: up to ${callers}.`,
    `Cold calls de uma aposta, além do big blind: até ${callers}.`,
  )}`;
}

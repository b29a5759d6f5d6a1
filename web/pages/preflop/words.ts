// What the page says of a line, its edits and its locks.
import { decisionAt } from '../../../src/calculators/preflop/strategy.js';
import {
  actionName,
  capitalised,
  kindOf,
  situation,
} from '../../../src/calculators/preflop/words.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { Step } from '../../../src/tournament/preflop/lines.js';
import type { PreflopResult } from '../../../src/tournament/preflop/types.js';
import { isUnreadable } from '../../tournament/amount.js';
import { nameAt } from '../../tournament/hand/seat-words.js';
import type { Decision, Tournament } from '../../tournament/model.js';
import { seatOf } from '../../tournament/players.js';
import type { Walk } from '../../tournament/tree/walk.js';
import { addedBy, type Place } from './line.js';
import { choicesIn, editsOf, locksOf } from './tree.js';

/** An action taken less often than this has no range of its own to speak of. */
const RAREST_PLAYED = 0.001;

/** "Fold" or "Raise 2.5", where there is little room. */
export const shortName = (action: string, line: string, locale: Locale): string =>
  kindOf(action) === 'raise'
    ? `Raise ${locale.brief(Number(action.slice(1)))}`
    : capitalised(actionName(action, line, locale));

/** "BB, facing CO's raise to 2 bb", with the player's own last action if there was one. */
export function decisionLabel(table: Tournament, decision: Decision, locale: Locale): string {
  const { say } = locale;
  if (isUnreadable(decision)) return `“${decision.unreadable}”`;
  if (decision.player === undefined) return say('The end of the betting', 'O fim das apostas');
  const nameOf = (seat: number): string =>
    seat > 0 ? nameAt(table, seat) : say('a player who left', 'um jogador que saiu');
  const moves = decision.turns.map(({ player, action }) => ({
    seat: seatOf(table, player),
    action,
  }));
  const seat = seatOf(table, decision.player);
  const own = moves.findLastIndex((move) => seat > 0 && move.seat === seat);
  const faced = capitalised(situation(moves, seat || -1, nameOf, locale));
  if (own < 0) return faced;
  const before = moves.slice(0, own).map(({ action }) => action);
  const action = actionName(moves[own].action, before.join(' '), locale);
  return `${faced} ${say(`after their own ${action}`, `depois do próprio ${action}`)}`;
}

function showStep(table: Tournament, [{ seat, line }, action]: Step, locale: Locale): string {
  return `${nameAt(table, seat + 1)}: ${actionName(action, line, locale)}`;
}

/** What no longer fits the table, and what the line adds to the tree. */
export function treeNotes(table: Tournament, place: Place, locale: Locale): string[] {
  const { say } = locale;
  const label = (at: Decision): string => decisionLabel(table, at, locale);
  const idle = (all: ReturnType<typeof editsOf>): string[] =>
    all.filter(({ walk }) => !walk).map(({ at }) => label(at));
  const lost = place.fits || !table.line ? [] : [label(table.line)];
  return [
    ...lost.map((line) =>
      say(
        `The line does not fit this table, so the first decision is shown. It was: ${line}.`,
        `A linha não cabe nesta mesa, então aparece a primeira decisão. Era: ${line}.`,
      ),
    ),
    ...idle(editsOf(table)).map((line) =>
      say(
        `An edit does not fit this table, and is not in force: ${line}.`,
        `Uma edição não cabe nesta mesa, e não está valendo: ${line}.`,
      ),
    ),
    ...idle(locksOf(table)).map((line) =>
      say(
        `A lock does not fit this table, and is not in force: ${line}.`,
        `Uma trava não cabe nesta mesa, e não está valendo: ${line}.`,
      ),
    ),
    ...addedBy(place.line, choicesIn(table)).map((step) =>
      say(
        `The line puts its own action in the tree. ${showStep(table, step, locale)}.`,
        `A linha põe sua própria ação na árvore. ${showStep(table, step, locale)}.`,
      ),
    ),
  ];
}

/** The engine warns of the line that it was asked, which may not be the one in view. */
export function unplayedNote(
  table: Tournament,
  result: PreflopResult,
  { steps }: Walk,
  locale: Locale,
): string[] {
  const step = steps.find(([{ line }, action]) => {
    const decision = decisionAt(result, line);
    return (
      action !== 'F' &&
      decision?.locked === false &&
      decision.shares[decision.actions.indexOf(action)] < RAREST_PLAYED
    );
  });
  if (!step) return [];
  const played = showStep(table, step, locale);
  return [
    locale.say(
      `The solution does not play this line (${played}). What follows answers the hands that come nearest to it. Lock the range that you expect.`,
      `A solução não joga esta linha (${played}). O que vem depois responde às mãos que chegam mais perto disso. Trave o range que você espera.`,
    ),
  ];
}

// Push/fold shares the table, and counts things that this page cannot.
import type { Locale } from '../../../src/i18n/locale.js';
import type { CallResult } from '../../../src/tournament/allin/call-types.js';
import type { Status } from '../../page/answer.js';
import type { Tournament } from '../../tournament/model.js';
import { lockApplies, seatOf } from '../../tournament/players.js';
import { pushFoldAddress } from './spot.js';

/** Why the answers can part, while the decision in view on Push/fold is this one. */
function pushFoldNote(
  table: Tournament,
  result: CallResult,
  { say, list }: Locale,
): string | undefined {
  const { seat, facing, allIn, fgs, locks } = table;
  const { hero, villains, behind } = result;
  const isInView =
    seat === table.hero && facing.length > 0 && facing.every((id) => allIn.includes(id));
  if (!isInView || !pushFoldAddress(table, result)) return undefined;
  const counted = [
    Boolean(fgs) && say('future hands', 'as mãos futuras'),
    locks.some((lock) => lockApplies(table, lock) && seatOf(table, lock.player) >= hero) &&
      say('the ranges locked for callers', 'os ranges de call travados'),
    !behind &&
      hero - 1 > villains.length &&
      say('the cards of those who folded', 'as cartas de quem deu fold'),
  ].flatMap((what) => what || []);
  if (counted.length === 0) return undefined;
  return say(
    `Push/fold can give another answer, since it also counts ${list(counted)}.`,
    `Push/fold pode dar outra resposta, pois também conta ${list(counted)}.`,
  );
}

/** Puts that first among the warnings. */
export function withDifferences(
  status: Status,
  shown: { state: Tournament; result: CallResult; locale: Locale } | undefined,
): Status {
  const text = shown && pushFoldNote(shown.state, shown.result, shown.locale);
  if (!text) return status;
  const note = { code: 'push-fold-differs', details: {}, text };
  return { ...status, shown: { warnings: [note, ...(status.shown?.warnings ?? [])] } };
}

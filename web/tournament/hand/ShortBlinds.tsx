import type { ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import { Notice } from '../../ui/Notice.js';
import type { Tournament } from '../model.js';
import { positionAt } from '../players.js';
import { seatsShortOfBlind } from './seats.js';

/** Bets stay with their players when the button moves, and then may no longer match the blinds. */
export function ShortBlinds({ table }: { table: Tournament }): ReactElement | null {
  const { say, list } = useLocale();
  const who = list(seatsShortOfBlind(table).map((at) => positionAt(at, table.players.length)));
  if (!who) return null;
  return (
    <Notice>
      {say(
        `Less than the blind is in the pot from ${who}. If the button has moved, check “Already bet” on each seat.`,
        `Há menos que o blind no pote de ${who}. Se o botão mudou de lugar, confira “Já apostou” em cada assento.`,
      )}
    </Notice>
  );
}

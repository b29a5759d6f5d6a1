import { useRemembered } from '../../app/session.js';
import { classOf } from '../../pages/call/spot.js';
import { HAND_NAMES } from '../../poker/HandGrid.js';
import type { Tournament } from '../model.js';

/** The cell of the grid that is open. It is the hero's hand at first, and again when a paste changes that. */
export function useOpenedHand({ hand }: Tournament): [string, (opened: string) => void] {
  const [chosen, choose] = useRemembered('opened', { beside: '', opened: '' });
  const own = HAND_NAMES.find((name) => name === classOf(hand)) ?? 'AQo';
  return [
    (chosen.beside === hand && chosen.opened) || own,
    (opened) => choose({ beside: hand, opened }),
  ];
}

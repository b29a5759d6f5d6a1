// Where the button and the blinds are. Seats count from 0 here.
import type { Amount } from '../amount.js';
import type { Tournament } from '../model.js';

export const buttonAt = (count: number): number => Math.max(0, count - 3);

export const blindAt = ({ players, blinds }: Tournament, at: number): Amount =>
  [blinds.big, blinds.small].at(players.length - 1 - at);

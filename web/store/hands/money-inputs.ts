import type { Inputs } from '../../app/address.js';
import { PRIZE_INPUTS } from '../../tournament/prizes-link.js';

export const FIELD_INPUTS = ['fieldKind', 'others', 'playersLeft', 'averageStack', 'spread'];

/** The inputs of a link that say what a tournament is played for. */
export const MONEY_INPUTS = [...PRIZE_INPUTS, ...FIELD_INPUTS, 'progressive', 'currency'];

export const hasPrizes = ({ prizes, percents, structure }: Inputs): boolean =>
  Boolean(prizes ?? percents ?? structure);

import { HAND_TOPICS } from './hand-topics.js';
import { MONEY_TOPICS } from './money-topics.js';
import { TOURNAMENT_TOPICS } from './tournament-topics.js';

/** By the name of the page. */
export const TOPICS = new Map(
  Object.entries({ ...HAND_TOPICS, ...TOURNAMENT_TOPICS, ...MONEY_TOPICS }),
);

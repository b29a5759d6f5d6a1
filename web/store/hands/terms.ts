// The terms by which hands are read.
import type { ReadingTerms } from '../../../src/import/hands/backup.js';
import type { Inputs } from '../../app/address.js';

export const namesIn = (text: string): string[] =>
  text.split(';').flatMap((name) => name.trim() || []);

/** A link's screen names and short-deck order come before those that are stored. */
export const termsOf = (
  { hero, tripsBeatStraight }: Inputs,
  stored: ReadingTerms,
): ReadingTerms => ({
  heroes: hero ? namesIn(hero) : stored.heroes,
  tripsBeatStraight: Boolean(tripsBeatStraight) || stored.tripsBeatStraight,
});

/** The build sets the version to a digest of the readers' source, so a mended reader mends old hands. */
export const basisOf = ({ heroes, tripsBeatStraight }: ReadingTerms): string =>
  JSON.stringify([import.meta.env.VITE_READER_VERSION, heroes, tripsBeatStraight]);

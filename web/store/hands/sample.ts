// The sample: cash hands that are dealt from a fixed seed, and the end of a sit-and-go. It is never stored.
import sitAndGo from '../../../docs/examples/hands/sit-and-go.txt?raw';
import { Random } from '../../../src/base/random.js';
import type { ReadingTerms } from '../../../src/import/hands/backup.js';
import type { Piece } from '../../../src/import/hands/pieces.js';
import { derive } from './derive.js';
import { libraryOf, type Library } from './library.js';
import { SampleHand } from './sample-hand.js';

const SEED = 1;
const [SESSIONS, HANDS_A_SESSION] = [20, 150];
const FIRST_HAND = Date.UTC(2026, 0, 5, 20);
const [SESSION_MS, HAND_MS] = [3 * 24 * 3600_000, 45_000];
/** The sit-and-go's, in cents. */
const PRIZES = [4050, 2430, 1620];
/** The store numbers its batches from 1. */
export const SAMPLE_BATCH = 0;

function samplePieces(): Piece[] {
  const random = new Random(SEED);
  const sessions = Array.from({ length: SESSIONS }, (_, session) => {
    const hands = Array.from({ length: HANDS_A_SESSION }, (__, at) => {
      const time = new Date(FIRST_HAND + session * SESSION_MS + at * HAND_MS).toISOString();
      const hand = new SampleHand(random, session * HANDS_A_SESSION + at);
      return `${hand.play(time.slice(0, 19).replaceAll('-', '/').replace('T', ' '))}\n\n\n`;
    });
    return { file: `cash-${session + 1}.txt`, line: 1, text: hands.join('') };
  });
  return [...sessions, { file: 'sit-and-go.txt', line: 1, text: sitAndGo }];
}

export async function sampleLibrary(terms: ReadingTerms): Promise<Library> {
  const pieces = samplePieces();
  const figures = await derive(pieces, terms);
  const summaries = figures.origins.flatMap(({ site, tournament }) =>
    tournament ? { site, id: tournament.id, prizes: PRIZES } : [],
  );
  figures.notes[SESSIONS] = { summaries };
  const batch = { id: SAMPLE_BATCH, figures, counts: pieces.map(() => true) };
  return libraryOf([batch], terms, () => Promise.resolve(pieces));
}

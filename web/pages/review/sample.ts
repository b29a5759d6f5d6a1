// The example: cash hands that are dealt from a fixed seed, and the end of a sit-and-go.
import sitAndGo from '../../../docs/examples/hands/sit-and-go.txt?raw';
import { Random } from '../../../src/base/random.js';
import { SampleHand } from './sample-hand.js';

const SEED = 1;
const [SESSIONS, HANDS_A_SESSION] = [20, 150];
const FIRST_HAND = Date.UTC(2026, 0, 5, 20);
const [SESSION_MS, HAND_MS] = [3 * 24 * 3600_000, 45_000];

/** It pauses after each session, so that the page stays free to answer. */
export async function sampleFiles(): Promise<File[]> {
  const random = new Random(SEED);
  const sessions: Blob[] = [];
  for (let session = 0; session < SESSIONS; session++) {
    const hands = Array.from({ length: HANDS_A_SESSION }, (_, at) => {
      const time = new Date(FIRST_HAND + session * SESSION_MS + at * HAND_MS).toISOString();
      const hand = new SampleHand(random, session * HANDS_A_SESSION + at);
      return `${hand.play(time.slice(0, 19).replaceAll('-', '/').replace('T', ' '))}\n\n\n`;
    });
    sessions.push(new Blob([hands.join('')]));
    await new Promise((resume) => setTimeout(resume));
  }
  return [new File(sessions, 'cash.txt'), new File([sitAndGo], 'sit-and-go.txt')];
}

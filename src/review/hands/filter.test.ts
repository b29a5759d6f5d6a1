import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readHands, review } from '../../import.js';
import { POSITION_GROUPS } from '../../tournament/table/positions.js';
import { fixtures, madeUpHand } from './testing/histories.js';

// One hand in a thousand of those made up, so that they span six weeks.
const TEXTS = Array.from({ length: 180 }, (_, at) => madeUpHand(1001 * at).text);
const { 'cash.txt': CASH, 'sit-and-go.txt': SIT_AND_GO } = fixtures();
const HANDS = { AA: /^A.A/, '22+': /^(.).\1/, 'A2s+': /^(A(.)[^A]\2|[^A](.)A\3)/ };

test('a filter gives the figures of a review of only the hands that pass it', async () => {
  const hands = [];
  for await (const hand of readHands({ files: [TEXTS.join('')] })) hands.push(hand);
  const day = fc.integer({ min: 1, max: 31 }).map((of) => `2026-01-${String(of).padStart(2, '0')}`);
  const filters = fc.record(
    {
      from: day,
      to: fc.constantFrom('2026-01-31', '2026-01', '2026'),
      position: fc.subarray([...POSITION_GROUPS], { minLength: 1 }),
      hand: fc.constantFrom(...Object.keys(HANDS)),
    },
    { requiredKeys: [] },
  );
  await fc.assert(
    fc.asyncProperty(filters, async (filter) => {
      const { from = '', to = '9', position = POSITION_GROUPS, hand } = filter;
      const kept = TEXTS.filter((_, at) => {
        const { time, players, hero } = hands[at];
        const own = players[hero - 1];
        const isWithin = time >= from && time.slice(0, to.length) <= to;
        return isWithin && position.includes(own.position) && (HANDS[hand] ?? /./).test(own.cards);
      });
      const { cash, allIns } = await review({ files: [TEXTS.join('')], ...filter });
      const plain = kept.length > 0 ? await review({ files: [kept.join('')] }) : undefined;
      expect(cash).toEqual(plain?.cash ?? []);
      expect(allIns.map(({ id }) => id)).toEqual(plain?.allIns.map(({ id }) => id) ?? []);
    }),
    { numRuns: 12 },
  );
});

test('a stake is a big blind or a buy-in, and chooses a tournament whole', async () => {
  const files = [CASH, SIT_AND_GO];
  const kinds = async (filter) => {
    const { cash, tournaments, allIns } = await review({ files, ...filter });
    return [cash[0]?.hands ?? 0, tournaments.length, allIns.length];
  };
  expect(await kinds({})).toEqual([4, 1, 5]);
  expect(await kinds({ stake: 0.1 })).toEqual([4, 0, 3]);
  expect(await kinds({ stake: [10] })).toEqual([0, 1, 2]);
  expect(await kinds({ site: 'pokerstars' })).toEqual([0, 1, 2]);
  const none = await review({ files, game: 'omaha' });
  expect(none.warnings.map(({ code }) => code)).toEqual(['filter-keeps-nothing']);
});

test("a position narrows a tournament's statistics and decisions, and says that it spares the prize", async () => {
  const result = await review({ files: [SIT_AND_GO], position: 'BB', prizes: [50, 30, 20] });
  const { tournaments, tournamentTotals, tournamentHands, pushFold, warnings } = result;
  expect(tournaments[0].net).toBe(30.5);
  expect(tournamentHands?.byPosition.map(({ position }) => position)).toEqual(['BB']);
  expect([tournaments[0].stats, tournamentTotals[0].stats]).toEqual(
    Array(2).fill(tournamentHands?.stats),
  );
  expect(new Set(pushFold?.decisions.map(({ position }) => position))).toEqual(new Set(['BB']));
  expect(warnings.map(({ code }) => code)).toContain('filter-spares-prizes');
});

test('showdowns and the other hands add up to the whole, as do the starting hands', async () => {
  const [cash] = (await review({ files: [TEXTS.join('')] })).cash;
  const shown = TEXTS.map((_, at) => madeUpHand(1001 * at)).filter(({ text }) =>
    text.includes('Hero: shows'),
  );
  expect(100 * cash.showdown.net).toBeCloseTo(shown.reduce((sum, { net }) => sum + net, 0));
  expect(cash.showdown.net + cash.nonShowdown.net).toBeCloseTo(cash.net);
  expect(cash.curve.at(-1)?.showdown).toBe(cash.showdown.net);
  expect(cash.byHand.reduce((sum, { net }) => sum + net, 0)).toBeCloseTo(cash.net);
});

test.each([
  [{ from: '03/04/2026' }, 'Write the year first'],
  [{ to: '2026-02-30' }, 'is not a date'],
  [{ from: '2026-05', to: '2026-04-30' }, 'is before'],
  [{ hand: 'AhKh' }, 'Write AKs'],
  [{ site: 'stars' }, 'pokerstars'],
  [{ position: ['BTN', 'LJ'] }, 'UTG'],
])('%j is refused', async (filter, message) => {
  await expect(review({ files: [CASH], ...filter })).rejects.toThrow(message);
});

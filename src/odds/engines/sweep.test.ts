// Before the flop a full deck is too much for brute force, and its symmetries only show there. So the
// sweep is held to the engine that goes deal by deal, which brute force vouches for.
import { expect, test } from 'vitest';
import { checkEquity } from '../equity-job.js';
import { playerEquity } from '../equity-result.js';
import { preflopEngine } from './lookup.js';
import { rangeOf } from '../spot.js';
import { joinEngines, sumTallies } from '../tally.js';
import { matchupEngine } from './matchups.js';
import { handTotals, sweepEngine } from './sweep.js';

function playersBy({ spot, wants }, { parts, run }) {
  const tally = sumTallies(Array.from({ length: parts }, (_, part) => run(part)));
  return spot.seats.map((_, player) => playerEquity(spot, wants, tally, player));
}

/** Whole counts must be the same, and fractions may differ by rounding. */
const nearly = (value) =>
  typeof value === 'object'
    ? Object.fromEntries(Object.entries(value).map(([key, each]) => [key, nearly(each)]))
    : typeof value === 'number' && !Number.isInteger(value)
      ? expect.closeTo(value, 11)
      : value;

function expectAsMatchups(options, engineOf) {
  const request = checkEquity(options);
  const { spot, wants } = request;
  const totals = handTotals(spot, spot.seats.map(rangeOf), wants);
  const expected = playersBy(request, matchupEngine(spot, wants, totals.deals));
  expect(playersBy(request, engineOf(spot, wants, totals))).toEqual(expected.map(nearly));
}

test.each([
  { players: ['QQ+,AKs', 'AK,22,65s'], categories: true },
  { players: ['AA,K2s:0.3', 'AKo:0.7,54s'], byHand: true },
  { players: ['AhKh', 'AQ,JJ'], dead: '2h', byHand: true },
  { players: ['AK,99', 'T9s,AA', 'KK,A6s'], game: 'shortdeck', categories: true },
  { players: ['AKs,QQ', 'AQs,KK,54s', 'AA'] },
  { players: ['AK:0.5', 'AQs,77', 'KQs'], game: 'shortdeck', byHand: true },
  { players: ['JJ+,A2s+', '76,KQs', 'AK'], board: 'Kh7h2h', byHand: true, categories: true },
  { players: ['random', '20%'], board: '9h9d5c', byHand: true, categories: true },
])('a sweep of one board for each set of images: %j', (options) => {
  expectAsMatchups(options, sweepEngine);
});

test.each(['2c', 'AhAd', 'Kh7h7c2s'])('the table, less the boards with %s', (dead) => {
  expectAsMatchups({ players: ['KK+,A7s,72', 'AK,77:0.5'], dead, byHand: true }, (...asked) =>
    joinEngines([preflopEngine(...asked), sweepEngine(...asked, { deadOnly: true })]),
  );
});

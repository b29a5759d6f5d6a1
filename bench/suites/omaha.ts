import { equity, type EquityOptions } from '../../dist/index.js';
import { time, type Case } from '../case.js';

type Spot = Omit<EquityOptions, 'players'>;

const FLOP = 'Qs7s2d';
const MARGIN = 0.001;

const ask = (players: string, spot: Spot): ReturnType<typeof equity>['players'] =>
  equity({ players: players.split(' v '), ...spot }).players;
const timed = (players: string, spot: Spot): ReturnType<typeof time> =>
  time(() => ask(players, spot).map((player) => player.equity));

function onFlop(players: string, game: Spot['game'], targetMs?: number): Case {
  return {
    name: `${game}: ${players} on ${FLOP}, exact`,
    targetMs,
    measure: () => timed(players, { game, board: FLOP, method: 'exact' }),
  };
}

/** Runs as many trials as the margin takes, which a first run shows. */
function preflop(players: string, game: Spot['game'], targetMs?: number): Case {
  return {
    name: `${game}: ${players}, to ±0.1 points`,
    targetMs,
    measure() {
      const [{ margin }] = ask(players, { game, trials: 200_000 });
      return timed(players, { game, trials: Math.ceil(200_000 * (margin / MARGIN) ** 2) });
    },
  };
}

export const cases: Case[] = [
  onFlop('JsTs9h8h v AA', 'plo', 300),
  onFlop('JsTs9h8h v 15%', 'plo', 300),
  onFlop('As2s3h4h v 15%', 'plo8', 300),
  onFlop('JsTs9h8h6c v 15%', 'plo5'),
  onFlop('JsTs9h8h6c5c v 15%', 'plo6'),
  preflop('AA v 15%', 'plo', 500),
  preflop('10% v 30%', 'plo8', 500),
  preflop('AA v 15%', 'plo5'),
  {
    name: 'plo5: six wide ranges, peak memory',
    unit: 'MB',
    targetMs: 300,
    measure() {
      const players = ask('90% v 80% v 70% v 60% v 50% v x!AA', { game: 'plo5' });
      const values = players.map((player) => player.equity);
      return { ms: process.resourceUsage().maxRSS / 1024, values };
    },
  },
];

// The hero's cash hands in one currency.
import { BUY_IN_BB, HANDS_PER_UNIT } from '../../bankroll/cash.js';
import { Z_95 } from '../../bankroll/normal.js';
import type { PlanTerms } from '../../bankroll/plan.js';
import { normalModel } from '../../bankroll/profit-model.js';
import type { GameName } from '../../cards/game.js';
import { bankrollOf, type ResultsBankroll } from '../results/bankroll.js';
import { tidySum, worstFall } from '../sample.js';
import { curveOfHands, type HandCurve } from './curve.js';
import { entryOf, formatTime, fromCents } from './listed.js';
import { FLAGS, type HandRows } from './rows.js';
import { playFigures, Tally, type HandFigures, type PlayFigures } from './tally.js';

export interface CashReview extends PlayFigures {
  /** A code such as USD. Null for play money, or if the file names none. */
  currency: string | null;
  /** The first and last day, as 2026-04-03. */
  from: string | null;
  to: string | null;
  allIns: number;
  /** `net` less the adjusted net. */
  luck: number;
  /** Taken from the pots that the hero won: the rake, and fees for jackpots. */
  rake: number;
  jackpotFees: number;
  /** The hero's share of all rake by what they put in, as rakeback is counted. */
  contributedRake: number;
  /** Whether the interval lies above zero, below it, or cannot yet tell. */
  verdict: 'winner' | 'loser' | 'too-early';
  /** About how many hands at this rate would tell. */
  handsToTell: number | null;
  byStake: (HandFigures & { game: GameName; bigBlind: number })[];
  /** It began `after` so many hands. */
  worstDownswing: { amount: number; after: number; hands: number; recovered: boolean } | null;
  /** For the most played big blind. Null with too few hands. */
  plan: (ResultsBankroll & { bigBlind: number }) | null;
  curve: HandCurve;
}

/** With fewer hands, a few big pots make the interval itself unreliable. */
const FEWEST_HANDS = 1000;

function verdictOf({ hands, interval }: HandFigures): CashReview['verdict'] {
  if (!interval || hands < FEWEST_HANDS) return 'too-early';
  return interval[0] > 0 ? 'winner' : interval[1] < 0 ? 'loser' : 'too-early';
}

function stakesOf({ columns, origins }: HandRows, rows: Uint32Array): CashReview['byStake'] {
  const stakes = new Map<number, Map<GameName, Tally>>();
  let [blind, origin, tally] = [NaN, NaN, new Tally()];
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    if (columns.bigBlind[row] !== blind || columns.origin[row] !== origin) {
      blind = columns.bigBlind[row];
      origin = columns.origin[row];
      const games = entryOf(stakes, blind, () => new Map<GameName, Tally>());
      tally = entryOf(games, origins[origin].game, () => new Tally());
    }
    tally.add(columns, row);
  }
  return [...stakes]
    .flatMap(([cents, games]) =>
      [...games].map(([game, sums]) => ({ game, bigBlind: fromCents(cents), ...sums.figures() })),
    )
    .sort((a, b) => a.bigBlind - b.bigBlind || (a.game < b.game ? -1 : 1));
}

function planFor(
  { hands, winRate, sd }: HandFigures,
  stakes: CashReview['byStake'],
  terms: PlanTerms,
): CashReview['plan'] {
  if (hands < FEWEST_HANDS || !sd) return null;
  const played = new Map<number, number>();
  for (const stake of stakes)
    played.set(stake.bigBlind, (played.get(stake.bigBlind) ?? 0) + stake.hands);
  const [[bigBlind]] = [...played].sort((a, b) => b[1] - a[1] || b[0] - a[0]);
  const game = normalModel(tidySum(BUY_IN_BB * bigBlind), winRate * bigBlind, sd * bigBlind);
  return { bigBlind, ...bankrollOf(game, game.sd / Math.sqrt(hands / HANDS_PER_UNIT), terms) };
}

/** `rows` are in order of time. */
export function cashReview(
  all: HandRows,
  rows: Uint32Array,
  currency: string | null,
  terms: PlanTerms,
): CashReview {
  const { columns } = all;
  const nets = new Float64Array(rows.length);
  let [allIns, rake, fees, contributed] = [0, 0, 0, 0];
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    nets[at] = columns.net[row];
    if (columns.flags[row] & FLAGS.allIn) allIns++;
    rake += columns.rake[row];
    fees += columns.fees[row];
    contributed += columns.contributed[row];
  }
  const dated = (row: number): boolean => columns.time[row] < Infinity;
  const dayOf = (row?: number): string | null =>
    row === undefined ? null : (formatTime(columns.time[row])?.slice(0, 10) ?? null);
  const money = (cents: number): number => fromCents(Math.round(cents));
  const fall = worstFall(nets);
  const figures = playFigures(columns, rows);
  const byStake = stakesOf(all, rows);
  const { hands, winRate, sd } = figures;
  return {
    currency,
    ...figures,
    from: dayOf(rows.find(dated)),
    to: dayOf(rows.findLast(dated)),
    allIns,
    luck: tidySum(figures.net - figures.adjusted.net),
    rake: money(rake),
    jackpotFees: money(fees),
    contributedRake: money(contributed),
    verdict: verdictOf(figures),
    handsToTell:
      sd && winRate && hands >= FEWEST_HANDS
        ? Math.ceil(HANDS_PER_UNIT * ((Z_95 * sd) / winRate) ** 2)
        : null,
    byStake,
    worstDownswing: fall && {
      amount: fromCents(fall.amount),
      after: fall.start,
      hands: fall.end - fall.start,
      recovered: fall.recovered,
    },
    plan: planFor(figures, byStake, terms),
    curve: curveOfHands(columns, rows, 'money'),
  };
}

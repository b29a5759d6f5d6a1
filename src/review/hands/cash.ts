// The hero's cash hands in one currency: running sums, and three numbers a hand for the chart.
import { BUY_IN_BB, HANDS_PER_UNIT } from '../../bankroll/cash.js';
import { Z_95 } from '../../bankroll/normal.js';
import type { PlanTerms } from '../../bankroll/plan.js';
import { normalModel } from '../../bankroll/profit-model.js';
import type { GameName } from '../../cards/game.js';
import { potOf } from '../../import/hands/balance.js';
import { netOf, paidBy, type Hand, type Player } from '../../import/hands/hand.js';
import { POSITION_GROUPS, type PositionGroup } from '../../tournament/table/positions.js';
import { bankrollOf, type ResultsBankroll } from '../results/bankroll.js';
import { curveOf, estimateOf, tidySum, worstFall } from '../sample.js';
import { formatTime, fromCents, positionOf } from './listed.js';

export interface Winnings {
  net: number;
  /** In bb/100, with its standard deviation per 100 hands and its 95% interval. */
  winRate: number;
  sd: number | null;
  interval: [low: number, high: number] | null;
}

export interface CashFigures extends Winnings {
  hands: number;
  /** With each all-in counted at what it was worth on average. */
  adjusted: Winnings;
}

export interface CashReview extends CashFigures {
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
  byStake: (CashFigures & { game: GameName; bigBlind: number })[];
  byPosition: (CashFigures & { position: PositionGroup })[];
  worstDownswing: { amount: number; hands: number; recovered: boolean } | null;
  /** For the most played big blind. Null with too few hands. */
  plan: (ResultsBankroll & { bigBlind: number }) | null;
  /** Both winnings lines in order of time, in at most 1,000 points that keep their highs and lows. */
  curve: { hands: number; net: number; adjusted: number }[];
}

/** With fewer hands, a few big pots make the interval itself unreliable. */
const FEWEST_HANDS = 1000;

class Sums {
  private cents = 0;
  private bigBlinds = 0;
  private squares = 0;

  add(cents: number, bigBlind: number): void {
    this.cents += cents;
    this.bigBlinds += cents / bigBlind;
    this.squares += (cents / bigBlind) ** 2;
  }

  winnings(hands: number): Winnings {
    const units = hands / HANDS_PER_UNIT;
    const squares = HANDS_PER_UNIT * (this.squares - this.bigBlinds ** 2 / hands);
    const { value, sd, interval } = estimateOf(this.bigBlinds / units, squares, hands, units);
    return { net: tidySum(fromCents(this.cents)), winRate: tidySum(value), sd, interval };
  }
}

class Group {
  hands = 0;
  private readonly real = new Sums();
  private readonly adjusted = new Sums();

  add(net: number, adjusted: number, bigBlind: number): void {
    this.hands++;
    this.real.add(net, bigBlind);
    this.adjusted.add(adjusted, bigBlind);
  }

  figures(): CashFigures {
    const { hands } = this;
    return { hands, ...this.real.winnings(hands), adjusted: this.adjusted.winnings(hands) };
  }
}

export function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = create()));
  return value;
}

const newGroup = (): Group => new Group();

function verdictOf({ hands, interval }: CashFigures): CashReview['verdict'] {
  if (!interval || hands < FEWEST_HANDS) return 'too-early';
  return interval[0] > 0 ? 'winner' : interval[1] < 0 ? 'loser' : 'too-early';
}

function curvesOf(nets: number[], adjusted: number[]): CashReview['curve'] {
  const kept = new Set([nets, adjusted].flatMap((line) => curveOf(line).map(({ count }) => count)));
  const curve = [{ hands: 0, net: 0, adjusted: 0 }];
  let [net, expected] = [0, 0];
  for (let at = 0; at < nets.length; at++) {
    net += nets[at];
    expected += adjusted[at];
    if (kept.has(at + 1))
      curve.push({ hands: at + 1, net: fromCents(net), adjusted: tidySum(fromCents(expected)) });
  }
  return curve;
}

export class CashBook {
  private readonly all = new Group();
  private readonly stakes = new Map<number, Map<GameName, Group>>();
  private readonly positions = new Map<PositionGroup, Group>();
  private readonly times: number[] = [];
  private readonly nets: number[] = [];
  private readonly adjusted: number[] = [];
  private allIns = 0;
  private rake = 0;
  private fees = 0;
  private contributed = 0;

  /** `expected` is given for an all-in, in money. */
  add(hand: Hand, hero: Player, expected?: number): void {
    const { bigBlind, rake, fees } = hand;
    const net = netOf(hero);
    const adjusted = expected === undefined ? net : 100 * expected;
    const games = entryOf(this.stakes, bigBlind, () => new Map<GameName, Group>());
    this.all.add(net, adjusted, bigBlind);
    entryOf(games, hand.game, newGroup).add(net, adjusted, bigBlind);
    entryOf(this.positions, positionOf(hand, hero), newGroup).add(net, adjusted, bigBlind);
    this.times.push(hand.time ?? Infinity);
    this.nets.push(net);
    this.adjusted.push(adjusted);
    if (expected !== undefined) this.allIns++;
    const pot = potOf(hand);
    if (rake + fees === 0 || rake + fees >= pot) return;
    const won = hero.won / (pot - rake - fees);
    this.rake += won * rake;
    this.fees += won * fees;
    this.contributed += (paidBy(hero) / pot) * rake;
  }

  review(currency: string | null, terms: PlanTerms): CashReview {
    const { times } = this;
    const order = Array.from(times.keys()).sort((a, b) => times[a] - times[b] || a - b);
    const nets = order.map((at) => this.nets[at]);
    const dayAt = (at?: number): string | null =>
      at === undefined ? null : (formatTime(times[at])?.slice(0, 10) ?? null);
    const dated = (at: number): boolean => times[at] < Infinity;
    const fall = worstFall(nets);
    const figures = this.all.figures();
    const { hands, winRate, sd } = figures;
    const money = (cents: number): number => fromCents(Math.round(cents));
    return {
      currency,
      ...figures,
      from: dayAt(order.find(dated)),
      to: dayAt(order.findLast(dated)),
      allIns: this.allIns,
      luck: tidySum(figures.net - figures.adjusted.net),
      rake: money(this.rake),
      jackpotFees: money(this.fees),
      contributedRake: money(this.contributed),
      verdict: verdictOf(figures),
      handsToTell:
        sd && winRate && hands >= FEWEST_HANDS
          ? Math.ceil(HANDS_PER_UNIT * ((Z_95 * sd) / winRate) ** 2)
          : null,
      byStake: [...this.stakes]
        .flatMap(([blind, games]) =>
          [...games].map(([game, group]) => ({
            game,
            bigBlind: fromCents(blind),
            ...group.figures(),
          })),
        )
        .sort((a, b) => a.bigBlind - b.bigBlind || (a.game < b.game ? -1 : 1)),
      byPosition: POSITION_GROUPS.flatMap((position) => {
        const group = this.positions.get(position);
        return group ? { position, ...group.figures() } : [];
      }),
      worstDownswing: fall && {
        amount: fromCents(fall.amount),
        hands: fall.end - fall.start,
        recovered: fall.recovered,
      },
      plan: this.planFor(figures, terms),
      curve: curvesOf(
        nets,
        order.map((at) => this.adjusted[at]),
      ),
    };
  }

  private planFor({ hands, winRate, sd }: CashFigures, terms: PlanTerms): CashReview['plan'] {
    if (hands < FEWEST_HANDS || !sd) return null;
    const [[cents]] = [...this.stakes]
      .map(([blind, games]) => [
        blind,
        [...games.values()].reduce((sum, { hands }) => sum + hands, 0),
      ])
      .sort((a, b) => b[1] - a[1] || b[0] - a[0]);
    const bigBlind = fromCents(cents);
    const game = normalModel(fromCents(BUY_IN_BB * cents), winRate * bigBlind, sd * bigBlind);
    return { bigBlind, ...bankrollOf(game, game.sd / Math.sqrt(hands / HANDS_PER_UNIT), terms) };
  }
}

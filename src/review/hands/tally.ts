// Sums over some of the hero's hands: winnings and statistics, in all, by position and by hand.
import { HANDS_PER_UNIT } from '../../bankroll/cash.js';
import { CLASSES, formatClass } from '../../cards/combos.js';
import { POSITION_GROUPS, type PositionGroup } from '../../tournament/table/positions.js';
import { estimateOf, tidySum } from '../sample.js';
import { fromCents } from './listed.js';
import { FLAGS, NO_CLASS, type HandRows } from './rows.js';
import { STAT_NAMES } from './stat-names.js';
import { statOf, statsBy, type Stats } from './stats.js';

export interface Winnings {
  net: number;
  /** In bb/100, with its standard deviation per 100 hands and its 95% interval. */
  winRate: number;
  sd: number | null;
  interval: [low: number, high: number] | null;
}

export interface HandFigures extends Winnings {
  hands: number;
  /** With each all-in counted at what it was worth on average. */
  adjusted: Winnings;
  /** The parts of `net` and `winRate` from the hands that the hero took to a showdown, and the rest. */
  showdown: { net: number; winRate: number };
  nonShowdown: { net: number; winRate: number };
  stats: Stats;
}

export interface PlayFigures extends HandFigures {
  byPosition: (HandFigures & { position: PositionGroup })[];
  /** The starting hands of two cards that were dealt, such as "AKs". */
  byHand: (HandFigures & { hand: string })[];
}

// Places in a tally. Each line of winnings has its cents, its big blinds and their squares.
const [HANDS, REAL, ADJUSTED, SHOWDOWN, CHANCES] = [0, 1, 4, 7, 9];
const COUNTS = CHANCES + STAT_NAMES.length;

export class Tally {
  private readonly sums = new Float64Array(COUNTS + STAT_NAMES.length);

  get hands(): number {
    return this.sums[HANDS];
  }

  add(columns: HandRows['columns'], row: number): void {
    const { sums } = this;
    const net = columns.net[row];
    const adjusted = columns.adjusted[row];
    const netBb = net / columns.bigBlind[row];
    const adjustedBb = adjusted === net ? netBb : adjusted / columns.bigBlind[row];
    sums[HANDS]++;
    sums[REAL] += net;
    sums[REAL + 1] += netBb;
    sums[REAL + 2] += netBb * netBb;
    sums[ADJUSTED] += adjusted;
    sums[ADJUSTED + 1] += adjustedBb;
    sums[ADJUSTED + 2] += adjustedBb * adjustedBb;
    if (columns.flags[row] & FLAGS.showdown) {
      sums[SHOWDOWN] += net;
      sums[SHOWDOWN + 1] += netBb;
    }
    const counts = columns.counts[row];
    for (let bits = columns.chances[row]; bits !== 0; bits &= bits - 1) {
      const stat = 31 - Math.clz32(bits & -bits);
      sums[CHANCES + stat]++;
      sums[COUNTS + stat] += (counts >> stat) & 1;
    }
  }

  static of(parts: Tally[]): Tally {
    const whole = new Tally();
    for (const { sums } of parts) sums.forEach((sum, at) => (whole.sums[at] += sum));
    return whole;
  }

  stats(): Stats {
    return statsBy((_, at) => statOf(this.sums[COUNTS + at], this.sums[CHANCES + at]));
  }

  figures(): HandFigures {
    const { sums, hands } = this;
    const part = (cents: number, bigBlinds: number): HandFigures['showdown'] => ({
      net: tidySum(fromCents(cents)),
      winRate: tidySum((HANDS_PER_UNIT * bigBlinds) / hands),
    });
    return {
      hands,
      ...this.winnings(REAL),
      adjusted: this.winnings(ADJUSTED),
      showdown: part(sums[SHOWDOWN], sums[SHOWDOWN + 1]),
      nonShowdown: part(sums[REAL] - sums[SHOWDOWN], sums[REAL + 1] - sums[SHOWDOWN + 1]),
      stats: this.stats(),
    };
  }

  private winnings(line: number): Winnings {
    const { hands } = this;
    const [cents, bigBlinds, squares] = this.sums.subarray(line);
    const units = hands / HANDS_PER_UNIT;
    const spread = HANDS_PER_UNIT * (squares - bigBlinds ** 2 / hands);
    const { value, sd, interval } = estimateOf(bigBlinds / units, spread, hands, units);
    return { net: tidySum(fromCents(cents)), winRate: tidySum(value), sd, interval };
  }
}

const tallies = (length: number): Tally[] => Array.from({ length }, () => new Tally());

export function playFigures(columns: HandRows['columns'], rows: Uint32Array): PlayFigures {
  const [positions, classes] = [tallies(POSITION_GROUPS.length), tallies(CLASSES)];
  const { position, handClass } = columns;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    positions[position[row]].add(columns, row);
    if (handClass[row] !== NO_CLASS) classes[handClass[row]].add(columns, row);
  }
  return {
    ...Tally.of(positions).figures(),
    byPosition: positions.flatMap((tally, at) =>
      tally.hands > 0 ? { position: POSITION_GROUPS[at], ...tally.figures() } : [],
    ),
    byHand: classes.flatMap((tally, at) =>
      tally.hands > 0 ? { hand: formatClass(at), ...tally.figures() } : [],
    ),
  };
}

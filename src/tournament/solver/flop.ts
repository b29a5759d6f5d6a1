// A flop seen with chips behind: the showdown that checking would give, with its exact equities, and
// what the betting of the postflop game adds to it or takes from it.
import { addScaled, sumRows, type Vector } from './kernel.js';
import { BUCKETS } from './matchups.js';
import { PostflopGame } from './postflop-game.js';
import type { PostflopKernel } from './postflop-kernel.js';
import type { Round } from './round.js';
import { Showdown } from './showdown.js';
import type { SolverTable } from './corrections.js';

/** A flop that is less important than this is checked down. */
const RAREST_PLAYED = 3e-4;
/** A visit's regrets count by this power of its number, and its strategy by three times that. */
const RECENCY = 0.9;

export class Flop extends Showdown {
  private game?: PostflopGame;
  /** By place. */
  private readonly visits: number[] = [];

  constructor(
    table: SolverTable,
    private readonly kernel: PostflopKernel,
    private readonly round: Round,
  ) {
    super(table, table.endings.of(round.live, round.stakes));
  }

  override weigh(measuring: boolean): Float64Array {
    const values = super.weigh(measuring);
    if (!this.game) return values;
    const gains = Array.from(this.gainsFromBetting(this.game, -1));
    if (measuring) this.shareOut(this.game, gains);
    values.forEach(
      (value, seat) => (values[seat] = value + gains[seat] * this.table.endings.bigBlind),
    );
    return values;
  }

  /** The kernel's gains by seat take every hand to be as strong, which is right only for the players as a group. */
  private shareOut(game: PostflopGame, gains: number[]): void {
    const { seats } = this.ending;
    const sum = (): number => seats.reduce((total, seat) => total + gains[seat], 0);
    const together = sum();
    for (const [place, seat] of seats.entries()) {
      const { buckets } = this.table.ranges[seat].profile;
      gains[seat] = this.gainsFromBetting(game, place).reduce(
        (total, gain, at) => total + gain * buckets[at],
        0,
      );
    }
    const excess = (sum() - together) / seats.length;
    for (const seat of seats) gains[seat] -= excess;
  }

  override valueFor(seat: number, out: Vector, importance = 0): void {
    super.valueFor(seat, out);
    if (importance >= RAREST_PLAYED && !this.kernel.crowded) {
      this.game ??= new PostflopGame(
        this.kernel,
        this.table.endings,
        this.ending.seats,
        this.round,
      );
    }
    if (!this.game) return;
    const { buckets, spare } = this.table.matchups;
    const place = this.ending.seats.indexOf(seat);
    if (importance > 0) this.learn(this.game, place);
    // The latest strategies swing by whole stacks, which would drown what the preflop play has to learn.
    sumRows(spare, buckets, this.gainsFromBetting(this.game, place));
    addScaled(out, spare, 1);
  }

  private learn({ root }: PostflopGame, place: number): void {
    const visits = (this.visits[place] = (this.visits[place] ?? 0) + 1);
    this.kernel.play(root, this.loadRanges(), place, visits ** RECENCY);
  }

  /** Returns their number. */
  private loadRanges(): number {
    const { seats } = this.ending;
    for (let place = 0; place < seats.length; place++) {
      this.kernel.setRange(place, this.table.ranges[seats[place]].profile.buckets);
    }
    return seats.length;
  }

  /** By bucket for a place, or by seat for -1: what the mean strategies gain over checking down. */
  private gainsFromBetting({ root, checkedDown }: PostflopGame, hero: number): Vector {
    const gains = this.table.matchups.byBucket;
    const places = this.loadRanges();
    gains.set(this.kernel.play(root, places, hero, 0));
    const checked = this.kernel.play(checkedDown, places, hero, 0);
    for (let bucket = 0; bucket < BUCKETS; bucket++) gains[bucket] -= checked[bucket];
    return gains;
  }
}

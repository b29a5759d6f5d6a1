// The model of the play after the flop: a small betting game, solved along with the rest.
//
// Each hand falls into one of 16 buckets on the flop, and moves between buckets on the turn and the
// river, independently of the other hands (scripts/street-buckets.ts). On each street a player checks
// or bets one size; a bet can be folded to, called, or raised all in. Every end is settled with its
// side pots and bounties and valued like any other, so position, draws and ICM all have their say.
import { fromButton } from '../allin/settlement.js';
import { tidy } from '../table/posting.js';
import type { Endings } from './endings.js';
import type { GameNode, PostflopKernel } from './postflop-kernel.js';
import { has } from './round.js';

const RIVER = 2;

export interface PostflopModel {
  /** As a share of the pot, on each street. */
  bets: readonly number[];
  /** A bet of this share of what is left is made all in. */
  allInFrom: number;
  /** On each street: the most players with chips among whom there is betting, and raising. */
  mostBetting: readonly number[];
  mostRaising: readonly number[];
}

export const POSTFLOP_MODEL: PostflopModel = {
  bets: [0.4, 0.6, 0.7],
  allInFrom: 0.6,
  mostBetting: [4, 2, 2],
  mostRaising: [3, 2, 2],
};

/** `live` has a bit for each seat still in. */
interface Hand {
  street: number;
  live: number;
  stakes: readonly number[];
}

export class PostflopGame {
  readonly root: GameNode;
  /** The same hands with no betting. */
  readonly checkedDown: GameNode;
  private readonly inTurn: number[];
  private readonly ends = new Map<object, GameNode[]>();

  /** `seats` is by place. */
  constructor(
    private readonly kernel: PostflopKernel,
    private readonly endings: Endings,
    private readonly seats: readonly number[],
    start: Omit<Hand, 'street'>,
  ) {
    const count = start.stakes.length;
    this.inTurn = seats.toSorted((a, b) => fromButton(a, count) - fromButton(b, count));
    const flop = { street: 0, live: start.live, stakes: start.stakes };
    this.root = this.startStreet(flop);
    this.checkedDown = this.runOut(flop);
  }

  /** The seats that can still bet, in turn. */
  private withChips({ live, stakes }: Hand): number[] {
    const { allIn } = this.endings.posting;
    return this.inTurn.filter((seat) => has(live, seat) && stakes[seat] < allIn[seat]);
  }

  /** The most that a seat can put in and be called. */
  private most(hand: Hand, seat: number): number {
    const { allIn } = this.endings.posting;
    const others = this.seats.filter((other) => other !== seat && has(hand.live, other));
    return Math.min(allIn[seat], allIn[others[0]]);
  }

  private runOut({ street, live, stakes }: Hand): GameNode {
    const { kernel, endings, seats } = this;
    const ending = endings.of(live, stakes);
    let byStreet = this.ends.get(ending);
    if (!byStreet) {
      const { values, payoffs } = ending.evenProspects;
      const end = kernel.end(
        Array.from(values, (value, seat) => endings.payoff(value, seat)),
        seats.map((seat) => payoffs[ending.seats.indexOf(seat)]),
      );
      const turn = ending.seats.length > 1 ? kernel.deal(1, end) : end;
      byStreet = [turn === end ? end : kernel.deal(0, turn), turn, end];
      this.ends.set(ending, byStreet);
    }
    return byStreet[street];
  }

  private startStreet(hand: Hand): GameNode {
    const players = this.withChips(hand);
    if (players.length < 2 || players.length > POSTFLOP_MODEL.mostBetting[hand.street])
      return this.runOut(hand);
    return this.checkOrBet(hand, players, 0);
  }

  private endStreet(hand: Hand): GameNode {
    if (hand.street === RIVER || this.withChips(hand).length < 2) return this.runOut(hand);
    return this.kernel.deal(hand.street, this.startStreet({ ...hand, street: hand.street + 1 }));
  }

  private checkOrBet(hand: Hand, players: number[], turn: number): GameNode {
    if (turn === players.length) return this.endStreet(hand);
    const { bets, allInFrom, mostRaising } = POSTFLOP_MODEL;
    const { stakes, street } = hand;
    const seat = players[turn];
    const pot = [...stakes, ...this.endings.posting.dead].reduce((a, b) => a + b);
    const most = this.most(hand, seat);
    const size = bets[street] * pot;
    const bet = size < allInFrom * (most - stakes[seat]) ? tidy(stakes[seat] + size) : most;
    return this.kernel.decision(this.seats.indexOf(seat), [
      this.checkOrBet(hand, players, turn + 1),
      this.raise(hand, seat, bet, players.length <= mostRaising[street]),
    ]);
  }

  private raise(hand: Hand, seat: number, bet: number, mayRaise: boolean): GameNode {
    const players = this.withChips(hand);
    const turn = players.indexOf(seat);
    const waiting = [...players.slice(turn + 1), ...players.slice(0, turn)];
    return this.answer({ ...hand, stakes: hand.stakes.with(seat, bet) }, bet, waiting, mayRaise);
  }

  private answer(
    hand: Hand,
    bet: number,
    [seat, ...waiting]: number[],
    mayRaise: boolean,
  ): GameNode {
    if (seat === undefined) return this.endStreet(hand);
    const { endings } = this;
    const folded = { ...hand, live: hand.live & ~(1 << seat) };
    const called = {
      ...hand,
      stakes: hand.stakes.with(seat, Math.min(bet, endings.posting.allIn[seat])),
    };
    const children = [folded, called].map((next) => this.answer(next, bet, waiting, mayRaise));
    const most = this.most(hand, seat);
    if (mayRaise && most > bet) children.push(this.raise(hand, seat, most, false));
    const { values } = endings.of(folded.live, folded.stakes).evenProspects;
    return this.kernel.decision(
      this.seats.indexOf(seat),
      children,
      endings.payoff(values[seat], seat),
    );
  }
}

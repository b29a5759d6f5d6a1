// The betting before the flop, one action at a time. Seats count from 0, and sets of them are bits.
import { tidy, type Posting } from '../table/posting.js';
import { MAX_SEATS } from '../table/table.js';

/** Fold, check, call, raise all in, or raise to so many big blinds. */
export type Action = 'F' | 'X' | 'C' | 'A' | `R${number}`;

/** A hand whose forced bets are in. `ante` is the one that all pay, and so part of every stake. */
export interface Opening {
  posting: Posting;
  ante: number;
  bigBlind: number;
}

const SEATS = [...Array(MAX_SEATS).keys()];

export const has = (seats: number, seat: number): boolean => ((seats >> seat) & 1) === 1;
export const seatsIn = (seats: number): number[] => SEATS.filter((seat) => has(seats, seat));

export class Round {
  /** The actions so far, separated by spaces. */
  line = '';
  /** Who is to act, or -1 when the betting is over. */
  seat = -1;
  stakes: readonly number[];
  /** The stake to match, and the least that a raise adds to it. */
  bet: number;
  leastRaise: number;
  /** The seats that have not folded, that chose to put chips in, and that have yet to answer the bet. */
  live: number;
  entered = 0;
  private waiting: number;
  /** Those who have acted since the last full raise. A shorter all-in does not let them raise again. */
  acted = 0;
  /** The raises so far, and the calls of the last one, or of the big blind, with chips left behind. */
  raises = 0;
  callers = 0;
  /** Whether the last raise was all in. */
  shoved = false;

  /** The start of the hand, or else the betting `before`, after its seat's `action`. */
  constructor(
    readonly opening: Opening,
    before?: Round,
    action: Action = 'F',
  ) {
    const { posting, ante, bigBlind } = opening;
    this.stakes = before?.stakes ?? posting.staked;
    this.bet = before?.bet ?? tidy(ante + bigBlind);
    this.leastRaise = before?.leastRaise ?? bigBlind;
    this.live = before?.live ?? 2 ** posting.staked.length - 1;
    this.waiting = before?.waiting ?? this.live;
    if (before) this.follow(before, action);
    this.passTurn((before?.seat ?? -1) + 1);
  }

  after(action: Action): Round {
    return new Round(this.opening, this, action);
  }

  /** The most that the seat to act can put in and be called. */
  get most(): number {
    return Math.min(this.opening.posting.allIn[this.seat], this.mostAgainst(this.seat));
  }

  get facesBet(): boolean {
    return this.stakes[this.seat] < this.bet;
  }

  get canRaise(): boolean {
    return this.most > this.bet;
  }

  /** The stake of the seat to act after an action. */
  stakeAfter(action: Action): number {
    const { posting, ante, bigBlind } = this.opening;
    if (action === 'F' || action === 'X') return this.stakes[this.seat];
    if (action === 'C') return Math.min(this.bet, posting.allIn[this.seat]);
    return action === 'A' ? this.most : tidy(ante + Number(action.slice(1)) * bigBlind);
  }

  private mostAgainst(seat: number): number {
    const { allIn } = this.opening.posting;
    let most = 0;
    for (let other = 0; other < allIn.length; other++) {
      if (other !== seat && has(this.live, other)) most = Math.max(most, allIn[other]);
    }
    return most;
  }

  private follow(before: Round, action: Action): void {
    const bit = 1 << before.seat;
    const stake = before.stakeAfter(action);
    const raised = stake > before.bet;
    const full = raised && tidy(stake - before.bet) >= before.leastRaise;
    const flat = action === 'C' && stake < before.most;
    this.line = before.line ? `${before.line} ${action}` : action;
    if (action === 'F') this.live &= ~bit;
    else this.stakes = before.stakes.with(before.seat, stake);
    if (full) this.leastRaise = tidy(stake - before.bet);
    if (raised) this.bet = stake;
    this.waiting = (raised ? this.live : before.waiting) & ~bit;
    this.entered = action === 'F' || action === 'X' ? before.entered : before.entered | bit;
    this.acted = full ? bit : before.acted | bit;
    this.raises = before.raises + Number(raised);
    this.callers = raised ? 0 : before.callers + Number(flat);
    this.shoved = raised ? action === 'A' : before.shoved;
  }

  /** A seat that is all in, or has as much in as any opponent can bet, takes no turn. */
  private passTurn(from: number): void {
    const { allIn } = this.opening.posting;
    for (let step = 0; step < allIn.length; step++) {
      const seat = (from + step) % allIn.length;
      if (!has(this.waiting, seat)) continue;
      if (this.stakes[seat] < Math.min(allIn[seat], this.mostAgainst(seat))) {
        this.seat = seat;
        return;
      }
      this.waiting &= ~(1 << seat);
    }
  }
}

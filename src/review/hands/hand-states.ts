// A hand step by step: how the table stands after each action and each card. Seats count from 0 here.
import type { ActionKind, MoveKind } from '../../import/hands/hand.js';
import { cutPots } from '../../odds/pots.js';
import { fromCents, STREETS, type Street } from './listed.js';
import type { PlayedAction, PlayedHand } from './played-hand.js';

export interface SeatState {
  /** What is left behind. */
  stack: number;
  /** In front of the player, from this street. */
  bet: number;
  /** All that others must match to win it: bets, blinds and an ante paid by all. */
  staked: number;
  folded: boolean;
  /** The player's last move on this street. */
  move?: MoveKind;
}

export type PlayedMove = PlayedAction & { kind: MoveKind };

/** A player's turn, with the price of a call. */
export interface Turn {
  /** What the player went on to do. */
  move: PlayedMove;
  /** 0 when checking is free. */
  call: number;
  /** What the player can win, besides the call itself. Bets count only as far as they are matched. */
  pot: number;
}

export interface HandState {
  /** What led to it. `deal` has the blinds and antes in, and `board` is a street's cards. */
  event: 'deal' | PlayedAction | 'board' | 'showdown' | 'result';
  street: Street;
  board: string;
  seats: SeatState[];
  /** All that has been put in, the bets of this street too. */
  pot: number;
  /** The main pot and the side pots, once the bets are level. While they are not, there are none. */
  pots: { amount: number; seats: number[] }[];
  /** Whether the betting is over with two or more players in. */
  isShowdown: boolean;
  turn?: Turn;
}

const MOVES: ActionKind[] = ['fold', 'check', 'call', 'bet', 'raise'];
const BOARD_CARDS: Record<Street, number> = { preflop: 0, flop: 3, turn: 4, river: 5 };

export const isPlayedMove = (action: PlayedAction): action is PlayedMove =>
  MOVES.includes(action.kind);

export const seatsInHand = ({ seats }: Pick<HandState, 'seats'>): number[] =>
  [...seats.keys()].filter((seat) => !seats[seat].folded);

const toCents = (amount: number): number => Math.round(100 * amount);

/** The table as the hand goes on. Its amounts are whole cents. */
class Table {
  street: Street = 'preflop';
  isShowdown = false;
  readonly seats: SeatState[];
  private dead: number;
  /** One player's ante for the whole table is dead. */
  private readonly isAnteDead: boolean;

  constructor(private readonly hand: PlayedHand) {
    const { players, actions, drop } = hand;
    this.seats = players.map(({ stack }) => ({
      stack: toCents(stack),
      bet: 0,
      staked: 0,
      folded: false,
    }));
    this.dead = toCents(drop);
    const antes = actions.filter(({ kind, amount }) => kind === 'ante' && amount > 0);
    this.isAnteDead = new Set(antes.map(({ seat }) => seat)).size === 1;
  }

  play(action: PlayedAction): void {
    const { kind, amount, to } = action;
    const seat = this.seats[action.seat - 1];
    const paid = toCents(kind === 'return' ? -amount : amount);
    seat.stack -= paid;
    seat.bet = toCents(to);
    if (kind === 'dead-blind' || (kind === 'ante' && this.isAnteDead)) this.dead += paid;
    else seat.staked += paid;
    if (isPlayedMove(action)) seat.move = action.kind;
    seat.folded ||= kind === 'fold';
  }

  gatherBets(): void {
    for (const seat of this.seats) Object.assign(seat, { bet: 0, move: undefined });
  }

  payOut(): void {
    this.gatherBets();
    this.dead = 0;
    this.hand.players.forEach(({ won, cashOut }, at) => {
      this.seats[at].stack += toCents(won) + toCents(cashOut);
      this.seats[at].staked = 0;
    });
  }

  /** `next` is the action that follows, if any. */
  state(event: HandState['event'], next?: PlayedAction): HandState {
    const { street, seats, isShowdown } = this;
    const isTurn = next && isPlayedMove(next) && next.street === street;
    return {
      event,
      street,
      board: this.hand.board.slice(0, 2 * BOARD_CARDS[street]),
      seats: seats.map(({ stack, bet, staked, ...rest }) => ({
        ...rest,
        stack: fromCents(stack),
        bet: fromCents(bet),
        staked: fromCents(staked),
      })),
      pot: fromCents(this.matchedBy(Infinity)),
      pots: event === 'result' ? [] : this.pots(),
      isShowdown,
      turn: isTurn ? this.turnOf(next) : undefined,
    };
  }

  private matchedBy(stake: number): number {
    return this.seats.reduce((sum, { staked }) => sum + Math.min(staked, stake), this.dead);
  }

  private pots(): HandState['pots'] {
    const [stakes, inHand] = [this.seats.map(({ staked }) => staked), seatsInHand(this)];
    const [most, called] = stakes.toSorted((a, b) => b - a);
    if (inHand.some((seat) => stakes[seat] < most && this.seats[seat].stack > 0)) return [];
    const matched = stakes.map((stake) => Math.min(stake, called));
    return cutPots(matched, inHand, this.dead).map(({ chips, seats }) => ({
      amount: fromCents(chips),
      seats,
    }));
  }

  /** A big blind who is short does not lower the price, unless nobody else can match it either. */
  private turnOf(move: PlayedMove): Turn {
    const own = this.seats[move.seat - 1];
    const others = this.seats.filter((seat) => seat !== own && !seat.folded);
    const blind = this.street === 'preflop' ? toCents(this.hand.table.blinds[1]) : 0;
    const faced = Math.max(
      0,
      ...others.map(({ bet, stack }) => Math.min(Math.max(bet, blind), bet + stack)),
    );
    const call = move.kind === 'check' ? 0 : Math.max(0, Math.min(faced - own.bet, own.stack));
    return { move, call: fromCents(call), pot: fromCents(this.matchedBy(own.staked + call)) };
  }
}

/** From the deal to the result. Of a board that was run twice, it has the first. */
export function statesOf(hand: PlayedHand): HandState[] {
  const { actions, board } = hand;
  const table = new Table(hand);
  const states: HandState[] = [];
  function dealUpTo(cards: number, next?: PlayedAction): void {
    for (const street of STREETS.slice(STREETS.indexOf(table.street) + 1)) {
      if (BOARD_CARDS[street] > cards) return;
      table.street = street;
      table.gatherBets();
      states.push(table.state('board', next));
    }
  }

  let at = 0;
  for (; at < actions.length; at++) {
    if (isPlayedMove(actions[at]) || actions[at].kind === 'return') break;
    table.play(actions[at]);
  }
  states.push(table.state('deal', actions.at(at)));
  for (; at < actions.length; at++) {
    const action = actions[at];
    if (action.kind !== 'return') dealUpTo(BOARD_CARDS[action.street], action);
    table.play(action);
    states.push(table.state(action, actions.at(at + 1)));
  }
  if (seatsInHand(table).length > 1) {
    table.isShowdown = true;
    table.gatherBets();
    states.push(table.state('showdown'));
    dealUpTo(board.length / 2);
  }
  table.payOut();
  return [...states, table.state('result')];
}

// A hand with every action, as plain data: what programs get, and what the replayer steps through.
import type { GameName } from '../../cards/game.js';
import {
  netOf,
  paidBy,
  type ActionKind,
  type Caveat,
  type Hand,
  type Player,
} from '../../import/hands/hand.js';
import type { PositionGroup } from '../../tournament/table/positions.js';
import {
  formatCards,
  formatTime,
  fromCents,
  positionOf,
  streetOf,
  tableOf,
  type ListedHand,
  type Street,
} from './listed.js';

export interface PlayedSeat {
  name: string;
  position: PositionGroup;
  /** From before the hand. */
  stack: number;
  /** Such as "AhKh". Empty when the file does not show them. */
  cards: string;
  /** Taken from the pots, after rake. */
  won: number;
  /** Paid by the site for a cash-out, or to it when negative. */
  cashOut: number;
  net: number;
}

export interface PlayedAction {
  street: Street;
  seat: number;
  kind: ActionKind;
  /** What it adds to the pot, or for a return takes out of it. */
  amount: number;
  /** All that the player has bet on this street after it. */
  to: number;
  allIn: boolean;
}

/** Amounts are money in a cash game, and chips in a tournament. Seats are in preflop order, from 1. */
export interface PlayedHand extends Omit<ListedHand, 'hero' | 'position'> {
  game: GameName;
  /** Of a cash game, or of a tournament's buy-in. */
  currency: string | null;
  /** The hero's seat, if the hero is known and was dealt in. */
  hero: number | null;
  players: PlayedSeat[];
  /** Antes, blinds and returned bets too, so a seat's amounts add up to what it paid. */
  actions: PlayedAction[];
  /** Whether anyone straddled or posted out of turn, or the limit keeps players from going all in. */
  irregular: boolean;
  /** The first board, and how many were dealt. */
  board: string;
  runs: number;
  /** Put in the pot by the site, and taken from it as rake and for jackpots. */
  drop: number;
  rake: number;
  fees: number;
  /** What the file leaves in doubt, as codes of warnings. */
  caveats: Caveat[];
}

/** Many files leave out the return of an uncalled bet, and some give a stack only by an all-in. */
function actionsOf({ players, actions }: Hand): PlayedAction[] {
  const paid = players.map(() => 0);
  const bets = players.map(() => 0);
  const played: PlayedAction[] = [];
  function add(at: number, kind: ActionKind, street: Street, amount: number, to: number): void {
    paid[at] += kind === 'return' ? -amount : amount;
    bets[at] = to;
    const allIn = amount > 0 && paid[at] >= players[at].stack;
    played.push({
      street,
      seat: at + 1,
      kind,
      amount: fromCents(amount),
      to: fromCents(to),
      allIn,
    });
  }
  for (const { player, kind, boardCards, amount, to } of actions)
    add(players.indexOf(player), kind, streetOf(boardCards), amount, to);
  const { street } = played[played.length - 1];
  players.forEach((player, at) => {
    const uncalled = paid[at] - paidBy(player);
    if (uncalled > 0) add(at, 'return', street, uncalled, Math.max(0, bets[at] - uncalled));
  });
  return played;
}

export function playedHand(
  hand: Hand,
  hero: Player | undefined,
  file: string,
  line: number,
): PlayedHand {
  const { site, id, game, tournament, players, irregular, buttonBlind, runs } = hand;
  return {
    site,
    id,
    file,
    line,
    time: formatTime(hand.time),
    game,
    currency: (tournament ?? hand).currency ?? null,
    tournament: tournament?.id ?? null,
    table: tableOf(hand),
    hero: hero ? players.indexOf(hero) + 1 : null,
    players: players.map((player) => ({
      name: player.name,
      position: positionOf(hand, player),
      stack: fromCents(player.stack),
      cards: formatCards(player.cards),
      won: fromCents(player.won),
      cashOut: fromCents(player.cashOut),
      net: fromCents(netOf(player)),
    })),
    actions: actionsOf(hand),
    irregular: irregular || buttonBlind,
    board: formatCards(hand.board),
    runs,
    drop: fromCents(hand.drop),
    rake: fromCents(hand.rake),
    fees: fromCents(hand.fees),
    caveats: hand.caveats ?? [],
  };
}

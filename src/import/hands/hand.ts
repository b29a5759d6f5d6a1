// What every site's reader yields. Amounts are whole cents, and tournament chips are in hundredths too.
import type { Card } from '../../cards/card.js';
import type { GameName } from '../../cards/game.js';

export const SITES = [
  'pokerstars',
  'ggpoker',
  '888poker',
  'partypoker',
  'winamax',
  'wpn',
  'coinpoker',
  'pppoker',
  'pokerbros',
  'pokernow',
  'bovada',
  'ipoker',
  'phh',
  'ohh',
] as const;
export type Site = (typeof SITES)[number];

/** What a file leaves in doubt about the hero's money. Each is the code of a warning. */
export type Caveat =
  | 'currency-unknown'
  | 'club-chips'
  | 'chips-unpriced'
  | 'rake-assumed-none'
  | 'splash-not-counted'
  | 'cash-out-assumed'
  | 'bounties-unstated'
  | 'extras-unstated'
  | 'prize-currency-differs'
  | 'later-day-assumed-free'
  | 'hero-not-listed'
  | 'first-day-missing';

export interface Player {
  name: string;
  /** The code of the name's first letter, which rules out most lines at a glance. */
  initial: number;
  seat: number;
  /** From before the hand. */
  stack: number;
  /** What others must match to win: bets, blinds and an ante paid by all, less any uncalled bet. */
  staked: number;
  /** What nobody has to match, such as a big-blind ante or a missed blind. */
  dead: number;
  ante: number;
  /** The part of `staked` from the current street. */
  bet: number;
  /** Taken from the pots, after rake. */
  won: number;
  /** Paid by the site for a cash-out, or to it when negative. */
  cashOut: number;
  dealtIn: boolean;
  folded: boolean;
  /** Empty when not known. */
  cards: Card[];
  /** The rest is money in a tournament: the bounty on this head, and what this hand paid or cost. */
  bounty: number;
  bountiesWon: number;
  rebuys: number;
  rebuyCost: number;
  /** Set in the hand that ends the player's tournament. */
  place: number;
  /** Undefined for a prize of no stated value, such as a ticket. */
  prize: number | undefined;
}

/** What a player chooses to do. */
export type MoveKind = 'fold' | 'check' | 'call' | 'bet' | 'raise';
/** A live blind is a straddle, or one posted to come in. `return` gives back a bet that nobody called. */
export type ActionKind =
  MoveKind | 'ante' | 'small-blind' | 'big-blind' | 'live-blind' | 'dead-blind' | 'return';

export interface Action {
  player: Player;
  kind: ActionKind;
  /** How many cards of the board were out. */
  boardCards: number;
  /** What it adds to the pot, or for a return takes out of it. */
  amount: number;
  /** All that the player has bet on this street after it. */
  to: number;
  allIn: boolean;
}

export type Move = Action & { kind: MoveKind };

/** What a file says of a tournament. */
export interface Tournament {
  id: string;
  name?: string;
  currency?: string;
  /** One entry, with its fee and bounty. */
  buyIn?: number;
  /** Of the prize, where it has a mark of its own. A satellite may cost points and pay dollars. */
  prizeCurrency?: string;
}

/** A row of a summary that lists everyone, and does not say who the hero is. */
export interface Finisher {
  name: string;
  /** 0 while the player is still in. */
  place: number;
  prize: number;
  rebuyCost?: number;
}

/** The hero's result, from a file that the site writes when the tournament is over. */
export interface Summary extends Tournament {
  site: Site;
  time?: number;
  entrants?: number;
  entries?: number;
  rebuyCost?: number;
  place?: number;
  /** Undefined while it is not decided, and for a ticket of no stated value. */
  prize?: number;
  /** 0 where the site counts them in the prize. */
  bounties?: number;
  /** From first place down, where all are listed. */
  prizes?: number[];
  /** Where a site writes a summary for each entry: what tells this one from the others. */
  entry?: string;
  /** Whether the hero took chips on to a later day. `prize` is then what was won so far. */
  advanced?: boolean;
  /** In place of the hero's result: a row for each entry, and whom the file's folder is named for. */
  finishers?: Finisher[];
  owner?: string;
  caveat?: Caveat;
}

/** A hand that has been replayed, and balances. */
export interface Hand {
  site: Site;
  /** Empty if the file gives the hand no number. */
  id: string;
  /** What tells it from every other hand. Usually its site and number. */
  identity: string;
  /** Milliseconds from 1970, on the file's clock. */
  time: number | undefined;
  game: GameName;
  /** Of a cash game. Undefined for play money. */
  currency: string | undefined;
  tournament: Tournament | undefined;
  smallBlind: number;
  bigBlind: number;
  /** Those dealt in, in preflop order: the big blind is last. */
  players: Player[];
  /** Seated, but not dealt in. */
  idle: Player[];
  /** The player whose cards the file shows from the deal. */
  hero: Player | undefined;
  /** Who posted the blinds. A button blind counts as the big one. */
  small: Player | undefined;
  big: Player | undefined;
  buttonBlind: boolean;
  /** Whether anyone straddled or posted out of turn, or the limit keeps players from going all in. */
  irregular: boolean;
  /** In order. A bet that nobody called is returned here only where the file says so. */
  actions: Action[];
  /** The first board, and how many of its cards were out when the betting ended. */
  board: Card[];
  boardAtLastBet: number;
  runs: number;
  /** Put in the pot by the site. */
  drop: number;
  rake: number;
  /** Taken from the pot for jackpots and promotions. */
  fees: number;
  caveats?: Caveat[];
}

export const isMove = (action: Action): action is Move =>
  action.kind === 'fold' ||
  action.kind === 'call' ||
  action.kind === 'check' ||
  action.kind === 'raise' ||
  action.kind === 'bet';

export const preflopMoves = ({ actions }: Hand): Move[] =>
  actions.filter((action): action is Move => action.boardCards === 0 && isMove(action));

export const paidBy = ({ staked, dead }: Player): number => staked + dead;
export const netOf = (player: Player): number => player.won + player.cashOut - paidBy(player);
export const isAllIn = (player: Player): boolean => paidBy(player) === player.stack;

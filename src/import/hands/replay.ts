// The one replay of the betting that every site shares. A site's reader says what happened, in
// order. The replay follows every stack and refuses what cannot have happened.
import type { Card } from '../../cards/card.js';
import type { GameName } from '../../cards/game.js';
import {
  isAllIn,
  paidBy,
  type Action,
  type ActionKind,
  type Caveat,
  type Hand,
  type MoveKind,
  type Player,
  type Site,
} from './hand.js';
import { HandFault } from './problems.js';

const MAX_SEATS = 10;

export class Replay implements Hand {
  identity: string;
  time: Hand['time'] = undefined;
  currency: Hand['currency'] = undefined;
  tournament: Hand['tournament'] = undefined;
  smallBlind = 0;
  /** A reader sets what the header says. It is used when the poster is too short to pay in full. */
  bigBlind = 0;
  players: Player[] = [];
  idle: Player[] = [];
  hero: Player | undefined = undefined;
  small: Player | undefined = undefined;
  big: Player | undefined = undefined;
  buttonBlind = false;
  irregular = false;
  actions: Action[] = [];
  board: Card[] = [];
  boardAtLastBet = 0;
  runs = 1;
  drop = 0;
  rake = 0;
  fees = 0;
  caveats: Caveat[] | undefined = undefined;

  /** The button's seat. */
  button = 0;
  /** Everyone who posted a big blind, and how much. */
  bigBlinds: [Player, number][] = [];
  /** Whether the file gives the rake, the whole pot, and the line that ends a hand. */
  rakeStated = false;
  statedPot: number | undefined = undefined;
  ended = false;
  /** Whether the site keeps the pots of players who cashed out. */
  potsWithheld = false;
  /** Set once the rest of the text can add nothing, or belongs to a hand whose first line is lost. */
  finished = false;
  closed = false;
  /** The seat that last posted a blind or acted. */
  turn = 0;
  /** How far a bet may be from the truth, at a site that rounds the amounts it writes. */
  slack = 0;
  private highestBet = 0;

  constructor(
    readonly site: Site,
    readonly id: string,
    readonly game: GameName,
  ) {
    this.identity = `${site} ${id}`;
  }

  seat(seat: number, name: string, stack: number): Player {
    if (this.players.length === MAX_SEATS || name === '') throw new HandFault('unreadable');
    const player: Player = {
      name,
      initial: name.charCodeAt(0),
      seat,
      stack,
      staked: 0,
      dead: 0,
      ante: 0,
      bet: 0,
      won: 0,
      cashOut: 0,
      dealtIn: false,
      folded: false,
      cards: [],
      bounty: 0,
      bountiesWon: 0,
      rebuys: 0,
      rebuyCost: 0,
      place: 0,
      prize: 0,
    };
    this.players.push(player);
    return player;
  }

  named(name: string): Player {
    const player = this.players.find((seated) => seated.name === name);
    if (!player) throw new HandFault('unreadable');
    return player;
  }

  doubt(caveat: Caveat): void {
    if (!this.caveats?.includes(caveat)) (this.caveats ??= []).push(caveat);
  }

  postAnte(player: Player, amount: number): void {
    player.ante += amount;
    player.staked += amount;
    this.checkStack(player);
    this.record(player, 'ante', amount);
  }

  postDead(player: Player, amount: number): void {
    this.irregular = true;
    player.dead += amount;
    this.checkStack(player);
    if (amount > 0) this.record(player, 'dead-blind', amount);
  }

  /** A second small blind is a missed one, and dead. */
  postSmall(player: Player, amount: number): void {
    if (this.small) return this.postDead(player, amount);
    this.small = player;
    this.smallBlind = amount;
    this.addToBet(player, amount);
    this.record(player, 'small-blind', amount);
  }

  postBig(player: Player, amount: number): void {
    this.bigBlinds.push([player, amount]);
    this.addToBet(player, amount);
    this.record(player, 'big-blind', amount);
  }

  /** A straddle, or a blind posted to come into the game. */
  postLive(player: Player, amount: number): void {
    this.irregular = true;
    this.addToBet(player, amount);
    this.record(player, 'live-blind', amount);
  }

  /** Both blinds in one amount, of which only the big one is live. */
  postBoth(player: Player, amount: number): void {
    const live = Math.min(amount, this.bigBlind || this.highestBet);
    this.postLive(player, live);
    this.postDead(player, amount - live);
  }

  fold(player: Player): void {
    this.move(player, 'fold', 0);
    player.dealtIn = player.folded = true;
    this.turn = player.seat;
  }

  /** A check, call, bet or raise, by the chips that it adds. */
  put(player: Player, amount: number): void {
    if (player.folded || amount < 0) throw new HandFault('impossible-bet');
    const faced = this.highestBet;
    this.addToBet(player, amount);
    if (player.bet <= faced) this.move(player, amount > 0 ? 'call' : 'check', amount);
    else this.move(player, faced > 0 || this.board.length === 0 ? 'raise' : 'bet', amount);
  }

  raiseTo(player: Player, total: number): void {
    this.put(player, total - player.bet);
  }

  /** For formats that give no amount: as much of the bet as the player can match. */
  call(player: Player): void {
    this.put(player, Math.min(this.highestBet - player.bet, player.stack - paidBy(player)));
  }

  returnUncalled(player: Player, amount: number): void {
    if (amount > player.staked) throw new HandFault('impossible-bet');
    player.staked -= amount;
    player.bet = Math.max(0, player.bet - amount);
    if (amount > 0) this.record(player, 'return', amount);
    this.highestBet = this.players.reduce(
      (most, { bet, folded }) => (folded ? most : Math.max(most, bet)),
      0,
    );
  }

  /** Mends a player's last bet, where the file rounds it and gives the exact total later. */
  correct(player: Player, error: number): void {
    const last = this.actions.findLast(
      (action) => action.player === player && action.kind !== 'return' && action.amount > 0,
    );
    if (!last) return;
    player.staked += error;
    last.amount += error;
    last.to += error;
  }

  /** The new cards of a street, on the first board. */
  deal(cards: Card[]): void {
    if (cards.length !== (this.board.length === 0 ? 3 : 1) || this.board.length === 5)
      throw new HandFault('impossible-cards');
    this.endStreet();
    this.board.push(...cards);
  }

  /** A player who shows only some cards leaves those that are known as they were. */
  show(player: Player, cards: Card[]): void {
    if (cards.length > player.cards.length) player.cards = cards;
  }

  /** Whoever is still in, with chips behind, must have matched the bet. */
  endStreet(): void {
    for (const player of this.players) {
      const owed = Math.min(this.highestBet - player.bet, player.stack - paidBy(player));
      if (owed > this.slack && player.dealtIn && !player.folded) {
        // Some sites let a missed small blind count towards the call.
        if (owed !== player.dead || this.board.length > 0) throw new HandFault('impossible-bet');
        player.staked += owed;
        player.dead = 0;
      }
      player.bet = 0;
    }
    this.highestBet = 0;
  }

  private addToBet(player: Player, amount: number): void {
    player.bet += amount;
    player.staked += amount;
    this.turn = player.seat;
    this.highestBet = Math.max(this.highestBet, player.bet);
    this.checkStack(player);
  }

  private checkStack(player: Player): void {
    if (paidBy(player) > player.stack + this.slack) throw new HandFault('impossible-bet');
    player.dealtIn = true;
  }

  private move(player: Player, kind: MoveKind, amount: number): void {
    // Betting over two boards at once is a bomb pot, whose luck one board cannot measure.
    this.boardAtLastBet = this.runs > 1 ? 5 : this.board.length;
    this.record(player, kind, amount);
  }

  private record(player: Player, kind: ActionKind, amount: number): void {
    const boardCards = this.board.length;
    this.actions.push({ player, kind, boardCards, amount, to: player.bet, allIn: isAllIn(player) });
  }
}

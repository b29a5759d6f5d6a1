// One hand of a PokerNow log, from its entries in the order of play. A player is written
// "Name @ id" in quotes, and an amount is the player's whole bet on the street, a call's too.
import type { Card } from '../../../cards/card.js';
import type { Hand, Player } from '../hand.js';
import { HandFault } from '../problems.js';
import { Replay } from '../replay.js';
import { cardsIn, centsAt, gameIn } from '../tokens.js';
import { balanceWithWalks } from './walk.js';

export interface LoggedHand {
  /** From "-- starting hand" up to the next, since cards are also shown after a hand's end. */
  entries: string[];
  time: number | undefined;
  /** The game's, for a bomb pot, in which none is posted. */
  bigBlind: number;
  /** The number of the tournament that the log is of. */
  tournament: string | undefined;
}

export interface Seat {
  /** "Name @ id", with its quotes. */
  label: string;
  name: string;
  id: string;
  number: number;
  stack: string;
}

const SUITS: Record<string, string> = { '♣': 'c', '♦': 'd', '♥': 'h', '♠': 's' };
const SEAT = /#(\d+) ("(.{0,80}?) @ ([\w-]+)") \(([\d.,]+)\)(?= \| |$)/g;

export const cardsOf = (text: string): Card[] =>
  cardsIn(text.replace(/[♣♦♥♠]/g, (suit) => SUITS[suit]));

export function seatsOf(entries: string[]): Seat[] {
  const stacks = entries.find((entry) => entry.startsWith('Player stacks:')) ?? '';
  return Array.from(stacks.matchAll(SEAT), ([, number, label, name, id, stack]) => ({
    label,
    name,
    id,
    number: Number(number),
    stack,
  }));
}

type Action = (hand: Replay, player: Player, amount: number) => void;

const postUpTo: Action = (hand, player, total) =>
  hand.postLive(player, Math.max(0, total - player.bet));
const betUpTo: Action = (hand, player, total) => hand.raiseTo(player, total);
/** By the words between a player and an amount. */
const PAYMENTS = new Map<string, Action>([
  ['posts an ante of', (hand, player, amount) => hand.postAnte(player, amount)],
  ['posts a small blind of', (hand, player, amount) => hand.postSmall(player, amount)],
  ['posts a big blind of', (hand, player, amount) => hand.postBig(player, amount)],
  ['posts a missing small blind of', (hand, player, amount) => hand.postDead(player, amount)],
  ['posts a missed big blind of', postUpTo],
  ['posts a straddle of', postUpTo],
  ['posts a bet of', postUpTo],
  ['calls', betUpTo],
  ['bets', betUpTo],
  ['raises to', betUpTo],
]);

function act(hand: Replay, player: Player, words: string): void {
  if (words === 'folds') return hand.fold(player);
  if (words === 'checks') return hand.put(player, 0);
  if (words.startsWith('shows a ')) {
    // Cards may be shown one at a time.
    player.cards = [...new Set([...player.cards, ...cardsOf(words)])];
    return;
  }
  const [, verb, amount, rest] = /^([a-z ]+) ([\d.,]+)(.*)/.exec(words) ?? [];
  if (!verb || verb === 'will be playing on table') return;
  const pay = PAYMENTS.get(verb);
  if (pay) pay(hand, player, centsAt(amount));
  else if (verb === 'collected' && rest.startsWith(' from pot')) player.won += centsAt(amount);
  // A side bet changes a stack and leaves the pot balanced, so it cannot be passed over.
  else throw new HandFault('unreadable');
}

/** A player who logs in gets a new id, even in the middle of a hand. */
function relabel(seats: Seat[], entry: string): void {
  const [, label, before] = /^The player (".*") changed the ID from (\S+)/.exec(entry) ?? [];
  for (const seat of seats) if (seat.id === before) seat.label = label;
}

function openHand({ entries, time, bigBlind, tournament }: LoggedHand): Replay {
  const [, number, id, title] =
    /#(\d+)(?: \(id: (\w+)\))?(.*?)(?:\(dealer|\(dead button|--$)/.exec(entries[0]) ?? [];
  if (!number) throw new HandFault('unreadable');
  const hand = new Replay('pokernow', id ?? number, gameIn(title));
  // Numbers start again in every game.
  if (!id)
    hand.identity += ` ${time} ${entries.find((entry) => entry.startsWith('Player stacks'))}`;
  hand.time = time;
  hand.bigBlind = bigBlind;
  hand.rakeStated = true;
  hand.irregular = !title.includes('No Limit');
  if (tournament) hand.tournament = { id: tournament };
  else hand.doubt('chips-unpriced');
  return hand;
}

/** `hero` is the label of the player whose log it is. */
export function readLoggedHand(logged: LoggedHand, hero: string | undefined): Hand {
  const { entries } = logged;
  const hand = openHand(logged);
  hand.ended = entries.some((entry) => entry.startsWith('-- ending hand'));
  if (!hand.ended) throw new HandFault('cut-off');
  const seats = seatsOf(entries);
  if (seats.length === 0) throw new HandFault('unreadable');
  const players = seats.map(({ label, name, id, number, stack }) => {
    const unique = name !== '' && seats.every((other) => other.name !== name || other.id === id);
    const player = hand.seat(number, unique ? name : `${name} @ ${id}`, centsAt(stack));
    if (entries[0].includes(label)) hand.button = number;
    if (label === hero) hand.hero = player;
    return player;
  });

  for (const entry of entries) {
    const at = seats.findIndex(({ label }) => entry.startsWith(label));
    if (at >= 0) act(hand, players[at], entry.slice(seats[at].label.length).trim());
    else if (entry.includes('" changed the ID from ')) relabel(seats, entry);
    else if (/^(?:Flop|Turn|River) \(/.test(entry)) hand.runs = 2;
    else if (/^(?:Flop|Turn|River):/.test(entry))
      hand.deal(cardsOf(entry.slice(entry.indexOf('['))));
    else if (entry.startsWith('Your hand is') && hand.hero) hand.show(hand.hero, cardsOf(entry));
  }
  // The return of an uncalled bet is left to the balance.
  return balanceWithWalks(hand, 'left-out');
}

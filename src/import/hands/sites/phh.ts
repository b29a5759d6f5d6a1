// The Poker Hand History format. It lists actions but no pots, so the showdown is played out here.
import { handStrengths } from '../../../cards/best-hand.js';
import { checkGame, type GameName } from '../../../cards/game.js';
import { balance, checkCards, closeBetting, potsOf, unmatched } from '../balance.js';
import type { Format } from '../format.js';
import { paidBy, type Hand, type Player } from '../hand.js';
import { HandFault } from '../problems.js';
import { Replay } from '../replay.js';
import { cardsIn, centsOf, currencyIn } from '../tokens.js';

const GAMES = new Map<string, GameName>([
  ['NT', 'holdem'],
  ['FT', 'holdem'],
  ['NS', 'shortdeck'],
  ['PO', 'omaha'],
  ['FO/8', 'omaha-hilo'],
]);

/** A comment, a quoted string, a key with its sign, or a bare value or bracket. */
const TOKEN =
  /#.*|"((?:[^"\\\n]|\\.){0,999})"|'([^'\n]{0,999})'|(\w{1,99})[ \t]{0,40}=|([\w.:+-]+|\])/g;

/** Each key's values as text. The fields that are needed are all flat lists or single values. */
function fieldsOf(text: string): Map<string, string[]> {
  const fields = new Map<string, string[]>();
  let values: string[] = [];
  for (const [, double, single, key, bare] of text.matchAll(TOKEN)) {
    const value = double ?? single ?? bare;
    if (key && fields.has(key)) throw new HandFault('unreadable');
    if (key) fields.set(key, (values = []));
    else if (value !== undefined && bare !== ']') values.push(value);
  }
  return fields;
}

function postForcedBets(hand: Replay, antes: number[], blinds: number[]): void {
  // Heads-up, the lists start from the button, who is the second player.
  const posters = hand.players.length === 2 ? hand.players.toReversed() : hand.players;
  const afford = (player: Player, due = 0): number => Math.min(due, player.stack - paidBy(player));
  posters.forEach((player, at) => hand.postAnte(player, afford(player, antes[at])));
  hand.buttonBlind = !blinds[0] && !blinds[1];
  hand.bigBlind = (hand.buttonBlind ? blinds.at(-1) : blinds[1]) ?? 0;
  posters.forEach((player, at) => {
    const blind = afford(player, blinds[at]);
    if (blind === 0) return;
    if (at === 0) hand.postSmall(player, blind);
    else if (at === 1 || hand.buttonBlind) hand.postBig(player, blind);
    else hand.postLive(player, blind);
  });
}

/** Returns those who mucked at the showdown. */
function play(hand: Replay, actions: string[]): Set<Player> {
  const playerOf = (word = ''): Player => {
    const player = hand.players[Number(word.slice(1)) - 1] as Player | undefined;
    if (!player) throw new HandFault('unreadable');
    return player;
  };
  const mucked = new Set<Player>();
  for (const action of actions) {
    const [actor, verb, first, second] = action.split('#')[0].trim().split(/\s+/);
    if (verb === 'dh') hand.show(playerOf(first), cardsIn(second ?? ''));
    else if (verb === 'db') hand.deal(cardsIn(first ?? ''));
    else if (verb === 'f') hand.fold(playerOf(actor));
    else if (verb === 'cc') hand.call(playerOf(actor));
    else if (verb === 'cbr') hand.raiseTo(playerOf(actor), centsOf(Number(first)));
    else if (verb === 'sm' && first) hand.show(playerOf(actor), cardsIn(first));
    else if (verb === 'sm') mucked.add(playerOf(actor));
    else if (actor) throw new HandFault('unreadable');
  }
  return mucked;
}

/** Odd cents go to the first winner left of the button. */
function share(amount: number, winners: Player[]): void {
  const each = Math.floor(amount / winners.length);
  for (const winner of winners) winner.won += each;
  winners.reduce((a, b) => (a.seat < b.seat ? a : b)).won += amount - each * winners.length;
}

function showDown(hand: Replay, mucked: Set<Player>): void {
  const game = checkGame({ game: hand.game });
  for (const { amount, players } of potsOf(hand)) {
    const shown = players.length === 1 ? players : players.filter((player) => !mucked.has(player));
    if (shown.length === 1) {
      share(amount, shown);
      continue;
    }
    if (shown.length === 0 || hand.board.length < 5 || shown.some(({ cards }) => !cards.length))
      throw new HandFault('cut-off');
    const strengths = shown.map(({ cards }) => handStrengths(game, cards, hand.board));
    const [high, low] = [0, 1].map((half) => {
      const best = Math.max(...strengths.map((strength) => strength[half]));
      return shown.filter((_, at) => strengths[at][half] === best && (half === 0 || best > 0));
    });
    const lowHalf = low.length > 0 ? Math.floor(amount / 2) : 0;
    share(amount - lowHalf, high);
    if (lowHalf > 0) share(lowHalf, low);
  }
}

function read(text: string): Hand {
  const fields = fieldsOf(text);
  const words = (key: string): string[] => fields.get(key) ?? [];
  const amounts = (key: string): number[] =>
    words(key).map((word) => centsOf(Math.abs(Number(word.replaceAll('_', '')))));
  if (!fields.has('variant')) throw new HandFault('not-a-history');
  const game = GAMES.get(words('variant')[0]);
  if (!game) throw new HandFault('other-game');
  if (!fields.has('actions')) throw new HandFault('cut-off');

  const hand = new Replay('phh', words('hand')[0] ?? '', game);
  // Numbers are optional and start again in every event, so a hand is known by all that happened in it.
  hand.identity += ['players', 'starting_stacks', 'actions'].flatMap(words).join();
  const [year, month, day] = ['year', 'month', 'day'].map((key) => Number(words(key)[0]));
  if (year > 0 && year < 10_000)
    hand.time = Date.UTC(year, (month || 1) - 1, day || 1) || undefined;
  hand.currency = currencyIn(words('currency')[0]);
  const seated = amounts('starting_stacks').map((stack, at) =>
    hand.seat(at + 1, words('players')[at] ?? `p${at + 1}`, stack),
  );
  hand.button = seated.length;
  postForcedBets(hand, amounts('antes'), amounts('blinds_or_straddles'));
  const known = words('actions').flatMap((action) => /^d dh p(\d+) [^?]/.exec(action)?.[1] ?? []);
  if (known.length === 1) hand.hero = seated[+known[0] - 1];
  const mucked = play(hand, words('actions'));

  hand.ended = true;
  closeBetting(hand);
  checkCards(hand);
  const [top, excess] = unmatched(hand);
  top.staked -= excess;
  const [finishing, winnings] = [amounts('finishing_stacks'), amounts('winnings')];
  if (finishing.length === seated.length)
    seated.forEach((player, at) => (player.won = finishing[at] - player.stack + paidBy(player)));
  else if (winnings.some((won) => won > 0))
    seated.forEach((player, at) => (player.won = winnings[at] ?? 0));
  else showDown(hand, mucked);
  if (seated.some(({ won }) => won < 0)) throw new HandFault('unbalanced');
  return balance(hand, 'left-out');
}

export const PHH: Format = {
  start:
    /(?:\[\w{1,20}\]\s{1,9})?\b(?:variant|antes|ante_trimming_status|blinds_or_straddles|starting_stacks|actions|players|currency)[ \t]{0,40}=[ \t]{0,40}(?=["'[tf])/,
  continues: (match) => !match.startsWith('['),
  read,
};

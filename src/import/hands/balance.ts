// The end of a replay: every cent that went into the pot must be found coming out of it.
import { cutPots } from '../../odds/pots.js';
import { isAllIn, paidBy, type Hand, type Player } from './hand.js';
import { HandFault } from './problems.js';
import type { Replay } from './replay.js';

/** What a site does with a bet that nobody called, when no line says that it was returned. */
export type Uncalled = 'in-winnings' | 'left-out';

export interface Pot {
  amount: number;
  players: Player[];
}

/** Where the file gives no rake, more than this share of the pot missing is a fault. */
const MOST_RAKE = 0.2;

export const contenders = ({ players }: Hand): Player[] => players.filter(({ folded }) => !folded);

export const potOf = ({ players, drop }: Hand): number =>
  players.reduce((sum, player) => sum + paidBy(player), drop);

/** The main pot, then the side pots, before rake. The last has any blind that was forfeited whole. */
export function potsOf(hand: Hand): Pot[] {
  const { players, drop } = hand;
  const pots = cutPots(
    players.map(({ staked }) => staked),
    contenders(hand).map((player) => players.indexOf(player)),
    players.reduce((sum, { dead }) => sum + dead, drop),
  );
  const forfeited = pots.reduce((rest, { chips }) => rest - chips, potOf(hand));
  return pots.map(({ chips, seats }, at) => ({
    amount: at === pots.length - 1 ? chips + forfeited : chips,
    players: seats.map((seat) => players[seat]),
  }));
}

/** Puts those who were dealt in into preflop order, and finds the blinds. */
function arrange(hand: Replay): void {
  hand.idle = hand.players.filter(({ dealtIn }) => !dealtIn);
  const players = hand.players.filter(({ dealtIn }) => dealtIn);
  if (players.length < 2) throw new HandFault('cancelled');
  const distance = (from: number, { seat }: Player): number =>
    seat > from ? seat - from : seat - from + 1000;

  const origin = hand.small?.seat ?? hand.button;
  let posted = 0;
  for (const [player, amount] of hand.bigBlinds) {
    if (hand.big && distance(origin, hand.big) < distance(origin, player)) continue;
    hand.big = player;
    posted = amount;
  }
  hand.irregular ||= hand.bigBlinds.length !== 1;
  const ante = players.reduce((most, player) => Math.max(most, player.ante), 0);
  const short = (player?: Player, blind = 0): boolean =>
    !player || player.stack <= blind + player.ante;
  hand.bigBlind = short(hand.big, posted)
    ? Math.max(posted, hand.bigBlind || 2 * hand.smallBlind) || ante
    : posted;
  if (hand.bigBlind === 0) throw new HandFault('unreadable');
  if (hand.small && short(hand.small, hand.smallBlind))
    hand.smallBlind = Math.max(hand.smallBlind, Math.floor(hand.bigBlind / 2));

  const last = hand.big?.seat ?? hand.button;
  hand.players = players.sort((a, b) => distance(last, a) - distance(last, b));
}

/** Ends the betting. One player's ante for the whole table is dead. */
export function closeBetting(hand: Replay): void {
  if (hand.closed) return;
  hand.closed = true;
  arrange(hand);
  hand.endStreet();
  const payers = hand.players.filter(({ ante }) => ante > 0);
  if (payers.length !== 1) return;
  payers[0].staked -= payers[0].ante;
  payers[0].dead += payers[0].ante;
}

/** The player who staked most, and how much of that nobody matched. */
export function unmatched({ players }: Hand): [Player, number] {
  let top = players[0];
  let second = 0;
  for (const player of players) if (player.staked > top.staked) top = player;
  for (const player of players) if (player !== top) second = Math.max(second, player.staked);
  return [top, top.staked - second];
}

export function checkCards({ players, board, game }: Hand): void {
  const omaha = game === 'omaha' || game === 'omaha-hilo';
  const lowest = game === 'shortdeck' ? 16 : 0;
  const seen = [...board];
  for (const player of players) {
    if (player.cards.length === 0) continue;
    if (player.cards.length > (omaha ? 6 : 2)) throw new HandFault('other-game');
    seen.push(...player.cards);
    if (player.cards.length < (omaha ? 4 : 2)) player.cards = [];
  }
  if (seen.some((card, at) => card < lowest || seen.indexOf(card) < at))
    throw new HandFault('impossible-cards');
}

function checkMoney(hand: Replay, usual: Uncalled): void {
  const pot = potOf(hand);
  const stated = hand.rakeStated || hand.tournament !== undefined;
  const missing = hand.players.reduce((sum, { won }) => sum - won, pot - hand.rake - hand.fees);
  const [top, excess] = unmatched(hand);
  // Old files have no line for an uncalled bet and leave it out of the total. Exports drop the rake too.
  const totals = [undefined, pot, pot - excess, pot - excess - hand.rake];
  if (!totals.includes(hand.statedPot)) throw new HandFault('unbalanced');

  const leftOver = (reading: Uncalled): number => missing - (reading === 'left-out' ? excess : 0);
  const fits = (reading: Uncalled): boolean => {
    const left = leftOver(reading);
    if (left < 0 || (reading === 'in-winnings' && top.won < excess)) return false;
    if (hand.potsWithheld) return true;
    return stated ? left === 0 : left <= Math.ceil(MOST_RAKE * (pot - excess));
  };
  const reading = [usual, 'in-winnings' as const, 'left-out' as const].find(fits);
  if (reading) {
    if (!stated && !hand.potsWithheld) hand.rake = leftOver(reading);
    top.staked -= excess;
    if (reading === 'in-winnings') top.won -= excess;
    // A blind can be forfeited whole to a shorter all-in, by a player who is away.
  } else if (missing !== 0 || !top.folded) throw new HandFault('unbalanced');
  if (hand.players.some(({ folded, won }) => folded && won > 0)) throw new HandFault('unbalanced');
}

/** The finished hand, or a `HandFault`. */
export function balance(hand: Replay, usual: Uncalled): Hand {
  if (!hand.ended) throw new HandFault('cut-off');
  if (!hand.potsWithheld && hand.players.every(({ won }) => won === 0))
    throw new HandFault('cut-off');
  closeBetting(hand);
  const live = contenders(hand);
  if (live.length > 1 && hand.board.length < 5) throw new HandFault('cut-off');
  checkCards(hand);
  checkMoney(hand, usual);
  return hand;
}

/** Whether the hand was shown down with nobody left to bet against the player. */
export function wentAllIn(hand: Hand, player: Player): boolean {
  if (player.folded) return false;
  const others = contenders(hand).filter((other) => other !== player);
  return others.length > 0 && (isAllIn(player) || others.every(isAllIn));
}

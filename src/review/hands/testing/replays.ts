import { statesOf } from '../hand-states.js';
import type { PlayedHand } from '../played-hand.js';

const cents = (amount: number): number => Math.round(100 * amount);
const total = (amounts: number[]): number => amounts.reduce((sum, each) => sum + cents(each), 0);

/** What is wrong with a hand, when it is replayed: nothing, if all is well. */
export function faultsOf(hand: PlayedHand): string[] {
  const { players, drop, rake, fees } = hand;
  const states = statesOf(hand);
  const [last, result] = states.slice(-2);
  const chips = total([drop, ...players.map(({ stack }) => stack)]);
  const faults = players.flatMap(({ name, stack, net }, at) =>
    cents(result.seats[at].stack) === total([stack, net]) ? [] : name,
  );
  for (const { seats, pot, turn } of states.slice(0, -1)) {
    if (seats.some(({ stack }) => stack < 0)) faults.push('a stack is overdrawn');
    if (total([pot, ...seats.map(({ stack }) => stack)]) !== chips) faults.push('chips are lost');
    if (turn?.move.kind === 'call' && turn.call > turn.move.amount)
      faults.push('a call costs less than its price');
  }
  if (last.isShowdown && total(last.pots.map(({ amount }) => amount)) !== cents(last.pot))
    faults.push('the pots do not add up');
  const left = cents(last.pot) - total([rake, fees, ...players.map(({ won }) => won)]);
  const isWithheld = players.some(({ cashOut }) => cashOut !== 0) || left === cents(last.pot);
  return left === 0 || isWithheld ? faults : [...faults, 'the pot is not paid out'];
}

import type { PlayedHand } from '../played-hand.js';

const cents = (amount: number): number => Math.round(100 * amount);

/** What is wrong with a hand, when its actions are played through: nothing, if all is well. */
export function faultsOf({ players, actions, drop, rake, fees }: PlayedHand): string[] {
  const stacks = players.map(({ stack }) => cents(stack));
  let pot = cents(drop);
  for (const { seat, kind, amount } of actions) {
    const paid = kind === 'return' ? -cents(amount) : cents(amount);
    stacks[seat - 1] -= paid;
    pot += paid;
    if (stacks[seat - 1] < 0) return ['a stack is overdrawn'];
  }
  const faults = players.flatMap(({ name, stack, net, won, cashOut }, at) =>
    stacks[at] + cents(won) + cents(cashOut) === cents(stack) + cents(net) ? [] : name,
  );
  const left = players.reduce((rest, { won }) => rest - cents(won), pot - cents(rake + fees));
  const isWithheld = players.some(({ cashOut }) => cashOut !== 0) || left === pot;
  return left === 0 || isWithheld ? faults : [...faults, 'the pot is not paid out'];
}

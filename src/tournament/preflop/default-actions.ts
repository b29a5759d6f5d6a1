// The choices at a decision, by the rules of the default tree.
import { has, type Action, type Round } from '../solver/round.js';
import { betOf, fromPassive, raiseTo } from './lines.js';
import type { PreflopSizes } from './types.js';

export const USUAL_SIZES: PreflopSizes = {
  open: [2],
  reraise: [3],
  raises: 3,
  commit: 0.4,
  limps: 'small-blind',
  callers: 1,
};

/** Whether an action leaves too little behind to be made any way but all in. */
function commits(round: Round, action: Action, { commit }: PreflopSizes): boolean {
  const { ante } = round.opening;
  return round.stakeAfter(action) - ante >= commit * (round.most - ante);
}

/** Calling with chips behind, by a seat that could also raise. */
function mayFlat(round: Round, sizes: PreflopSizes): boolean {
  const { seat, stakes, entered, raises, callers } = round;
  if (round.shoved && commits(round, 'C', sizes)) return false;
  const fromLast = stakes.length - seat;
  if (raises === 0 && entered === 0 && sizes.limps !== 'all') {
    return sizes.limps === 'small-blind' && fromLast === 2 && !commits(round, 'C', sizes);
  }
  if (fromLast === 1 || has(entered, seat) || (raises === 0 && fromLast === 2)) return true;
  return callers < sizes.callers + Number(raises === 0);
}

function raisesOf(round: Round, sizes: PreflopSizes): Action[] {
  const { raises, callers, leastRaise, opening } = round;
  if (raises >= sizes.raises) return [];
  const bet = betOf(round);
  const amounts =
    raises === 0
      ? sizes.open.map((size) => size + callers)
      : sizes.reraise.map((times) => (times + callers) * bet);
  return amounts
    .map((amount) => raiseTo(Math.max(amount, bet + leastRaise / opening.bigBlind)))
    .filter((raise) => !commits(round, raise, sizes));
}

export function defaultActions(round: Round, sizes: PreflopSizes): Action[] {
  if (!round.canRaise || has(round.acted, round.seat)) return ['F', 'C'];
  const passive: Action[] = !round.facesBet ? ['X'] : mayFlat(round, sizes) ? ['F', 'C'] : ['F'];
  return fromPassive(round, [...passive, ...raisesOf(round, sizes), 'A']);
}

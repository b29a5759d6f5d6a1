// Stacks and the names that go with them.
import { parseQuantity, type Quantity } from '../../base/amounts.js';
import { checkList, checkNumber, checkText } from '../../base/checks.js';
import { splitAmounts } from '../../base/lists.js';
import { inputError as optionError } from '../../base/problems.js';
import { MAX_AMOUNT, MAX_ENTRANTS, MIN_STACK } from '../limits.js';
import { inputError } from '../problems.js';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** At least one stack, and every one with chips in it. */
export function checkStacks(stacks: readonly number[] | undefined, field = 'stacks'): number[] {
  const list = checkList(field, stacks);
  if (list.length === 0) throw optionError('option-missing', { field });
  if (list.length > MAX_ENTRANTS) throw inputError('list-too-long', { field, max: MAX_ENTRANTS });
  const bounds = { min: MIN_STACK, max: MAX_AMOUNT };
  for (let at = 0; at < list.length; at++) {
    const stack = list[at];
    if (typeof stack === 'number' && stack <= 0) {
      throw inputError('stack-without-chips', { field, seat: at + 1, stack });
    }
    checkNumber(field, stack, bounds);
  }
  return list;
}

/** One name for each of `count` stacks. Those left out or empty are A, B, C, or #1, #2 in a field. */
export function checkNames(names: readonly string[] | undefined, count: number): string[] {
  const list = names === undefined ? undefined : checkList('names', names);
  if (list && list.length !== count) {
    throw inputError('names-miscounted', { names: list.length, stacks: count });
  }
  const checked: string[] = [];
  for (let at = 0; at < count; at++) {
    const name = list && checkText('names', list[at]).trim();
    checked.push(name || (count <= LETTERS.length ? LETTERS[at] : `#${at + 1}`));
  }
  return checked;
}

/** Stacks in one unit. Those in big blinds become chips if `bigBlind` is known. */
export function stacksInChips(
  typed: readonly { amount: Quantity; token: string }[],
  bigBlind?: number,
  field = 'stacks',
): number[] {
  const hasChips = typed.some(({ amount }) => !amount.unit);
  return typed.map(({ amount: { value, unit }, token }) => {
    if (unit === '%') throw optionError('unit-unexpected', { field, token, unit });
    if (unit && hasChips && bigBlind === undefined)
      throw inputError('stack-units-mixed', { token });
    return unit ? Number((value * (bigBlind ?? 1)).toPrecision(15)) : value;
  });
}

/** Typed stacks, not yet checked: "5000,3000,2000", "4,2M 850k" or "25bb 10bb". */
export function parseStacks(
  args: readonly string[],
  bigBlind?: number,
  field = 'stacks',
): number[] {
  const typed = splitAmounts(args, field).map((token) => ({
    amount: parseQuantity(token, field),
    token,
  }));
  return stacksInChips(typed, bigBlind, field);
}

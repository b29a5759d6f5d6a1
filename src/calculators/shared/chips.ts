// Amounts of chips beside the stacks, which may be in chips or in big blinds.
import { parseQuantity, readQuantity } from '../../base/amounts.js';
import { splitAmounts, splitPerSeat } from '../../base/lists.js';
import { stacksInChips } from '../../tournament/table/stacks.js';
import type { Arguments } from '../arguments.js';

export const inBigBlinds = (token: string): boolean => readQuantity(token)?.unit === 'bb';

export function itemsOf<Key extends string>(
  args: Arguments<Key>,
  field: Key,
): string[] | undefined {
  const words = args.list(field);
  return words && splitAmounts(words, field);
}

/** Stacks in the unit of `beside`, so that "20bb" is never taken for 20 chips beside "5000". */
export function parseChips(
  items: string[],
  field: string,
  beside: string[],
  bigBlind?: number,
): number[] {
  const typed = [...beside, ...items].map((token) => ({
    amount: parseQuantity(token, field),
    token,
  }));
  return stacksInChips(typed, bigBlind, field).slice(beside.length);
}

/** The first typed stack, which shows the unit of them all. Stacks from a file are chips. */
export const firstStack = (args: Arguments<'stacks'>): string[] =>
  itemsOf(args, 'stacks')?.slice(0, 1) ?? ['1'];

/** One amount for every seat, or one for each. */
export function readPerSeat<Key extends string>(
  args: Arguments<Key>,
  field: Key,
  seats: number,
  parse: (items: string[]) => number[],
): number | number[] | undefined {
  const words = args.list(field);
  if (!words) return undefined;
  const { items, warnings } = splitPerSeat(words, field, seats);
  args.warnings.push(...warnings);
  const amounts = parse(items);
  return amounts.length === 1 ? amounts[0] : amounts;
}

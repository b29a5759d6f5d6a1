// The decision in view and the locked ranges, as inputs. Seats count from 1.
import type { PushFoldDecision, PushFoldResult } from '../../../src/tournament/pushfold/types.js';
import type { Inputs } from '../../app/address.js';
import { linesOf } from '../../page/inputs.js';
import { askTable, playersOf, seatNumber, seatToken } from '../../tournament/table.js';

const MOST_FACED = 2;

/** A seat that the table no longer has gives way, since it only chooses what is shown. */
export function chosenSeats(inputs: Inputs, count: number): { seat?: number; facing: number[] } {
  const upTo = (last: number, text?: string): number[] =>
    linesOf(text)
      .map((token) => Number(seatNumber(token, count)))
      .filter((seat) => Number.isInteger(seat) && seat >= 1 && seat <= last);
  const seat = upTo(count, inputs.seat).at(0);
  const faced = [...new Set(upTo((seat ?? 0) - 1, inputs.facing))];
  return { seat, facing: faced.sort((a, b) => a - b).slice(0, MOST_FACED) };
}

/** The decision that the inputs choose, or the first that agrees with what they do say. */
export function chosenDecision(
  result: PushFoldResult,
  inputs: Inputs,
): PushFoldDecision | undefined {
  const { seat, facing } = chosenSeats(inputs, result.players.length);
  return result.decisions.find(
    (each) =>
      each.seat === (seat ?? each.seat) &&
      (facing.length === 0 || each.facing.join() === facing.join()),
  );
}

export function choosing(seat: number, facing: number[], count: number): Inputs {
  return {
    seat: seatToken(seat, count),
    facing: facing.map((other) => seatToken(other, count)).join('\n'),
  };
}

/** A line of the input, such as "bb/sb=TT+": the seat and those that it faces, and the range. */
export interface Lock {
  seats: string[];
  range: string;
}

export function locksOf({ locks }: Inputs): Lock[] {
  return linesOf(locks).flatMap((line) => {
    const [seats, ...range] = line.split('=');
    return line ? [{ seats: seats.split('/'), range: range.join('=') }] : [];
  });
}

export const formatLocks = (locks: Lock[]): string =>
  locks.map(({ seats, range }) => `${seats.join('/')}=${range}`).join('\n');

export function ask(inputs: Inputs): Inputs {
  const count = playersOf(inputs).stacks.length;
  const { seat, facing } = chosenSeats(inputs, count);
  const locks = locksOf(inputs).map(({ seats, range }) => ({
    seats: seats.map((token) => seatNumber(token, count)),
    range,
  }));
  return {
    ...askTable(inputs, true),
    hero: seat?.toString(),
    villain: facing.join('\n'),
    locks: formatLocks(locks),
  };
}

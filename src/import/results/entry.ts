// A line of a player's record: a result, or a transfer of money that was not played for.
import type { PlayKind } from './cells.js';

export interface Description {
  venue?: string;
  game?: string;
  notes?: string;
  /** What tells an entry of Ficha's own log from every other. */
  id?: string;
}

export interface Play extends Description {
  kind: PlayKind;
  /** Milliseconds from 1970, on the file's clock. */
  time?: number;
  currency?: string;
  net: number;
  /** The first buy-in, with a tournament's fee. */
  buyIn?: number;
  /** All that was paid in, rebuys included. */
  cost?: number;
  bigBlind?: number;
  /** The currency that the blinds are marked in, which may not be the profit's. */
  blindsCurrency?: string;
  /** The blinds as they were written. */
  stakes?: string;
  hands?: number;
  hours?: number;
}

/** Whether each kind of transfer adds to the bankroll or takes from it. */
export const TRANSFER_SIGNS = { deposit: 1, withdrawal: -1, bonus: 1, expense: -1 };
export type TransferKind = keyof typeof TRANSFER_SIGNS;

export interface Transfer extends Omit<Description, 'game'> {
  kind: TransferKind;
  time?: number;
  currency?: string;
  /** What it does to the bankroll, so a withdrawal's is negative. */
  net: number;
}

export type Entry = Play | Transfer;

export const ENTRY_ID = /^[a-z][\da-z]{11}$/;

export const isTransferKind = (kind: string): kind is TransferKind =>
  Object.hasOwn(TRANSFER_SIGNS, kind);
export const isTransfer = (entry: Entry): entry is Transfer => isTransferKind(entry.kind);
export const isPlay = (entry: Entry): entry is Play => !isTransfer(entry);

/**
 * Oldest first. An undated row stays after the one above it, and ties keep their table's
 * direction, which unless `mayRunBackwards` is forwards.
 */
export function inOrder<Item extends { time?: number }>(
  tables: Item[][],
  mayRunBackwards = true,
): Item[] {
  const items = ([] as Item[]).concat(...tables);
  const times = new Float64Array(items.length);
  const order = new Uint32Array(items.length);
  let start = 0;
  for (const table of tables) {
    const first = table.find(({ time }) => time !== undefined)?.time ?? 0;
    let last = first;
    table.forEach(({ time }, at) => {
      times[start + at] = last = time ?? last;
      order[start + at] = start + at;
    });
    if (mayRunBackwards && last < first) order.subarray(start, start + table.length).reverse();
    start += table.length;
  }
  return Array.from(order)
    .sort((a, b) => times[a] - times[b])
    .map((at) => items[at]);
}

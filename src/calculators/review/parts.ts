// What the sections of a hand review share.
import type { GameName } from '../../cards/game.js';
import type { Locale } from '../../i18n/locale.js';
import type { Table } from '../../report/report.js';
import type { ListedHand } from '../../review/hands/listed.js';

export const GAME_TITLES: Record<GameName, string> = {
  holdem: "Hold'em",
  omaha: 'Omaha',
  'omaha-hilo': 'Omaha hi-lo',
  shortdeck: 'Short deck',
};

const SHORT_LIST = 10;

export const handCount = (count: number, { counted }: Locale): string =>
  counted(count, 'hand', 'mão');

/** A hand's number. Formats that give none are known by their place in a file. */
export const handLabel = ({ id, file, line }: ListedHand): string =>
  id || `${file.split(/[\\/]/).at(-1)}:${line}`;

/** A table of the first few items, or of all, with a word on how to see the rest. */
export function listing<Item>(
  table: Omit<Table, 'rows'>,
  items: Item[],
  rowOf: (item: Item) => string[],
  all: boolean,
  { say, number, field }: Locale,
): (Table | string)[] {
  if (items.length === 0) return [];
  const shown = all ? items : items.slice(0, SHORT_LIST);
  const more = number(items.length - shown.length);
  return [
    { ...table, rows: shown.map(rowOf) },
    ...(shown.length < items.length
      ? [say(`${field('all')} lists the other ${more}.`, `${field('all')} lista mais ${more}.`)]
      : []),
  ];
}

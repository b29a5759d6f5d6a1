// What the sections of a hand review share.
import type { GameName } from '../../cards/game.js';
import type { Site } from '../../import/hands/hand.js';
import type { SkipReason } from '../../import/hands/problems.js';
import type { ListedHand } from '../../review/hands/listed.js';
import type { Locale, Phrase } from '../locale.js';
import type { Table } from '../report.js';

export const SITE_NAMES: Record<Site, string> = {
  pokerstars: 'PokerStars',
  ggpoker: 'GGPoker',
  '888poker': '888poker',
  partypoker: 'partypoker',
  winamax: 'Winamax',
  wpn: 'WPN',
  coinpoker: 'CoinPoker',
  pppoker: 'PPPoker',
  pokerbros: 'PokerBros',
  pokernow: 'PokerNow',
  bovada: 'Bovada/Ignition/Bodog',
  ipoker: 'iPoker',
  phh: 'PHH',
  ohh: 'Open Hand History',
};

export const GAME_TITLES: Record<GameName, string> = {
  holdem: "Hold'em",
  omaha: 'Omaha',
  'omaha-hilo': 'Omaha hi-lo',
  shortdeck: 'Short deck',
};

export const SKIP_REASONS: Record<SkipReason, Phrase> = {
  unbalanced: ['the money does not add up', 'os valores não fecham'],
  'cut-off': ['the hand is cut off', 'a mão está incompleta'],
  cancelled: ['the hand was cancelled', 'a mão foi cancelada'],
  'other-game': ["not Hold'em, short deck or Omaha", "não é Hold'em, short deck nem Omaha"],
  'impossible-bet': ['a bet is impossible or missing', 'uma aposta é impossível ou está faltando'],
  'impossible-cards': ['a card is repeated or missing', 'uma carta está repetida ou faltando'],
  unreadable: ['a line cannot be read', 'uma linha está ilegível'],
  'no-header': [
    'its first line is missing, or from another site or language',
    'a primeira linha falta, ou é de outro site ou idioma',
  ],
  'too-long': ['far too long for a hand', 'longo demais para uma mão'],
  'not-a-history': ['no hand history in this file', 'não há histórico de mãos neste arquivo'],
  'zip-unreadable': [
    'a damaged, locked or deeply nested zip: unpack it first',
    'zip danificado, com senha ou aninhado demais: extraia antes',
  ],
};

const SHORT_LIST = 10;

export function handCount(count: number, { say, number }: Locale): string {
  return `${number(count)} ${say('hand', 'mão')}${count === 1 ? '' : 's'}`;
}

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

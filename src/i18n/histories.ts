// What sites are called, and why a hand is skipped.
import type { Site } from '../import/hands/hand.js';
import type { SkipReason } from '../import/hands/problems.js';
import type { Phrase } from './locale.js';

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

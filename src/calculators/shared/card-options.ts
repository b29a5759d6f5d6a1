// The flags that the card commands share.
import { parseAmount } from '../../base/amounts.js';
import { GAME_CHOICES } from '../../cards/game.js';
import { STREETS } from '../../odds/outs-count.js';
import { asText, oneOf, parsedFlag, switchFlag, type OptionTable } from '../option.js';

export const GAME_OPTIONS = {
  game: parsedFlag('GAME', oneOf(GAME_CHOICES), [
    'holdem (default), shortdeck, omaha or plo, plo5, plo6, omaha-hilo or plo8, plo5-hilo, plo6-hilo',
    'holdem (padrão), shortdeck, omaha ou plo, plo5, plo6, omaha-hilo ou plo8, plo5-hilo, plo6-hilo',
  ]),
  tripsBeatStraight: switchFlag([
    'short deck: trips beat a straight',
    'short deck: trinca ganha de sequência',
  ]),
} satisfies OptionTable;

export const BOARD_OPTIONS = {
  board: {
    value: 'CARDS',
    parse: asText,
    cards: true,
    help: ['the flop, turn and river so far', 'flop, turn e river até aqui'],
  },
} satisfies OptionTable;

export const SPOT_OPTIONS = {
  ...BOARD_OPTIONS,
  dead: {
    value: 'CARDS',
    parse: asText,
    cards: true,
    help: ['cards known to be out of play', 'cartas que se sabe estarem fora do jogo'],
  },
  ...GAME_OPTIONS,
} satisfies OptionTable;

export const DRAW_OPTIONS = {
  street: parsedFlag('STREET', oneOf(STREETS), [
    'with a count of outs: flop (default) or turn',
    'com um número de outs: flop (padrão) ou turn',
  ]),
  unseen: parsedFlag('N', parseAmount, [
    'with a count of outs: cards not yet seen',
    'com um número de outs: cartas ainda não vistas',
  ]),
} satisfies OptionTable;

// The flags that the card commands share.
import { parseAmount } from '../../base/amounts.js';
import { GAME_NAMES } from '../../cards/game.js';
import { STREETS } from '../../odds/outs-count.js';
import { asText, oneOf, parsedFlag, switchFlag, type OptionTable } from '../option.js';

export const GAME_OPTIONS = {
  game: parsedFlag('GAME', oneOf(GAME_NAMES), [
    'holdem (default), omaha, omaha-hilo or shortdeck',
    'holdem (padrão), omaha, omaha-hilo ou shortdeck',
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

// The flags that the card commands share.
import type { GameName } from '../../cards/game.js';
import type { SpotOptions } from '../../odds/spot.js';
import type { Arguments, Flags } from '../arguments.js';

export const GAME_FLAGS: Flags = {
  game: {
    value: 'GAME',
    help: [
      'holdem (default), omaha, omaha-hilo or shortdeck',
      'holdem (padrão), omaha, omaha-hilo ou shortdeck',
    ],
  },
  tripsBeatStraight: {
    help: ['short deck: trips beat a straight', 'short deck: trinca ganha de sequência'],
  },
};

export const BOARD_FLAG: Flags = {
  board: {
    value: 'CARDS',
    cards: true,
    help: ['the flop, turn and river so far', 'flop, turn e river até aqui'],
  },
};

export const SPOT_FLAGS: Flags = {
  ...BOARD_FLAG,
  dead: {
    value: 'CARDS',
    cards: true,
    help: ['cards known to be out of play', 'cartas que se sabe estarem fora do jogo'],
  },
  ...GAME_FLAGS,
};

export function readSpot(args: Arguments): SpotOptions {
  return {
    board: args.text('board'),
    dead: args.text('dead'),
    game: args.text('game') as GameName | undefined,
    tripsBeatStraight: args.has('tripsBeatStraight') || undefined,
  };
}

export const DRAW_FLAGS: Flags = {
  street: {
    value: 'STREET',
    help: [
      'with a count of outs: flop (default) or turn',
      'com um número de outs: flop (padrão) ou turn',
    ],
  },
  unseen: {
    value: 'N',
    help: [
      'with a count of outs: cards not yet seen',
      'com um número de outs: cartas ainda não vistas',
    ],
  },
};

import type { Menu } from '../command.js';

export const money: Menu = {
  title: ['Money', 'Dinheiro'],
  commands: {
    'bankroll cash': {
      summary: ['the bankroll that a cash game needs', 'a banca que um cash game exige'],
      load: () => import('../bankroll-cash.js'),
    },
    'bankroll tournament': {
      summary: ['the bankroll that a tournament needs', 'a banca que um torneio exige'],
      load: () => import('../bankroll-tournament.js'),
    },
    'bankroll ladder': {
      summary: ['when to move up and down in stakes', 'quando subir e descer de limite'],
      load: () => import('../bankroll-ladder.js'),
    },
    'bankroll mix': {
      summary: ['one bankroll for several stakes', 'uma banca para vários limites'],
      load: () => import('../bankroll-mix.js'),
    },
    'variance cash': {
      summary: ['the swings of a stretch of cash play', 'as oscilações de um período de cash'],
      load: () => import('../variance-cash.js'),
    },
    'variance tournament': {
      summary: ['the swings of a run of tournaments', 'as oscilações de uma série de torneios'],
      load: () => import('../variance-tournament.js'),
    },
  },
};

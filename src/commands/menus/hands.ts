import type { Menu } from '../command.js';

export const hands: Menu = {
  title: ['Hands', 'Mãos'],
  commands: {
    equity: {
      summary: [
        'how much of the pot each hand or range wins',
        'quanto do pote cada mão ou range ganha',
      ],
      load: () => import('../equity.js'),
    },
    outs: {
      summary: ['the chance of hitting a draw', 'a chance de acertar um draw'],
      load: () => import('../outs.js'),
    },
    'pot-odds': {
      summary: ['the equity that a call needs', 'a equity de que um call precisa'],
      load: () => import('../pot-odds.js'),
    },
    rank: {
      summary: ['the best five cards, and their name', 'as cinco melhores cartas e o nome do jogo'],
      load: () => import('../rank.js'),
    },
    range: {
      summary: [
        'what is in a range, and how it hits a board',
        'o que há em um range e como ele acerta a mesa',
      ],
      load: () => import('../range.js'),
    },
    tables: {
      summary: ['the tables to memorise', 'as tabelas para decorar'],
      load: () => import('../tables.js'),
    },
  },
};

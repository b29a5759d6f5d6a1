import type { Menu } from '../command.js';

export const records: Menu = {
  title: ['Your own play', 'Seu próprio jogo'],
  commands: {
    results: {
      summary: [
        'win rate, ROI and bankroll from a file of your results',
        'win rate, ROI e banca a partir da sua planilha de resultados',
      ],
      load: () => import('../results.js'),
    },
    review: {
      summary: [
        'win rate, luck and mistakes from your hand histories',
        'win rate, sorte e erros a partir dos seus históricos de mãos',
      ],
      load: () => import('../review.js'),
    },
  },
};

import type { Menu } from '../command.js';

export const tournaments: Menu = {
  title: ['Tournaments', 'Torneios'],
  commands: {
    icm: {
      summary: ['what each stack is worth in prize money', 'quanto cada stack vale em prêmios'],
      load: () => import('../icm.js'),
    },
    deal: {
      summary: [
        'ways to share the prizes that are left',
        'formas de dividir os prêmios que restam',
      ],
      load: () => import('../deal.js'),
    },
    prizes: {
      summary: [
        'read a table of prizes, or make a typical one',
        'lê uma tabela de prêmios, ou gera uma típica',
      ],
      load: () => import('../prizes.js'),
    },
  },
};

import type { Menu } from '../command.js';

export const decisions: Menu = {
  title: ['All-in decisions', 'Decisões de all-in'],
  commands: {
    call: {
      summary: ['call or fold against an all-in', 'call ou fold diante de um all-in'],
      load: () => import('../call.js'),
    },
    pushfold: {
      summary: [
        'the hands to push and call with, at any table',
        'as mãos para dar push e pagar, em qualquer mesa',
      ],
      load: () => import('../pushfold.js'),
    },
    'pushfold chart': {
      summary: [
        'heads-up push/fold at every stack depth',
        'push/fold heads-up para cada tamanho de stack',
      ],
      load: () => import('../pushfold-chart.js'),
    },
    bubble: {
      summary: [
        'bubble factors: who can put pressure on whom',
        'bubble factors: quem pode pressionar quem',
      ],
      load: () => import('../bubble.js'),
    },
  },
};

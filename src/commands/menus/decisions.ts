import type { Menu } from '../command.js';

export const decisions: Menu = {
  title: ['All-in decisions', 'Decisões de all-in'],
  commands: {
    call: {
      summary: ['call or fold against an all-in', 'call ou fold diante de um all-in'],
      load: () => import('../call.js'),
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

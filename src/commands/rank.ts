import { rankHand } from '../cards/rank.js';
import { rankReport } from '../i18n/reports/rank.js';
import { BOARD_FLAG, GAME_FLAGS, readSpot } from './flags/card.js';
import type { Command } from './command.js';

export const command: Command = {
  usage: ['CARDS [options]', 'CARTAS [opções]'],
  about: [
    'Finds the best five of five to seven cards, and names the hand. In Omaha, give the hole cards and --board.',
    'Encontra as cinco melhores entre cinco a sete cartas e dá nome ao jogo. No Omaha, informe as cartas da mão e --board.',
  ],
  words: Infinity,
  flags: { ...BOARD_FLAG, ...GAME_FLAGS },
  fieldNames: { cards: ['Cards', 'Cartas'] },
  examples: [
    'rank Kh Kd Kc 7s 7d 2c 3h',
    'rank AhKh --board QhJh10h',
    'rank As2sKdKh --board 3s4s8dKcQs --game omaha-hilo',
  ],
  run(args) {
    const result = rankHand({ cards: args.words.join(' '), ...readSpot(args) });
    return { result, report: (locale) => rankReport(result, locale) };
  },
};

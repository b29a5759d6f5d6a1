import type { RankOptions } from '../../cards/rank.js';
import type { ArgumentsOf } from '../arguments.js';
import type { Help } from '../calculator.js';
import type { OptionTable } from '../option.js';
import { BOARD_OPTIONS, GAME_OPTIONS } from '../shared/card-options.js';

export const HELP: Help = {
  usage: ['CARDS [options]', 'CARTAS [opções]'],
  about: [
    'Finds the best five of five to seven cards, and names the hand. In Omaha, give the hole cards and --board.',
    'Encontra as cinco melhores entre cinco a sete cartas e dá nome ao jogo. No Omaha, informe as cartas da mão e --board.',
  ],
  examples: [
    'rank Kh Kd Kc 7s 7d 2c 3h',
    'rank AhKh --board QhJh10h',
    'rank As2sKdKh --board 3s4s8dKcQs --game omaha-hilo',
  ],
};

export const OPTIONS = {
  cards: { label: ['Cards', 'Cartas'], words: Infinity },
  ...BOARD_OPTIONS,
  ...GAME_OPTIONS,
} satisfies OptionTable;

export const read = (args: ArgumentsOf<typeof OPTIONS>): RankOptions => ({
  ...args.values(OPTIONS),
  cards: args.text('cards') ?? '',
});

export { rankHand as run } from '../../cards/rank.js';
export { rankReport as report } from './report.js';

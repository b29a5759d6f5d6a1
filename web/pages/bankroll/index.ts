import type { Calculator } from '../../page/types.js';
import { cash, tournament } from './one-stake.js';
import { ladder, mix } from './stakes.js';

export const calculator: Calculator = {
  about: ['How much money does my game need?', 'De quanto dinheiro meu jogo precisa?'],
  modes: [cash, tournament, ladder, mix],
};

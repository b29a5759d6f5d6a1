import type { CalculatorPage } from '../../page/types.js';
import { cash, tournament } from './one-stake.js';
import { ladder, mix } from './stakes.js';

export const calculator: CalculatorPage = {
  about: ['How much money does my game need?', 'De quanto dinheiro meu jogo precisa?'],
  modes: [cash, tournament, ladder, mix],
};

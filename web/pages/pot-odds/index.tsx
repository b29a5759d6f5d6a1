import type { Mode } from '../../app/arrival.js';
import { BET_INPUTS, BetPage } from './BetPage.js';
import { CallPage } from './CallPage.js';
import { INPUTS } from './model.js';
import './pot-odds.css';

export const modes: Mode[] = [
  {
    label: ['I face a bet', 'Vou pagar'],
    calculator: 'pot-odds',
    inputs: INPUTS,
    Page: CallPage,
  },
  {
    id: 'bet',
    label: ['I bet', 'Vou apostar'],
    calculator: 'bet',
    inputs: BET_INPUTS,
    Page: BetPage,
  },
];

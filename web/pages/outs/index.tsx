import type { Mode } from '../../app/arrival.js';
import { CARD_INPUTS, FromCards } from './FromCards.js';
import { COUNT_INPUTS, FromCount } from './FromCount.js';
import './outs.css';

export const modes: Mode[] = [
  {
    id: 'cards',
    label: ['From my cards', 'Pelas cartas'],
    calculator: 'outs',
    inputs: CARD_INPUTS,
    Page: FromCards,
  },
  {
    id: 'count',
    label: ['I know my outs', 'Sei meus outs'],
    calculator: 'outs',
    inputs: COUNT_INPUTS,
    Page: FromCount,
  },
];

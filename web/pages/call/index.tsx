import type { Mode } from '../../app/arrival.js';
import { BUBBLE_INPUTS, CALL_CARDS_INPUTS, CALL_CHANCES_INPUTS } from '../../tournament/inputs.js';
import { BubblePage } from './BubblePage.js';
import { CallPage } from './CallPage.js';

export const modes: Mode[] = [
  {
    id: 'cards',
    label: ['Cards', 'Cartas'],
    calculator: 'call',
    inputs: CALL_CARDS_INPUTS,
    Page: () => <CallPage by="cards" />,
  },
  {
    id: 'chances',
    label: ['Chances', 'Chances'],
    calculator: 'call',
    inputs: CALL_CHANCES_INPUTS,
    Page: () => <CallPage by="chances" />,
  },
  {
    id: 'bubble',
    label: ['Bubble factors', 'Bubble factors'],
    calculator: 'bubble',
    inputs: BUBBLE_INPUTS,
    Page: BubblePage,
  },
];

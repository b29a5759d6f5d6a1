import type { Mode } from '../../app/arrival.js';
import { PUSH_FOLD_INPUTS } from '../../tournament/inputs.js';
import { ChartPage } from './ChartPage.js';
import { SpotPage } from './SpotPage.js';

export const modes: Mode[] = [
  {
    id: 'table',
    label: ['Your table', 'Sua mesa'],
    calculator: 'pushfold',
    inputs: PUSH_FOLD_INPUTS,
    Page: SpotPage,
  },
  {
    id: 'chart',
    label: ['Heads-up chart', 'Tabela de heads-up'],
    calculator: 'pushfold chart',
    inputs: ['blinds', 'ante', 'bbAnte', 'upTo'],
    Page: ChartPage,
  },
];

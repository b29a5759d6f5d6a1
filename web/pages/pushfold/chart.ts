import { read, report } from '../../../src/calculators/pushfold/chart.js';
import type { PushFoldChart } from '../../../src/tournament/pushfold/chart.js';
import { amount, same } from '../../controls/fields.js';
import { mode } from '../../page/mode.js';
import { ANTE_FIELDS, BLINDS_FIELD, BUBBLE_BLINDS } from '../../tournament/hand-fields.js';

/** The depth that the report's sentence is about. */
const toldDepth = ({ depths }: PushFoldChart): PushFoldChart['depths'][0] =>
  depths.findLast(({ stack }) => stack <= 10) ?? depths[0];

export const chart = mode({
  id: 'chart',
  label: ['Heads-up chart', 'Tabela de heads-up'],
  calculator: 'pushfold chart',
  read,
  report,

  example: { blinds: BUBBLE_BLINDS },
  fields: [
    BLINDS_FIELD,
    ...ANTE_FIELDS,
    amount('upTo', ['Deepest stack', 'Maior stack'], { unit: 'bb', placeholder: same('20') }),
  ],
  headline({ result, locale: { say, percent, brief } }) {
    const { push, stack } = toldDepth(result);
    return {
      figure: percent(push, 1),
      caption: say(`push at ${brief(stack)} bb`, `dão push com ${brief(stack)} bb`),
    };
  },
  working: ({ result, locale: { say, number } }) => ({
    formulas: [
      say(
        'gain of a push = chance of a fold × the pot + chance of a call × result of the showdown',
        'ganho do push = chance de fold × o pote + chance de call × resultado do showdown',
      ),
      `${say('exploitability at any depth', 'explorabilidade em qualquer stack')} ≤ ${number(Math.ceil(result.exploitability * 1e4) / 1e4, 4)} bb`,
    ],
    notes: [
      say(
        'The game is solved at every tenth of a big blind. Read the chart with the shorter of the two stacks, from before the blinds.',
        'O jogo é resolvido a cada décimo de big blind. Leia a tabela com o menor dos dois stacks, de antes dos blinds.',
      ),
    ],
  }),
  manual: 'pushfold',
});

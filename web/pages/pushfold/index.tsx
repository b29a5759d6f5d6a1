import { read, readView, report } from '../../../src/calculators/pushfold/index.js';
import { showExploitability } from '../../../src/calculators/pushfold/report.js';
import { decimalsFor } from '../../../src/calculators/shared/table-report.js';
import type { PushFoldResult } from '../../../src/tournament/pushfold/types.js';
import { amount, toggle } from '../../controls/fields.js';
import { mode } from '../../page/mode.js';
import type { CalculatorPage, View, Working } from '../../page/types.js';
import {
  ANTE_FIELDS,
  ANTE_FIRST_FIELD,
  BLINDS_FIELD,
  BOUNTY_FIELDS,
  BUBBLE_BLINDS,
  BUBBLE_TABLE,
  FGS_FIELD,
  OTHER_TABLES_FIELDS,
  SEATS_FIELD,
} from '../../tournament/hand-fields.js';
import { PRIZE_FIELDS } from '../../tournament/prize-fields.js';
import { SHARES } from '../../tournament/table.js';
import { chart } from './chart.js';
import { links } from './links.js';
import { LocksControl } from './LocksControl.js';
import { copied, Picture } from './Picture.js';
import { ask, chosenDecision } from './spot.js';

const COMBOS = 1326;

function working({ result, inputs, locale }: View<PushFoldResult>): Working {
  const { say, brief, number, signed, percent } = locale;
  const decision = chosenDecision(result, inputs);
  const formulas = [
    say(
      'gain of a hand = value of going all in − value of folding',
      'ganho de uma mão = valor do all-in − valor do fold',
    ),
  ];
  if (decision) {
    const ranked = Object.entries(decision.hands).sort(([, a], [, b]) => b.gain - a.gain);
    const edge = ranked.findLastIndex(([, { gain }]) => gain > 0);
    const [decimals, unit] =
      result.unit === 'bb' ? [3, ' bb'] : [decimalsFor(Math.abs(ranked[0][1].gain)), ''];
    const telling = ranked.filter((_, at) => at === 0 || at === edge || at === edge + 1);
    formulas.push(
      telling.map(([hand, { gain }]) => `${hand}: ${signed(gain, decimals)}${unit}`).join('; '),
      `${brief(decision.share * COMBOS, 1)} / ${number(COMBOS)} combos = ${percent(decision.share, 1)}`,
    );
  }
  const [iterations, gain] = [number(result.iterations), showExploitability(result, locale)];
  return {
    formulas,
    notes: [
      say(
        `Every seat's ranges are adjusted to the others' until none gains by changing. Iterations: ${iterations}. The most that a seat could still gain, its exploitability, is ${gain}.`,
        `Os ranges de cada assento se ajustam aos dos outros até ninguém ganhar mudando. Iterações: ${iterations}. O máximo que um assento ainda ganharia, a explorabilidade, é ${gain}.`,
      ),
      say(
        'These ranges assume that the others play theirs. If you know that someone does not, lock what they play.',
        'Estes ranges supõem que os outros jogam os deles. Se você sabe que alguém não joga, trave o que ele joga.',
      ),
      say(
        'Those who folded held weak cards, which leaves more strong ones. That is counted here and not in Call or fold, so the two can differ on the closest hands.',
        'Quem deu fold tinha cartas fracas, e sobram mais cartas fortes. Isso conta aqui e não em Call ou fold, então os dois podem divergir nas mãos mais apertadas.',
      ),
    ],
  };
}

const table = mode({
  id: 'table',
  label: ['Your table', 'Sua mesa'],
  calculator: 'pushfold',
  read,
  report,
  readView,

  example: { ...BUBBLE_TABLE, blinds: BUBBLE_BLINDS },
  fields: [
    {
      name: 'locks',
      label: ['Locked ranges', 'Ranges travados'],
      hint: [
        'Type what they really play. The rest is solved against it.',
        'Digite o que ele joga de fato. O resto é resolvido contra isso.',
      ],
      Control: LocksControl,
      // These are chosen beside the grid.
      also: {
        seat: ['Seat', 'Assento'],
        facing: ['Who has pushed', 'Quem deu push'],
        gains: ["Show each hand's gain", 'Mostrar o ganho de cada mão'],
      },
    },
    SEATS_FIELD,
    BLINDS_FIELD,
    ...ANTE_FIELDS,
    toggle('chips', ['Play for chips, with no prizes', 'Jogar por fichas, sem prêmios']),
    ...PRIZE_FIELDS.filter(({ name }) => name !== 'currency'),
    FGS_FIELD,
    ...OTHER_TABLES_FIELDS,
    ...BOUNTY_FIELDS,
    ANTE_FIRST_FIELD,
    amount('iterations', ['Most iterations', 'Máximo de iterações'], {
      folded: true,
      placeholder: ['2,000', '2.000'],
    }),
  ],
  ask,
  interim: (rough) => ({
    ...rough,
    warnings: rough.warnings.filter(({ code }) => code !== 'not-converged'),
  }),
  headline({ result, inputs, locale: { say, percent } }) {
    const decision = chosenDecision(result, inputs);
    if (!decision) return { figure: '–', caption: '' };
    const action =
      decision.facing.length === 0
        ? say('of hands push', 'das mãos dão push')
        : say('of hands call', 'das mãos pagam');
    return {
      figure: percent(decision.share, 1),
      caption: result.converged ? action : `${action}, ${say('so far', 'por ora')}`,
    };
  },
  Picture,
  blocks: () => [],
  copied,
  working,
  links,
  manual: 'pushfold',
});

export const calculator: CalculatorPage = {
  about: ['With short stacks, which hands go all in?', 'Com stacks curtos, quais mãos vão all-in?'],
  modes: [table, chart],
  shares: SHARES,
};

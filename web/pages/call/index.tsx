import { read, report } from '../../../src/calculators/call/index.js';
import type { Inputs } from '../../app/address.js';
import { cards } from '../../controls/card-fields.js';
import { amount, folded, percentage, same, text } from '../../controls/fields.js';
import { linesOf } from '../../page/inputs.js';
import { mode } from '../../page/mode.js';
import type { CalculatorPage, Field } from '../../page/types.js';
import {
  ANTE_FIELDS,
  ANTE_FIRST_FIELD,
  BLINDS_FIELD,
  BOUNTY_FIELDS,
  BUBBLE_BLINDS,
  BUBBLE_TABLE,
  OTHER_TABLES_FIELDS,
  SEATS_FIELD,
} from '../../tournament/hand-fields.js';
import { PRIZE_FIELDS } from '../../tournament/prize-fields.js';
import { askTable, playersOf, seatNumber, SHARES } from '../../tournament/table.js';
import { bubble } from './bubble.js';
import { RangesControl, SeatsControl } from './controls.js';
import { blocks, headline, Picture, working } from './verdict.js';

const SPOT: Inputs = { ...BUBBLE_TABLE, blinds: BUBBLE_BLINDS, hero: 'bb', villain: 'sb' };

const multiway = ({ villain }: Inputs): boolean => linesOf(villain).length > 1;

const spotFields = (...chances: Field[]): Field[] => [
  ...chances,
  {
    name: 'hero',
    label: ['Your seat', 'Seu assento'],
    also: { villain: ['Who is all in', 'Quem está all-in'] },
    Control: SeatsControl,
  },
  SEATS_FIELD,
  { ...BLINDS_FIELD, replaces: ['posted'] },
  ...ANTE_FIELDS,
  ...PRIZE_FIELDS,
  ...OTHER_TABLES_FIELDS,
  ...BOUNTY_FIELDS,
  text('posted', ['Chips already bet', 'Fichas já apostadas'], {
    folded: true,
    replaces: ['blinds'],
    hint: [
      'In place of the blinds, after a raise or a limp: one amount for each seat, like 0; 800; 200; 400.',
      'No lugar dos blinds, após um raise ou limp: um valor por assento, como 0; 800; 200; 400.',
    ],
  }),
  ANTE_FIRST_FIELD,
];

function ask(inputs: Inputs): Inputs {
  const count = playersOf(inputs).stacks.length;
  const villains = linesOf(inputs.villain).map((token) => seatNumber(token, count));
  const ranges = linesOf(inputs.range);
  return {
    ...askTable(inputs, true),
    hero: seatNumber(inputs.hero ?? '', count),
    villain: villains.join('\n'),
    range: villains.map((_, at) => ranges[at]?.trim() || ranges[0]).join('\n'),
  };
}

const CALL = {
  calculator: 'call',
  read,
  report,
  ask,
  headline,
  Picture,
  blocks,
  working,
  manual: 'call',
} as const;

const byCards = mode({
  ...CALL,
  id: 'cards',
  label: ['Cards', 'Cartas'],
  example: { ...SPOT, hand: 'AhQd', range: '60%' },
  fields: [
    ...spotFields(
      cards('hand', ['Your hand', 'Sua mão'], {
        placeholder: ['Like AhKh or AKs', 'Como AhKh ou AKs'],
      }),
      {
        name: 'range',
        label: ['Their range', 'Range do adversário'],
        hint: [
          'Like 22+,A2s+,KTo+, the top 30%, or two cards.',
          'Como 22+,A2s+,KTo+, os 30% melhores, ou duas cartas.',
        ],
        Control: RangesControl,
      },
    ),
    ...folded(
      amount('trials', ['Trials', 'Rodadas'], { when: multiway }),
      amount('seed', ['Seed', 'Semente'], { when: multiway, placeholder: same('1') }),
    ),
  ],
  links({ inputs }) {
    const { hand, range } = ask(inputs);
    if (!hand?.trim() || !range?.trim()) return [];
    return [{ label: 'Equity', to: { page: 'equity', inputs: { players: `${hand}\n${range}` } } }];
  },
});

const byChances = mode({
  ...CALL,
  id: 'chances',
  label: same('Chances'),
  example: { ...SPOT, win: '55%' },
  fields: spotFields(
    percentage('win', ['You win', 'Você ganha'], { placeholder: ['Optional', 'Opcional'] }),
    percentage('tie', ['You tie', 'Você empata'], { placeholder: same('0') }),
  ),
});

export const calculator: CalculatorPage = {
  about: [
    'Should I call this all-in, given the prizes?',
    'Com estes prêmios, devo pagar este all-in?',
  ],
  modes: [byCards, byChances, bubble],
  shares: SHARES,
};

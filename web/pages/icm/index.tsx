import { read, report } from '../../../src/calculators/icm/index.js';
import { decimalsFor } from '../../../src/calculators/icm/report.js';
import type { IcmPlayer, IcmResult } from '../../../src/tournament/icm/icm.js';
import { FINISH_BY_DEFAULT } from '../../../src/tournament/limits.js';
import type { Inputs } from '../../app/address.js';
import { folded, toggle } from '../../controls/fields.js';
import { linesOf, pick } from '../../page/inputs.js';
import { mode } from '../../page/mode.js';
import type { CalculatorPage, View, Working } from '../../page/types.js';
import {
  ANTE_FIELDS,
  ANTE_FIRST_FIELD,
  BLINDS_FIELD,
  FGS_FIELD,
  SEATS_FIELD,
} from '../../tournament/hand-fields.js';
import { PRIZE_FIELDS } from '../../tournament/prize-fields.js';
import { stacksField } from '../../tournament/stacks-field.js';
import { askTable, MOST_SEATS, SHARES, TABLE_NAMES } from '../../tournament/table.js';
import { Picture } from './Picture.js';

const TERMS_SHOWN = 5;

const playsOn = ({ fgs }: Inputs): boolean => Boolean(fgs);

const leaderOf = ({ players }: IcmResult): IcmPlayer =>
  players.reduce((a, b) => (b.stack > a.stack ? b : a));

function working({ result, locale }: View<IcmResult>): Working {
  const { say, brief, number, percent } = locale;
  const { name, stack, chipShare, finish, value } = leaderOf(result);
  const terms = result.prizes
    .slice(0, finish ? TERMS_SHOWN : 1)
    .map((prize, place) => `${percent(finish?.[place] ?? chipShare)} × ${brief(prize)}`);
  if (terms.length < result.prizes.length) terms.push('…');
  return {
    formulas: [
      say('chance of first = stack / all chips', 'chance de 1º = stack / todas as fichas'),
      `${name}: ${brief(stack)} / ${brief(result.chips)} = ${percent(chipShare)}`,
      say(
        'value = sum of (chance of a place × its prize)',
        'valor = soma de (chance do lugar × prêmio)',
      ),
      `${name}: ${terms.join(' + ')} = ${number(value, decimalsFor(result))}`,
    ],
    notes: [
      say(
        'Each lower place is decided in the same way among those who have not finished above it. This is the Malmuth-Harville model, and nothing in it is simulated.',
        'Cada lugar seguinte é decidido do mesmo modo entre os que não ficaram acima. É o modelo de Malmuth-Harville, e nada nele é simulado.',
      ),
      say(
        'It needs every stack still in the tournament, at any table.',
        'Ele precisa de todos os stacks que restam no torneio, de todas as mesas.',
      ),
    ],
  };
}

const icm = mode({
  calculator: 'icm',
  read,
  report,

  example: { stacks: '5000\n3000\n2000', prizes: '500\n300\n200' },
  fields: [
    {
      ...stacksField([
        'Everyone still in, at any table.',
        'Todos os que restam, de todas as mesas.',
      ]),
      when: ({ fgs }) => !fgs,
    },
    { ...SEATS_FIELD, when: playsOn },
    ...PRIZE_FIELDS,
    FGS_FIELD,
    ...folded(BLINDS_FIELD, ...ANTE_FIELDS, ANTE_FIRST_FIELD).map((field) => ({
      ...field,
      when: (inputs: Inputs) => playsOn(inputs) && (field.when?.(inputs) ?? true),
    })),
    toggle('finish', ['Chance of each place', 'Chance de cada lugar'], {
      folded: true,
      when: ({ stacks }) => linesOf(stacks).length > FINISH_BY_DEFAULT,
    }),
  ],
  ask: (inputs) => askTable(inputs, playsOn(inputs)),
  headline({ result, money, locale: { say } }) {
    const { name, value, fgsValue } = leaderOf(result);
    const future =
      fgsValue === undefined
        ? ''
        : `; ${money(fgsValue, decimalsFor(result))} ${say('by FGS', 'pelo FGS')}`;
    return {
      figure: money(value, decimalsFor(result)),
      caption: say(`for ${name}, on average`, `para ${name}, em média`) + future,
    };
  },
  Picture,
  blocks: () => [],
  working,
  links({ result, inputs, locale: { say } }) {
    if (result.players.length > MOST_SEATS) return [];
    const table = { inputs: pick(inputs, TABLE_NAMES), carry: true };
    return [
      { label: say('Make a deal', 'Fazer um acordo'), to: { page: 'deal', ...table } },
      { label: 'Bubble factors', to: { page: 'call', mode: 'bubble', ...table } },
    ];
  },
  manual: 'icm',
});

export const calculator: CalculatorPage = {
  about: ['What is each stack worth in prize money?', 'Quanto cada stack vale em prêmios?'],
  modes: [icm],
  // Its blinds are mostly empty, and must not empty those of the other pages.
  shares: { ...SHARES, names: TABLE_NAMES },
};

import type { ReactElement } from 'react';
import { read, report } from '../../../src/calculators/pot-odds/index.js';
import type { PotOddsResult } from '../../../src/odds/pot-odds.js';
import type { Inputs } from '../../app/address.js';
import { GAME_FIELD } from '../../controls/card-fields.js';
import { STREET_FIELD, UNSEEN_FIELD } from '../../controls/draw-fields.js';
import { amount, folded, percentage, toggle } from '../../controls/fields.js';
import { mode } from '../../page/mode.js';
import type { CalculatorPage, View } from '../../page/types.js';
import { Bars } from '../../views/Bars.js';

const hasOuts = ({ outs }: Inputs): boolean => Boolean(outs?.trim());

function Picture({ result, locale: { say, percent } }: View<PotOddsResult>): ReactElement {
  const { equity, requiredEquity } = result;
  const needed = say('Equity needed', 'Equity necessária');
  const [label, value] =
    equity === undefined ? [needed, requiredEquity] : [say('Your equity', 'Sua equity'), equity];
  return (
    <Bars
      title={say('The price of the call', 'O preço do call')}
      series={[{ name: label, fill: 'solid' }]}
      rows={[{ label, values: [value], text: percent(value) }]}
      mark={
        equity === undefined
          ? undefined
          : { name: `${needed}: ${percent(requiredEquity)}`, value: requiredEquity }
      }
    />
  );
}

const potOdds = mode({
  calculator: 'pot-odds',
  read,
  report,

  example: { pot: '10000', call: '3000', equity: '35%' },
  fields: [
    amount('pot', ['Pot, with the bet', 'Pote, com a aposta']),
    amount('call', ['To call', 'Para pagar']),
    percentage('equity', ['Your equity', 'Sua equity'], {
      replaces: ['outs'],
      placeholder: ['Optional', 'Opcional'],
    }),
    amount('outs', ['Or your outs', 'Ou seus outs'], {
      replaces: ['equity'],
      placeholder: ['Optional', 'Opcional'],
    }),
    { ...STREET_FIELD, when: hasOuts },
    toggle('allIn', ['All in: I see both cards', 'All-in: vejo as duas cartas'], {
      when: (inputs) => hasOuts(inputs) && !inputs.street,
    }),
    ...folded(
      amount('implied', ['Later winnings', 'Ganhos futuros'], {
        half: false,
        hint: [
          'Implied odds: what you expect to win if you hit.',
          'Implied odds: o que você espera ganhar se acertar.',
        ],
      }),
      amount('stack', ['Your stack', 'Seu stack'], {
        half: false,
        hint: ['Your chips before calling.', 'Suas fichas antes de pagar.'],
      }),
      { ...GAME_FIELD, when: hasOuts },
      { ...UNSEEN_FIELD, when: hasOuts },
    ),
  ],
  headline({ result: { best, requiredEquity, value = 0 }, locale: { say, percent, signed } }) {
    if (!best)
      return {
        figure: percent(requiredEquity),
        caption: say('equity needed', 'de equity necessária'),
      };
    const verdicts = {
      call: 'Call',
      fold: 'Fold',
      check: 'Check',
      'break-even': say('Even', 'Tanto faz'),
    };
    const worth = signed(value, 2);
    return {
      figure: verdicts[best],
      caption: say(`calling is worth ${worth}`, `o call vale ${worth}`),
    };
  },
  Picture,
  blocks: ({ figures, implied }) => [figures, implied],
  working({ result: { pot, call, implied, equity, value, requiredEquity }, locale }) {
    const { say, brief, percent, signed } = locale;
    const won = implied ? `${brief(pot)} + ${brief(implied)}` : brief(pot);
    const formulas = [
      say('equity needed = call / (pot + call)', 'equity necessária = call / (pote + call)'),
      `${brief(call)} / (${won} + ${brief(call)}) = ${percent(requiredEquity)}`,
    ];
    if (equity !== undefined && value !== undefined) {
      formulas.push(
        `${percent(equity)} × (${won} + ${brief(call)}) − ${brief(call)} = ${signed(value, 2)}`,
      );
    }
    const note = say(
      'This is in chips. Near the money of a tournament a call needs more: use Call or fold.',
      'A conta é em fichas. Perto da premiação de um torneio, o call precisa de mais: use Call ou fold.',
    );
    return { formulas, notes: [note] };
  },
  manual: 'outs',
});

export const calculator: CalculatorPage = {
  about: ['Is this bet worth calling?', 'Vale a pena pagar esta aposta?'],
  modes: [potOdds],
};

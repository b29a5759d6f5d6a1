import type { ReactElement } from 'react';
import { read, report } from '../../../src/calculators/outs/index.js';
import type { OutsResult } from '../../../src/odds/outs.js';
import {
  BOARD_FIELD,
  cards,
  DEAD_FIELD,
  GAME_FIELD,
  TRIPS_FIELD,
} from '../../controls/card-fields.js';
import { STREET_FIELD, UNSEEN_FIELD } from '../../controls/draw-fields.js';
import { amount, folded, same } from '../../controls/fields.js';
import { mode } from '../../page/mode.js';
import type { CalculatorPage, Headline, View, Working } from '../../page/types.js';
import { Bars } from '../../views/Bars.js';
import { Cards } from '../../views/Cards.js';

function Chances({ result, locale: { say, percent } }: View<OutsResult>): ReactElement | undefined {
  if ('table' in result) return undefined;
  const { street, nextCard, byRiver, rule } = result;
  if (nextCard === null || byRiver === null || rule === null) return undefined;
  const row = (
    label: string,
    exact: number,
    guess: number,
  ): { label: string; values: number[]; text: string } => ({
    label,
    values: [exact, guess],
    text: percent(exact),
  });
  return (
    <Bars
      apart
      title={say('Chance of hitting', 'Chance de acertar')}
      series={[
        { name: say('Exact', 'Exata'), fill: 'solid' },
        { name: say('Rule of 2 and 4', 'Regra do 2 e 4'), fill: 'outline' },
      ]}
      rows={[
        row(say('On the next card', 'Na próxima carta'), nextCard, rule.nextCard),
        ...(street === 'flop'
          ? [row(say('By the river', 'Até o river'), byRiver, rule.byRiver)]
          : []),
      ]}
    />
  );
}

function OutCards(view: View<OutsResult>): ReactElement | undefined {
  const { result, locale } = view;
  if (!('hand' in result)) return undefined;
  const { say } = locale;
  const groups = (
    [
      [say('Put you ahead', 'Põem você na frente'), result.cards],
      [say('Tie', 'Empatam'), result.tyingCards],
      [say('Improve you, but still lose', 'Melhoram, mas ainda perdem'), result.falseOuts],
      [say('Put you behind', 'Põem você atrás'), result.dangerCards],
    ] as const
  ).filter(([, some]) => some.length > 0);
  return (
    <>
      {groups.length > 0 && (
        <div className="panel stack">
          {groups.map(([title, some]) => (
            <div key={title} className="card-group">
              <h2>
                {title} <span className="badge">{some.length}</span>
              </h2>
              <Cards cards={some} size="large" />
            </div>
          ))}
        </div>
      )}
      <Chances {...view} />
    </>
  );
}

function working({ result, locale }: View<OutsResult>): Working {
  if ('table' in result) return { formulas: [], notes: [] };
  const { say, percent } = locale;
  const { outs, unseen, nextCard, byRiver, street } = result;
  const formulas: string[] = [];
  if (outs !== null && nextCard !== null && byRiver !== null) {
    formulas.push(`${outs} / ${unseen} = ${percent(nextCard)}`);
    const misses = `${unseen - outs}/${unseen} × ${Math.max(0, unseen - outs - 1)}/${unseen - 1}`;
    if (street === 'flop') formulas.push(`1 − ${misses} = ${percent(byRiver)}`);
  }
  const note = say(
    'An out is a card that completes your draw. Counting them leaves out redraws and backdoor draws, which equity includes.',
    'Um out é uma carta que completa o seu draw. A contagem ignora redraws e backdoors, que a equity inclui.',
  );
  return { formulas, notes: [note] };
}

function headline({ result, locale: { say, percent } }: View<OutsResult>): Headline {
  if ('table' in result) return { figure: '–', caption: '' };
  if (!('hand' in result))
    return {
      figure: percent(result.byRiver),
      caption: say('to hit by the river', 'de acertar até o river'),
    };
  const { outs, equity } = result;
  return outs === null
    ? { figure: percent(equity), caption: say('equity', 'de equity') }
    : { figure: outs, caption: outs === 1 ? 'out' : 'outs' };
}

const counted = mode({
  id: 'count',
  label: ['I know my outs', 'Sei meus outs'],
  calculator: 'outs',
  read,
  report,

  example: { outs: '9' },
  fields: [
    amount('outs', same('Outs'), {
      half: false,
      placeholder: same('0'),
      hint: [
        'A flush draw has 9, an open-ended straight draw 8, a gutshot 4.',
        'Um flush draw tem 9; duas pontas, 8; uma broca, 4.',
      ],
    }),
    STREET_FIELD,
    ...folded(GAME_FIELD, UNSEEN_FIELD),
  ],
  // With no count, the command would answer with its whole table.
  ask: (inputs) => ({ ...inputs, outs: inputs.outs?.trim() || '0' }),
  headline,
  Picture: Chances,
  working,
  links: ({ inputs }) => [
    {
      label: 'Pot odds',
      to: {
        page: 'pot-odds',
        inputs: { street: '', game: '', unseen: '', ...inputs, equity: '' },
        carry: true,
      },
    },
  ],
  manual: 'outs',
});

const fromCards = mode({
  id: 'cards',
  label: ['Count from cards', 'Contar pelas cartas'],
  calculator: 'outs',
  read,
  report,

  example: { hand: 'AhKh', vs: 'QsQd', board: 'Qh7h2c3s' },
  fields: [
    cards('hand', ['Your hand', 'Sua mão']),
    cards('vs', ['Opponent', 'Adversário'], {
      range: true,
      placeholder: ['A hand or a range', 'Uma mão ou um range'],
    }),
    BOARD_FIELD,
    ...folded(GAME_FIELD, TRIPS_FIELD, DEAD_FIELD),
  ],
  ask: (inputs) => ({ ...inputs, hand: inputs.hand?.trim() || '[]' }),
  headline,
  Picture: OutCards,
  // The picture shows the cards.
  blocks: ({ chances, note }) => [chances, note],
  working,
  links: ({ inputs: { hand, vs, ...spot } }) => [
    {
      label: 'Equity',
      to: { page: 'equity', inputs: { players: `${hand}\n${vs}`, ...spot, nextCards: '1' } },
    },
  ],
  manual: 'outs',
});

export const calculator: CalculatorPage = {
  about: ['How often does my draw come in?', 'Com que frequência o meu draw bate?'],
  modes: [counted, fromCards],
};

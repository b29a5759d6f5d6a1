import type { ReactElement } from 'react';
import { read, report, showEstimate } from '../../../src/calculators/equity/index.js';
import { showHand } from '../../../src/i18n/hands.js';
import type { EquityResult } from '../../../src/odds/equity-types.js';
import type { Inputs } from '../../app/address.js';
import { BOARD_FIELD, DEAD_FIELD, GAME_FIELD, TRIPS_FIELD } from '../../controls/card-fields.js';
import { amount, choice, folded, same, toggle } from '../../controls/fields.js';
import { cardsIn } from '../../controls/typed-cards.js';
import { mode } from '../../page/mode.js';
import type { CalculatorPage, Headline, View, Working } from '../../page/types.js';
import { Bars } from '../../views/Bars.js';
import { Cards } from '../../views/Cards.js';
import { PlayersControl } from './PlayersControl.js';

const boardSize = ({ board = '' }: Inputs): number => cardsIn(board)?.length ?? 0;
const hasRange = ({ players = '', game = '' }: Inputs): boolean =>
  !game.startsWith('omaha') && players.split('\n').some((text) => !cardsIn(text));
const maySimulate = ({ method }: Inputs): boolean => method !== 'exact';

function Picture({ result, locale }: View<EquityResult>): ReactElement {
  const { say, percent } = locale;
  const hiLo = result.game === 'omaha-hilo';
  return (
    <Bars
      title={say('Share of the pot', 'Parte do pote')}
      series={[
        { name: hiLo ? 'Scoop' : say('Wins', 'Vitórias'), fill: 'solid' },
        { name: say('Share of splits', 'Parte dos empates'), fill: 'striped' },
      ]}
      rows={result.players.map(({ hand, equity, win }) => {
        const cards = cardsIn(hand);
        return {
          label: cards ? <Cards cards={cards} /> : showHand(hand, locale),
          values: [win, equity - win],
          text: percent(equity),
        };
      })}
    />
  );
}

function working({ result, locale }: View<EquityResult>): Working {
  const { say, percent, number } = locale;
  const [{ equity, win, wins, ties }] = result.players;
  const [first, deals] = [say('Player 1', 'Jogador 1'), result.deals ?? 0];
  return {
    formulas: [
      say(
        'equity = wins + share of the split pots',
        'equity = vitórias + parte dos potes divididos',
      ),
      `${first}: ${percent(win)} + ${percent(Math.max(0, equity - win))} = ${percent(equity)}`,
      ...(wins === undefined || ties === undefined
        ? []
        : [
            say(
              `${number(wins)} wins and ${number(ties)} splits in ${number(deals)} deals`,
              `${number(wins)} vitórias e ${number(ties)} empates em ${number(deals)} distribuições`,
            ),
          ]),
    ],
    notes: [
      say(
        'Equity assumes that every hand reaches the showdown with no more betting. Against a range, it is only as good as the range.',
        'A equity supõe que todas as mãos chegam ao showdown sem mais apostas. Contra um range, ela só é tão boa quanto o range.',
      ),
    ],
  };
}

function headline({ result, locale }: View<EquityResult>): Headline {
  const { say, percent } = locale;
  const { winners, players, method } = result;
  if (winners?.length === 1) {
    return { figure: `${say('Player', 'Jogador')} ${winners[0]}`, caption: say('wins', 'ganha') };
  }
  if (winners) return { figure: say('Split pot', 'Pote dividido'), caption: '' };
  return {
    figure: percent(players[0].equity),
    caption:
      method === 'exact'
        ? say('equity, exact', 'de equity, exata')
        : say('equity, simulated', 'de equity, simulada'),
  };
}

const equity = mode({
  calculator: 'equity',
  read,
  report,
  showEstimate,

  example: { players: 'AhKh\nQsQd' },
  fields: [
    { name: 'players', label: ['Players', 'Jogadores'], Control: PlayersControl },
    BOARD_FIELD,
    GAME_FIELD,
    TRIPS_FIELD,
    toggle('byHand', ['Equity of each hand in a range', 'Equity de cada mão do range'], {
      when: hasRange,
    }),
    toggle('hits', ['How ranges hit the board', 'Como os ranges acertam a mesa'], {
      when: (inputs) => hasRange(inputs) && boardSize(inputs) >= 3,
    }),
    toggle('nextCards', ['Equity after each next card', 'Equity após cada próxima carta'], {
      when: (inputs) => [3, 4].includes(boardSize(inputs)),
    }),
    ...folded(
      toggle('categories', ['Hands made by the river', 'Jogos formados até o river']),
      DEAD_FIELD,
      choice(
        'method',
        ['Method', 'Método'],
        [
          ['', ['Exact where that is quick', 'Exato quando for rápido']],
          ['exact', ['Always exact', 'Sempre exato']],
          ['simulation', ['Simulation', 'Simulação']],
        ],
      ),
      amount('trials', ['Trials', 'Rodadas'], {
        placeholder: ['2,000,000', '2.000.000'],
        when: maySimulate,
      }),
      amount('seed', ['Seed', 'Semente'], { placeholder: same('1'), when: maySimulate }),
    ),
  ],
  headline,
  Picture,
  working,
  links({ result, locale: { say, brief } }) {
    const [{ equity, win, tie }] = result.players;
    const typed = (chance: number): string => `${brief(100 * chance, 2)}%`;
    const call = {
      page: 'call',
      mode: 'chances',
      inputs: { win: typed(win), tie: typed(tie) },
      carry: true,
    };
    return [
      {
        label: 'Pot odds',
        to: { page: 'pot-odds', inputs: { equity: typed(equity), outs: '' }, carry: true },
      },
      ...(result.players.length === 2 && result.game !== 'omaha-hilo'
        ? [{ label: say('Call or fold', 'Call ou fold'), to: call }]
        : []),
    ];
  },
  manual: 'equity',
});

export const calculator: CalculatorPage = {
  about: [
    'How much of the pot does each hand win, on average?',
    'Quanto do pote cada mão ganha, em média?',
  ],
  modes: [equity],
};

import type { ReactElement } from 'react';
import { read, report } from '../../../src/calculators/rank/index.js';
import { checkGame } from '../../../src/cards/game.js';
import type { RankResult } from '../../../src/cards/rank.js';
import { CATEGORY_NAMES } from '../../../src/i18n/hands.js';
import { BOARD_FIELD, cards, GAME_FIELD, TRIPS_FIELD } from '../../controls/card-fields.js';
import { mode } from '../../page/mode.js';
import type { CalculatorPage, View } from '../../page/types.js';
import { Cards } from '../../views/Cards.js';

const ladderOf = ({ game, tripsBeatStraight }: RankResult): RankResult['category'][] =>
  checkGame({ game, tripsBeatStraight }).order.toReversed();

function Picture({ result, locale: { say } }: View<RankResult>): ReactElement {
  const groups = [
    [say('Best five', 'Melhores cinco'), result.cards],
    ['Low', result.low ?? []],
    [say('Left over', 'Sobram'), result.unused],
  ] as const;
  return (
    <>
      <div className="panel card-groups">
        {groups.map(
          ([title, some]) =>
            some.length > 0 && (
              <div key={title} className="card-group">
                <h2>{title}</h2>
                <Cards cards={some} size="large" />
              </div>
            ),
        )}
      </div>
      <div className="panel">
        <div className="panel-head">
          <h2>{say('What beats what', 'O que ganha de quê')}</h2>
        </div>
        <ol className="ladder">
          {ladderOf(result).map((category) => (
            <li key={category} aria-current={category === result.category || undefined}>
              {say(...CATEGORY_NAMES[category])}
            </li>
          ))}
        </ol>
      </div>
    </>
  );
}

const rank = mode({
  calculator: 'rank',
  read,
  report,

  example: { cards: 'KhKd', board: 'Kc7s7d2c3h' },
  fields: [cards('cards', ['Your cards', 'Suas cartas']), BOARD_FIELD, GAME_FIELD, TRIPS_FIELD],
  headline({ result, locale: { say } }) {
    const place = ladderOf(result).indexOf(result.category) + 1;
    return {
      figure: say(...CATEGORY_NAMES[result.category]),
      caption: say(`${place} of 9`, `${place}º de 9`),
    };
  },
  Picture,
  blocks: ({ cards, spot }, { result }) =>
    result.game !== 'holdem' && [result.low === null && cards, spot],
  working: ({ locale: { say } }) => ({
    formulas: [],
    notes: [
      say(
        'Only the best five cards count, and suits never break a tie. To see who wins a showdown, give every hand and the full board to Equity.',
        'Só as cinco melhores cartas contam, e naipe nunca desempata. Para ver quem ganha um showdown, informe todas as mãos e a mesa completa em Equity.',
      ),
    ],
  }),
  links: ({ inputs: { cards = '', ...spot }, locale: { say } }) =>
    spot.board
      ? [
          {
            label: say('Compare with another hand', 'Comparar com outra mão'),
            to: { page: 'equity', inputs: { players: `${cards}\nrandom`, ...spot } },
          },
        ]
      : [],
  manual: 'equity',
});

export const calculator: CalculatorPage = {
  about: ['What hand do these cards make?', 'Que jogo estas cartas formam?'],
  modes: [rank],
};

import type { ReactElement } from 'react';
import { read, report } from '../../../src/calculators/rank/index.js';
import { checkGame } from '../../../src/cards/game.js';
import { CATEGORY_NAMES, handName } from '../../../src/i18n/hands.js';
import type { Locale, Phrase } from '../../../src/i18n/locale.js';
import type { Mode } from '../../app/arrival.js';
import { useLocale } from '../../app/language.js';
import { answerHook } from '../../page/answer.js';
import { PageHead, reportText } from '../../page/PageHead.js';
import { textStore, type Texts } from '../../page/store.js';
import { readFields } from '../../page/typed.js';
import { usePage } from '../../page/usePage.js';
import { Verdict } from '../../page/Verdict.js';
import { PageLink, workingTab } from '../../page/Working.js';
import { Board } from '../../poker/Board.js';
import { CardGroup } from '../../poker/CardGroup.js';
import { HandInput } from '../../poker/HandInput.js';
import { RankLadder } from '../../poker/RankLadder.js';
import {
  boardSize,
  faultIn,
  GameSetting,
  isUnfinished,
  rulesInForce,
  SPOT_LABELS,
} from '../../poker/spot-settings.js';
import { cardsInUse, gameNamed, looseCardsIn } from '../../poker/typed-cards.js';
import { Tabs } from '../../ui/Tabs.js';
import { usePhone } from '../../ui/usePhone.js';
import './rank.css';

const INPUTS = ['cards', 'board', 'game', 'tripsBeatStraight'] as const;
const LABELS = { ...SPOT_LABELS, cards: ['Your cards', 'Suas cartas'] } satisfies Record<
  string,
  Phrase
>;

const store = textStore('rank', INPUTS, { cards: 'KhKd', board: 'Kc7s7d2c3h' });
const useRank = answerHook({
  calculator: 'rank',
  labels: LABELS,
  ask(texts: Texts<(typeof INPUTS)[number]>) {
    const { cards, board, game } = texts;
    const [held = 0, dealt = 3] = [looseCardsIn(cards)?.length, boardSize(board)];
    if (isUnfinished(cards, game)) return ['Pick your cards.', 'Escolha as suas cartas.'];
    const standsAlone = dealt === 0 && held >= 5 && !gameNamed(game).omaha;
    if (dealt < 3 && held > 0 && !standsAlone)
      return ['Deal at least the flop.', 'Ponha ao menos o flop na mesa.'];
    return readFields(read, { ...texts, ...rulesInForce(texts) });
  },
});

/** The hand's name, less the category that stands before it: "de reis com setes". */
function afterCategory(best: Parameters<typeof handName>[0], locale: Locale): string {
  const [name, category] = [handName(best, locale), locale.say(...CATEGORY_NAMES[best.category])];
  return name.replace(new RegExp(`^${category},? | ${category}$`, 'i'), '');
}

function Page(): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const page = usePage(store);
  const { state, change } = page;
  const answer = useRank(state);
  const { shown, stale } = answer;
  const result = (answer.problem ?? answer.prompt) ? undefined : shown?.result;
  const rules = rulesInForce(state);
  const { name, omaha } = gameNamed(state.game);
  const size = usePhone() ? 'small' : 'large';
  return (
    <>
      <PageHead
        history={page}
        share={{
          text:
            shown && !stale
              ? () => reportText(report(shown.result, shown.locale), shown.warnings)
              : undefined,
        }}
      />
      <Verdict status={answer} figure={result && say(...CATEGORY_NAMES[result.category])}>
        {result && `${afterCategory(result, locale)}.`}
        {result?.low === null && say(' No low.', ' Não há low.')}
      </Verdict>
      <div className="columns rank">
        <div className="card spot-card stack">
          <Board
            value={state.board}
            game={state.game}
            taken={cardsInUse(state.cards)}
            onChange={(board) => change({ board })}
            {...faultIn(answer, 'board')}
          />
          <div className="row wrap">
            <HandInput
              label={say(...LABELS.cards)}
              allow="cards"
              most={omaha || state.board?.trim() ? undefined : 7}
              value={state.cards}
              game={state.game}
              taken={cardsInUse(state.board)}
              onChange={(cards) => change({ cards })}
              {...faultIn(answer, 'cards')}
            />
            <b aria-hidden>{say(...LABELS.cards)}</b>
            <GameSetting rules={state} status={answer} onChange={change} />
          </div>
          <div className="playing">
            {result && (
              <>
                <CardGroup
                  title={say('Best five', 'Melhores cinco')}
                  cards={result.cards}
                  size={size}
                />
                <CardGroup title="Low" cards={result.low ?? []} size={size} />
                <CardGroup title={say('Left over', 'Sobram')} cards={result.unused} size={size} />
              </>
            )}
          </div>
        </div>
        <div className="card" data-picture>
          <RankLadder
            game={checkGame({ game: name, tripsBeatStraight: Boolean(rules.tripsBeatStraight) })}
            current={result?.category}
          />
        </div>
      </div>
      {result && state.board?.trim() && (
        <div className="chips">
          <PageLink
            label={say('Compare with another hand', 'Comparar com outra mão')}
            to={{
              page: 'equity',
              inputs: {
                players: `${looseCardsIn(state.cards)?.join('') ?? ''}\nrandom`,
                board: state.board,
                ...rules,
              },
            }}
          />
        </div>
      )}
      {shown && (
        <Tabs
          stale={stale}
          tabs={[
            workingTab(locale, () => ({
              formulas: [],
              notes: [
                say(
                  'Only the best five cards count, and suits never break a tie. To see who wins a showdown, give every hand and the full board to Equity.',
                  'Só as cinco melhores cartas contam, e naipe nunca desempata. Para ver quem ganha um showdown, informe todas as mãos e a mesa completa em Equity.',
                ),
                report(shown.result, shown.locale).blocks.spot,
              ],
            })),
          ]}
        />
      )}
    </>
  );
}

export const modes: Mode[] = [{ calculator: 'rank', inputs: INPUTS, Page }];

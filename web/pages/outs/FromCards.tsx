import type { ReactElement } from 'react';
import { holdingName } from '../../../src/calculators/equity/holding.js';
import { showMargin } from '../../../src/calculators/equity/report.js';
import { read, report } from '../../../src/calculators/outs/index.js';
import { showOuts } from '../../../src/calculators/outs/report.js';
import { showHand } from '../../../src/i18n/hands.js';
import type { Locale, Phrase } from '../../../src/i18n/locale.js';
import type { CardOuts } from '../../../src/odds/outs-cards.js';
import type { DrawOuts } from '../../../src/odds/outs-draws.js';
import { useLocale } from '../../app/language.js';
import { answerHook } from '../../page/answer.js';
import { PageHead, reportText } from '../../page/PageHead.js';
import { textStore, type Texts } from '../../page/store.js';
import { readFields } from '../../page/typed.js';
import { usePage } from '../../page/usePage.js';
import { Verdict, Warnings } from '../../page/Verdict.js';
import { PageLink } from '../../page/Working.js';
import { Board } from '../../poker/Board.js';
import { HandInput } from '../../poker/HandInput.js';
import {
  boardSize,
  DeadSetting,
  faultIn,
  GameSetting,
  isUnfinished,
  isUnfinishedPlayer,
  rulesInForce,
  SPOT_LABELS,
} from '../../poker/spot-settings.js';
import { cardsInUse, handSizeIn } from '../../poker/typed-cards.js';
import { classes } from '../../ui/classes.js';
import { Tabs } from '../../ui/Tabs.js';
import { drawOf, outsWorking, potOddsOf } from './chances.js';
import { OutCards } from './OutCards.js';

export const CARD_INPUTS = ['hand', 'vs', 'board', 'dead', 'game', 'tripsBeatStraight'] as const;
type Spot = Texts<(typeof CARD_INPUTS)[number]>;

const LABELS = {
  ...SPOT_LABELS,
  hand: ['Your hand', 'Sua mão'],
  vs: ['Opponent', 'Adversário'],
} satisfies Record<string, Phrase>;

const store = textStore('outs/cards', CARD_INPUTS, { hand: 'Ah5h', board: 'Kh7h4c' });
const useOuts = answerHook({
  calculator: 'outs',
  labels: LABELS,
  ask(spot: Spot) {
    const { hand, vs, board, game } = spot;
    const dealt = boardSize(board) ?? 3;
    if (isUnfinished(hand, game)) return ['Pick your cards.', 'Escolha as suas cartas.'];
    if (vs?.trim() && isUnfinishedPlayer(vs, game))
      return [
        "Finish the opponent's hand, or clear it.",
        'Complete a mão do adversário, ou limpe-a.',
      ];
    if (dealt < 3 && (dealt > 0 || !vs?.trim())) return ['Deal the flop.', 'Ponha o flop na mesa.'];
    if (dealt === 5 && !vs?.trim())
      return [
        'The river is out, so no cards are to come.',
        'O river já saiu, e não virão mais cartas.',
      ];
    return readFields(read, { ...spot, ...rulesInForce(spot) });
  },
});

function headline(result: DrawOuts | CardOuts, locale: Locale): [figure: string, sentence: string] {
  const { say, percent } = locale;
  if ('draws' in result) {
    const held = holdingName(result, result.hand, locale)?.toLowerCase();
    if (result.outs === 0 && held)
      return [
        showOuts(0),
        say(`to improve on what you have: ${held}.`, `para melhorar o que você já tem: ${held}.`),
      ];
    return [
      showOuts(result.outs),
      say(
        'to improve. Not every out is sure to win.',
        'para melhorar. Nem todo out garante a vitória.',
      ),
    ];
  }
  const equity =
    percent(result.equity, 0) +
    (result.margin > 0 ? ` (${showMargin(result.margin, locale)})` : '');
  if (result.outs !== null) {
    return [
      showOuts(result.outs),
      say(
        `to go ahead. Your equity is ${equity}.`,
        `para passar à frente. Sua equity é de ${equity}.`,
      ),
    ];
  }
  const why = {
    preflop: say('Outs count from the flop on.', 'Outs só contam a partir do flop.'),
    river: say('No cards are to come.', 'Não virão mais cartas.'),
    ahead: say('You are ahead, and need no outs.', 'Você está na frente e não precisa de outs.'),
  }[result.street === 'preflop' || result.street === 'river' ? result.street : 'ahead'];
  return [equity, `${say('equity.', 'de equity.')} ${why}`];
}

function Links({ result, spot }: { result: DrawOuts | CardOuts; spot: Spot }): ReactElement {
  const { say } = useLocale();
  const { hand, vs, board, dead } = spot;
  const draw = drawOf(result);
  const pairs =
    'draws' in result ? result.draws.find(({ category }) => category === 'pair')?.cards.length : 0;
  return (
    <div className="chips">
      {draw && <PageLink label="Pot odds" to={potOddsOf(draw)} />}
      {draw && pairs !== undefined && pairs > 0 && pairs < draw.outs && (
        <PageLink
          label={say('Pot odds without top pair', 'Pot odds sem top pair')}
          to={potOddsOf({ ...draw, outs: draw.outs - pairs })}
        />
      )}
      {'vs' in result && (
        <PageLink
          label="Equity"
          to={{
            page: 'equity',
            inputs: { players: [hand, vs].join('\n'), board, dead, ...rulesInForce(spot) },
          }}
        />
      )}
    </div>
  );
}

export function FromCards(): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const page = usePage(store);
  const { state, change } = page;
  const { hand, vs, board, dead, game } = state;
  const answer = useOuts(state);
  const { shown, stale } = answer;
  const result = shown && 'hand' in shown.result ? shown.result : undefined;
  const [figure, sentence] = result ? headline(result, locale) : [];
  const holding = (of: string): string | undefined =>
    result && !answer.problem && !answer.prompt
      ? (holdingName(result, of, locale) ?? showHand(of, locale))
      : undefined;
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
      <Verdict status={answer} figure={figure}>
        {sentence}
      </Verdict>
      <div className="columns outs">
        <div className="card spot-card stack">
          <Board
            value={board}
            game={game}
            taken={cardsInUse(hand, vs, dead)}
            onChange={(text) => change({ board: text })}
            {...faultIn(answer, 'board')}
          />
          <div className="hands">
            <div className="row">
              <HandInput
                label={say(...LABELS.hand)}
                allow="cards"
                value={hand}
                game={game}
                taken={cardsInUse(vs, board, dead)}
                onChange={(text) => change({ hand: text })}
                {...faultIn(answer, 'hand')}
              />
              <p>
                <b>{say(...LABELS.hand)}</b>
                {result && holding(result.hand)}
              </p>
            </div>
            <div className="row">
              <HandInput
                label={say(...LABELS.vs)}
                allow="both"
                value={vs}
                handSize={handSizeIn(game, hand)}
                game={game}
                taken={cardsInUse(hand, board, dead)}
                onChange={(text) => change({ vs: text })}
                {...faultIn(answer, 'vs')}
              />
              <p>
                <b>{say(...LABELS.vs)}</b>
                {vs ? result && 'vs' in result && holding(result.vs) : say('Optional', 'Opcional')}
              </p>
            </div>
          </div>
          <div className="chips">
            <GameSetting rules={state} status={answer} onChange={change} />
            <DeadSetting
              value={dead}
              game={game}
              taken={cardsInUse(hand, vs, board)}
              onChange={(text) => change({ dead: text })}
              {...faultIn(answer, 'dead')}
            />
          </div>
        </div>
        <div className={classes('card stack', stale && 'stale')}>
          {result && <OutCards result={result} />}
          {result && !stale && <Links result={result} spot={state} />}
        </div>
      </div>
      <Warnings status={answer} />
      {shown && <Tabs stale={stale} tabs={[outsWorking(shown.result, shown.locale)]} />}
    </>
  );
}

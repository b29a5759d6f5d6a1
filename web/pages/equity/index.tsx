import type { ReactElement } from 'react';
import { report } from '../../../src/calculators/equity/index.js';
import { mainTable } from '../../../src/calculators/equity/report.js';
import { whoWon, whyWon } from '../../../src/calculators/equity/showdown.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { EquityResult } from '../../../src/odds/equity-types.js';
import type { Mode } from '../../app/arrival.js';
import { useLocale } from '../../app/language.js';
import { PageHead, reportText } from '../../page/PageHead.js';
import { typedNumber } from '../../page/typed.js';
import { isTyping, usePage } from '../../page/usePage.js';
import { Verdict, Warnings } from '../../page/Verdict.js';
import { PageLink } from '../../page/Working.js';
import { Board } from '../../poker/Board.js';
import { DeadSetting, faultIn, GameSetting } from '../../poker/spot-settings.js';
import { cardsInUse } from '../../poker/typed-cards.js';
import { Tabs } from '../../ui/Tabs.js';
import { usePhone } from '../../ui/usePhone.js';
import { MethodSetting } from './MethodSetting.js';
import { hasSidePot, INPUTS, store, useEquity, withoutPlayer, type Spot } from './model.js';
import { shortNames } from './names.js';
import { Players } from './Players.js';
import { equityTabs } from './tabs.js';
import './equity.css';

/** Who is ahead, unless the margins leave that open. */
function favourite(result: EquityResult, locale: Locale): string {
  const { say } = locale;
  const [first, second] = result.players.toSorted((a, b) => b.equity - a.equity);
  if (first.equity - second.equity < Math.max(0.0005, first.margin + second.margin))
    return say('No hand is a clear favourite.', 'Nenhuma mão é clara favorita.');
  const name = shortNames(result, locale)[result.players.indexOf(first)];
  return first.equity === 1 && first.margin === 0
    ? say(`${name} cannot lose.`, `${name} não tem como perder.`)
    : say(`${name} is the favourite.`, `${name} tem a maior equity.`);
}

function Sentence({ result }: { result: EquityResult }): ReactElement {
  const locale = useLocale();
  const { say, number } = locale;
  const { showdown, deals = 0, trials } = result;
  if (showdown?.low) return <span className="hi-lo-reason">{whyWon(result, locale)}</span>;
  const basis =
    trials === undefined
      ? say(`Exact, ${number(deals)} ${deals === 1 ? 'deal' : 'deals'}.`, 'Cálculo exato.')
      : say('Simulated.', 'Simulação.');
  return (
    <>
      <strong>{showdown ? whoWon(result, locale) : favourite(result, locale)}</strong>{' '}
      {showdown ? whyWon(result, locale) : <span className="muted">{basis}</span>}
    </>
  );
}

function Links({ result, stale }: { result: EquityResult; stale: boolean }): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const [{ equity, win, tie }] = result.players;
  const typed = (chance: number): string => `${typedNumber(100 * chance, locale, 2)}%`;
  const [name] = shortNames(result, locale);
  return (
    <div className="chips equity-links" inert={stale}>
      <span className="muted">{say(`All in with ${name}:`, `All-in com ${name}:`)}</span>
      <PageLink label="Pot odds" to={{ page: 'pot-odds', inputs: { equity: typed(equity) } }} />
      {result.players.length === 2 && result.game !== 'omaha-hilo' && (
        <PageLink
          label={say('Call or fold', 'Call ou fold')}
          to={{
            page: 'call',
            mode: 'chances',
            inputs: { win: typed(win), tie: typed(tie) },
            carry: true,
          }}
        />
      )}
    </div>
  );
}

function Page(): ReactElement {
  const { say } = useLocale();
  const page = usePage(store);
  const { spot, tab = '' } = page.state;
  const { players, board, dead, game } = spot;
  const answer = useEquity(spot);
  const { shown, stale } = answer;
  const change = (changes: Partial<Spot>, edit = Object.keys(changes).join()): void =>
    page.set(
      (state) => ({ ...state, spot: { ...state.spot, ...changes } }),
      isTyping() ? edit : '',
    );
  const openTab = (id: string): void => page.set((state) => ({ ...state, tab: id }), 'tab');

  const phone = usePhone();
  const links = shown && !shown.result.winners && <Links result={shown.result} stale={stale} />;
  const settings = (
    <div className="chips">
      <GameSetting rules={spot} status={answer} onChange={change} />
      <DeadSetting
        value={dead}
        game={game}
        taken={cardsInUse(board, ...players)}
        onChange={(text) => change({ dead: text })}
        {...faultIn(answer, 'dead')}
      />
      <MethodSetting spot={spot} status={answer} onChange={change} />
      {!phone && links}
    </div>
  );

  return (
    <>
      <PageHead
        history={page}
        share={
          shown && !stale
            ? {
                text: () => reportText(report(shown.result, shown.locale), shown.warnings),
                table: () => mainTable(shown.result, shown.locale),
              }
            : {}
        }
      />
      {!phone && settings}
      <Verdict status={answer}>
        {shown && hasSidePot(page.state) && `${say('Main pot', 'Pote principal')}: `}
        {shown && <Sentence result={shown.result} />}
      </Verdict>
      <div className="columns equity-spot">
        <div className="card spot-card">
          <Board
            value={board}
            game={game}
            taken={cardsInUse(dead, ...players)}
            onChange={(text) => change({ board: text })}
            {...faultIn(answer, 'board')}
          />
        </div>
        <Players
          spot={spot}
          answer={answer}
          onChange={(hands, edit) => change({ players: hands }, edit)}
          onRemove={(at) => page.set((state) => withoutPlayer(state, at))}
        />
      </div>
      {phone && settings}
      <Warnings status={answer} />
      {shown && <Tabs stale={stale} open={[tab, openTab]} tabs={equityTabs(shown)} />}
      {phone && links}
    </>
  );
}

export const modes: Mode[] = [{ calculator: 'equity', inputs: INPUTS, Page }];

import { useState, type ReactElement } from 'react';
import {
  ABSENT,
  decisionAt,
  mainActions,
  presenceIn,
} from '../../../src/calculators/preflop/strategy.js';
import { showEnding, showShares, situation } from '../../../src/calculators/preflop/words.js';
import { USUAL_TOLERANCE } from '../../../src/tournament/preflop/spot.js';
import { useLocale } from '../../app/language.js';
import type { Status } from '../../page/answer.js';
import { PageHead, reportText } from '../../page/PageHead.js';
import { usePage } from '../../page/usePage.js';
import { Verdict, Warnings } from '../../page/Verdict.js';
import { HandChips } from '../../tournament/hand/HandChips.js';
import { nameAt, withSeatNames } from '../../tournament/hand/seat-words.js';
import { PasteTable } from '../../tournament/PasteTable.js';
import { useOpenedHand } from '../../tournament/solution/opened-hand.js';
import { SolverSetting } from '../../tournament/solution/SolverSetting.js';
import { tournamentStore } from '../../tournament/store.js';
import type { Walk } from '../../tournament/tree/walk.js';
import { classes } from '../../ui/classes.js';
import { Tabs } from '../../ui/Tabs.js';
import { ActionGrid } from './ActionGrid.js';
import { ActionsButton } from './ActionsButton.js';
import { BettingTable } from './BettingTable.js';
import { Departures } from './Departures.js';
import { HandValues } from './HandValues.js';
import { goTo, movesIn, placeIn } from './line.js';
import { Choices, Line } from './LineView.js';
import { LockButton } from './LockButton.js';
import { Onward } from './Onward.js';
import { useSolution } from './question.js';
import { CallsSetting, RaisesSetting } from './rules.js';
import { handsTable, preflopTabs, rangesOf } from './tabs.js';
import { shortName, treeNotes, unplayedNote } from './words.js';
import './preflop.css';

/** The bubble of the other pages, at a level that leaves room to raise. */
const EXAMPLE = { blinds: '50/100', bbAnte: '100', line: 'R2 F F' };
/** From this frequency, a hand is said to take an action, and no more. */
const ALWAYS = 0.95;

export function PreflopPage(): ReactElement {
  const locale = useLocale();
  const { say, percent } = locale;
  useState(() => tournamentStore.startWith(EXAMPLE));
  const page = usePage(tournamentStore);
  const { state: table, set } = page;
  const place = placeIn(table);
  const view = place?.view;
  const answer = useSolution(table, place);
  const { shown, busy, stale } = answer;
  const [hand, setHand] = useOpenedHand(table);

  // An older answer is drawn, faded, only where the same seat is to act.
  const found = shown && view && decisionAt(shown.result, view.round.line);
  const decision = view && found?.seat === view.round.seat + 1 ? found : undefined;
  const isFinal = !busy && !stale;
  const nameOf = (seat: number): string => nameAt(table, seat);
  const moves = movesIn(view?.steps ?? []);
  const choose = (target: Walk): void => set((before) => goTo(before, target));

  const notes = [
    ...(place ? treeNotes(table, place, locale) : []),
    ...(shown && view && isFinal ? unplayedNote(table, shown.result, view, locale) : []),
  ];
  const named = withSeatNames(answer, table, locale);
  const warnings = [
    ...notes.map((text) => ({ code: 'line', details: {}, text })),
    ...(named.shown?.warnings.filter(({ code }) => code !== 'line-unplayed') ?? []),
  ];
  const status: Status = { ...named, shown: shown && { warnings } };

  /** What the opened hand does, and where. */
  function verdict(): [figure: string | undefined, sentence: string] {
    if (view && view.round.seat < 0)
      return [undefined, showEnding(moves, table.players.length, nameOf, locale)];
    if (!decision) return [undefined, say('Working…', 'Calculando…')];
    const remark = decision.locked
      ? say(', as locked', ', pela trava')
      : busy
        ? say(', so far', ' (calculando)')
        : '';
    const where = `${situation(moves, decision.seat, nameOf, locale)}.`;
    if (presenceIn(decision)(hand) < ABSENT)
      return [undefined, `${hand} ${say('does not get here', 'não chega aqui')}. ${where}`];
    const [main] = mainActions(decision, hand);
    const frequency = decision.hands[hand].frequencies[main];
    const often =
      frequency < ALWAYS ? `, ${percent(frequency, 0)} ${say('of the time', 'das vezes')}` : '';
    return [
      shortName(decision.actions[main], decision.line, locale),
      `${say('with', 'com')} ${hand}${often}${remark}. ${where}`,
    ];
  }

  const [figure, sentence] = verdict();
  const share = shown &&
    decision &&
    isFinal && {
      table: () => handsTable(shown.result, decision, locale),
      text: () =>
        reportText(
          {
            answer: `${situation(moves, decision.seat, nameOf, locale)}: ${showShares(decision, locale)}.`,
            blocks: {
              ranges: rangesOf(decision, locale).map(({ title, range }) => ({
                title,
                lines: [range],
              })),
            },
          },
          warnings,
        ),
    };
  const shared = { page, status };
  return (
    <>
      <PageHead
        history={{ ...page, reset: () => tournamentStore.resetWith(EXAMPLE) }}
        share={share || {}}
      >
        <PasteTable />
      </PageHead>
      <Verdict status={status} figure={figure}>
        {sentence}
      </Verdict>
      <div className={classes('solution preflop', decision && stale && 'outdated')}>
        {place ? <Line {...{ table, place }} onChoose={choose} /> : <div className="line" />}
        {place && decision ? (
          <Choices {...{ place, decision }} onChoose={choose} />
        ) : (
          <div className="choices" />
        )}
        <ActionGrid decision={decision} selected={hand} onSelect={setHand} />
        <div className="card opened-hand">
          <div className="row">
            <strong>{hand}</strong>
            {view && view.round.seat >= 0 && (
              <>
                <ActionsButton {...shared} view={view} />
                <LockButton {...shared} view={view} solved={stale ? undefined : decision} />
              </>
            )}
          </div>
          {shown && decision && (
            <HandValues table={shown.state.table} result={shown.result} {...{ decision, hand }} />
          )}
        </div>
        <HandChips {...shared}>
          <RaisesSetting {...shared} />
          <CallsSetting {...shared} />
          <SolverSetting {...shared} usualTolerance={USUAL_TOLERANCE} />
          <Departures {...shared} kind="edits" />
          <Departures {...shared} kind="locks" />
        </HandChips>
        <BettingTable {...shared} view={view} />
        <Onward {...{ table, view, hand }} />
      </div>
      <Warnings status={status} />
      {shown && <Tabs stale={stale} tabs={preflopTabs({ shown, decision, hand })} />}
    </>
  );
}

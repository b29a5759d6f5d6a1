import { useMemo, type ReactElement } from 'react';
import { decisionPhrase } from '../../../src/calculators/pushfold/ranges-report.js';
import type { PushFoldDecision } from '../../../src/tournament/pushfold/types.js';
import { useLocale } from '../../app/language.js';
import { answerHook, type Shown } from '../../page/answer.js';
import { PageHead, reportText } from '../../page/PageHead.js';
import { usePage } from '../../page/usePage.js';
import { Verdict, Warnings } from '../../page/Verdict.js';
import { HandGrid } from '../../poker/HandGrid.js';
import { HandChips } from '../../tournament/hand/HandChips.js';
import { HandTable } from '../../tournament/hand/HandTable.js';
import { nameAt, withSeatNames } from '../../tournament/hand/seat-words.js';
import { showChips } from '../../tournament/hand/setting.js';
import { inBigBlinds, worthIn } from '../../tournament/hand/worth.js';
import { LABELS } from '../../tournament/inputs.js';
import type { Tournament } from '../../tournament/model.js';
import { PasteTable } from '../../tournament/PasteTable.js';
import { seatOf } from '../../tournament/players.js';
import { asInterim } from '../../tournament/solution/interim.js';
import { useOpenedHand } from '../../tournament/solution/opened-hand.js';
import { SolverSetting } from '../../tournament/solution/SolverSetting.js';
import { tournamentStore } from '../../tournament/store.js';
import { classes } from '../../ui/classes.js';
import { Toggle } from '../../ui/fields.js';
import { Tabs } from '../../ui/Tabs.js';
import { ActionGrid, OpenedHand } from './ActionGrid.js';
import { actionOf, Choices, Line, useActionNames } from './Line.js';
import { LockButton } from './LockButton.js';
import { Onward } from './Onward.js';
import { FutureSetting, LocksSetting } from './settings.js';
import { askSpot, decidersOf } from './spot.js';
import { nearestDecision, rangeOf } from './strategy.js';
import { handsTable, seatsTable, spotTabs } from './tabs.js';
import './pushfold.css';

const useSolution = answerHook({
  calculator: 'pushfold',
  ask: askSpot,
  labels: LABELS,
  interim: asInterim,
});

/** The table, unchanged by a look at another decision, so that a look does not stop the solver. */
function useQuestion(table: Tournament): Tournament {
  const { players, blinds, field, bounties, prizes, currency, fgs, locks, strayLocks, iterations } =
    table;
  return useMemo(
    () => table,
    [players, blinds, field, bounties, prizes, currency, fgs, locks, strayLocks, iterations],
  );
}

function asText(
  { result, warnings, locale }: Shown<'pushfold', Tournament>,
  decision: PushFoldDecision,
): string {
  const blocks = { range: { lines: [rangeOf(decision)] }, seats: seatsTable(result, locale) };
  return reportText({ answer: `${decisionPhrase(result, decision, locale)}.`, blocks }, warnings);
}

export function SpotPage(): ReactElement {
  const locale = useLocale();
  const { say, percent, list } = locale;
  const names = useActionNames();
  const page = usePage(tournamentStore);
  const { state: table, change } = page;
  const answer = useSolution(useQuestion(table));
  const { shown, stale, busy } = answer;
  const status = withSeatNames(answer, table, locale);
  const [hand, setHand] = useOpenedHand(table);

  const decision =
    shown &&
    nearestDecision(
      shown.result,
      seatOf(shown.state, table.seat) || undefined,
      table.facing.map((id) => seatOf(shown.state, id)),
    );
  const view = shown && decision && { table: shown.state, result: shown.result, decision };
  const worth =
    shown?.result.unit === 'prizes' ? worthIn(shown.state, locale) : inBigBlinds(locale);
  const pot = shown?.result.players.reduce((sum, { posted }) => sum + posted, 0);

  function choose(chosen: PushFoldDecision): void {
    if (!shown) return;
    const { player: seat, facing } = decidersOf(shown.state, chosen);
    change({ seat, facing });
  }

  function sentence(): string {
    if (!view) return say('Nobody has a decision to make.', 'Ninguém tem decisão a tomar.');
    const { seat, facing, locked } = view.decision;
    const name = nameAt(view.table, seat);
    const faced = list(facing.map((other) => nameAt(view.table, other)));
    const action = faced
      ? say(`of hands: ${name} calls ${faced}`, `das mãos: ${name} paga ${faced}`)
      : say(`of hands: ${name} pushes`, `das mãos: ${name} dá push`);
    const remark = locked
      ? say(', as locked', ', pela trava')
      : busy
        ? say(', so far', ' (calculando)')
        : '';
    return `${action}${remark}.`;
  }

  return (
    <>
      <PageHead
        history={page}
        share={
          shown && decision && !busy && !stale
            ? { text: () => asText(shown, decision), table: () => handsTable(decision, locale) }
            : {}
        }
      >
        <PasteTable />
      </PageHead>
      <Verdict status={status} figure={decision && percent(decision.share, 1)}>
        {sentence()}
      </Verdict>
      <div className={classes('solution', view && stale && 'outdated')}>
        {view ? (
          <>
            <Line {...view} onChoose={choose} />
            <Choices {...view} onChoose={choose} />
            <ActionGrid
              decision={view.decision}
              gains={table.gains}
              selected={hand}
              onSelect={setHand}
            />
          </>
        ) : (
          <>
            <div className="line" />
            <div className="choices" />
            <HandGrid label={say('What each hand does', 'O que cada mão faz')} cell={() => ({})} />
          </>
        )}
        <div className="card opened-hand brief">
          {view && (
            <>
              <OpenedHand {...{ hand, worth }} decision={view.decision} />
              <LockButton {...{ page, status }} solved={view.table} decision={view.decision} />
            </>
          )}
        </div>
        <HandChips {...{ page, status }}>
          {!table.prizes.chips && <FutureSetting {...{ page, status }} />}
          <SolverSetting {...{ page, status }} />
          <LocksSetting {...{ page, status }} />
        </HandChips>
        <HandTable
          {...{ page, status }}
          counts="blinds"
          bottom={view && seatOf(table, decidersOf(view.table, view.decision).player)}
          headline={
            pot && !decision?.facing.length
              ? `${say('Pot', 'Pote')} ${showChips(pot, locale, 1e5)}`
              : undefined
          }
          roleOf={({ id }) => {
            const seat = view ? seatOf(view.table, id) : 0;
            if (!view || seat === 0) return {};
            if (seat === view.decision.seat) return { look: 'hero', role: say('To act', 'Na vez') };
            const action = actionOf(view.result, view.decision, seat);
            return action === 'fold'
              ? { look: 'folded' }
              : { look: action, role: action && names[action] };
          }}
        />
        <Toggle
          label={say("Show each hand's gain in the grid", 'Mostrar na grade o ganho de cada mão')}
          value={table.gains}
          onChange={(gains) => change({ gains })}
        />
        {view && <Onward {...view} hand={hand} isFinal={!busy && !stale} />}
      </div>
      <Warnings status={status} />
      {shown && <Tabs stale={stale} tabs={spotTabs(shown, decision, worth)} />}
    </>
  );
}

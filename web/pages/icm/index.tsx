import { RotateCw } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { decimalsFor } from '../../../src/calculators/icm/report.js';
import { FINISH_BY_DEFAULT } from '../../../src/tournament/limits.js';
import type { Mode } from '../../app/arrival.js';
import { useLocale } from '../../app/language.js';
import { answerHook, blames } from '../../page/answer.js';
import { PageHead } from '../../page/PageHead.js';
import { usePage } from '../../page/usePage.js';
import { Verdict, Warnings } from '../../page/Verdict.js';
import { PageLink, workingTab } from '../../page/Working.js';
import { BUBBLE_INPUTS, DEAL_INPUTS, ICM_INPUTS, LABELS } from '../../tournament/inputs.js';
import { addressOf } from '../../tournament/link.js';
import { LeftOut } from '../../tournament/list/LeftOut.js';
import type { Outcomes } from '../../tournament/list/outcomes.js';
import { PlayerList } from '../../tournament/list/PlayerList.js';
import { TableSettings } from '../../tournament/list/TableSettings.js';
import { useDrawnLater } from '../../tournament/list/useDrawnLater.js';
import { askIcm } from '../../tournament/options.js';
import { PasteTable } from '../../tournament/PasteTable.js';
import { isBlank, MOST_SEATS, moveButton } from '../../tournament/players.js';
import { tournamentStore } from '../../tournament/store.js';
import { Button } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { DataTable } from '../../ui/DataTable.js';
import { Toggle } from '../../ui/fields.js';
import { Setting } from '../../ui/Overlay.js';
import { Tabs } from '../../ui/Tabs.js';
import { Finishes } from './Finishes.js';
import { FutureSetting } from './FutureSetting.js';
import { Payouts } from './Payouts.js';
import {
  headline,
  leaderOf,
  sharedText,
  valuesTable,
  working,
  worthOf,
  type ShownIcm,
} from './words.js';
import './icm.css';

const useIcm = answerHook({ calculator: 'icm', ask: askIcm, labels: LABELS });

/** A stack's value is set against its share of the chips, and after future hands against plain ICM. */
function outcomesOf({ result, state }: ShownIcm): Outcomes {
  const { players, fgs, chips, pool } = result;
  const leader = leaderOf(result);
  return {
    asked: state,
    chips,
    total: pool,
    decimals: decimalsFor(result),
    longest: fgs ? Math.max(leader.value, ...players.map(worthOf)) : leader.chipValue,
    of: (place) => ({
      amount: worthOf(players[place]),
      base: players[place][fgs ? 'value' : 'chipValue'],
    }),
  };
}

/** The same players and prizes on other pages. ICM has no bounties and no unlisted players. */
function Links({ shown: { state, result, locale } }: { shown: ShownIcm }): ReactElement | null {
  const { say } = locale;
  if (result.players.length > MOST_SEATS) return null;
  const table = { ...state, players: state.players.filter((player) => !isBlank(player)) };
  const plain = result.fgs ? say(', by plain ICM', ', só com ICM') : '';
  const shared = BUBBLE_INPUTS.filter((name) => ICM_INPUTS.includes(name));
  return (
    <div className="row wrap">
      <PageLink
        label={say('Make a deal', 'Fazer um acordo') + plain}
        to={addressOf(table, DEAL_INPUTS, 'deal')}
      />
      <PageLink label={`Bubble factors${plain}`} to={addressOf(table, shared, 'call', 'bubble')} />
    </div>
  );
}

function details(shown: ShownIcm): ReactElement {
  const { say } = shown.locale;
  return (
    <Tabs
      tabs={[
        shown.result.players[0].finish && {
          id: 'finishes',
          label: say('Finishes', 'Colocações'),
          content: () => <Finishes shown={shown} />,
        },
        {
          id: 'values',
          label: say('Table', 'Tabela'),
          content: () => <DataTable table={valuesTable(shown)} />,
        },
        workingTab(shown.locale, () => working(shown)),
      ]}
    />
  );
}

function Page(): ReactElement {
  const { say } = useLocale();
  const page = usePage(tournamentStore);
  const { state, set, change } = page;
  const answer = useIcm(state);
  const { shown, stale } = answer;
  const tabs = useDrawnLater(shown, details);
  const outcomes = useMemo(() => shown && outcomesOf(shown), [shown]);
  const said = useMemo(() => shown && headline(shown), [shown]);
  const playsOn = Boolean(state.fgs);
  const byFuture = Boolean(shown?.result.fgs);
  const finish = say(...LABELS.finish);
  return (
    <>
      <PageHead
        history={page}
        share={
          shown && !stale ? { text: () => sharedText(shown), table: () => valuesTable(shown) } : {}
        }
      >
        <PasteTable />
      </PageHead>
      <Verdict status={answer} figure={said?.figure}>
        {said?.sentence}
      </Verdict>
      <LeftOut table={state} />
      <div className="columns list-page">
        <PlayerList
          table={state}
          status={answer}
          outcomes={outcomes}
          seated={playsOn}
          heading={byFuture ? say('FGS value', 'Valor FGS') : say('ICM value', 'Valor ICM')}
          against={byFuture ? 'ICM' : say('chip share', 'fichas')}
        />
        <div className="stack">
          <div className="chips">
            <TableSettings page={page} status={answer} withBlinds={playsOn}>
              <FutureSetting
                value={state.fgs}
                fault={blames(answer, 'fgs')}
                onChange={(fgs) => change({ fgs })}
              />
            </TableSettings>
            {playsOn && (
              <Button
                icon={RotateCw}
                label={say('Move the button', 'Girar o botão')}
                onPress={() => set(moveButton)}
              />
            )}
            {(state.finish || state.players.length > FINISH_BY_DEFAULT) && (
              <Setting
                title={finish}
                value={state.finish && finish}
                fault={blames(answer, 'finish')}
              >
                <Toggle
                  label={say(
                    'Work it out, for up to 1,000 players',
                    'Calcular, para até 1.000 jogadores',
                  )}
                  value={state.finish}
                  onChange={(isOn) => change({ finish: isOn })}
                />
              </Setting>
            )}
          </div>
          {shown && <Payouts shown={shown} stale={stale} />}
        </div>
      </div>
      <Warnings status={answer} />
      <div className={classes('stack', stale && 'stale')}>{tabs}</div>
      {shown && <Links shown={{ ...shown, state }} />}
    </>
  );
}

export const modes: Mode[] = [{ calculator: 'icm', inputs: ICM_INPUTS, Page }];

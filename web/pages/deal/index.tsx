import { Send } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { dealTables, shownDecimals } from '../../../src/calculators/deal/report.js';
import { METHOD_NAMES } from '../../../src/i18n/deal-methods.js';
import type { Locale } from '../../../src/i18n/locale.js';
import { narrowed } from '../../../src/report/table.js';
import type { DealMethod } from '../../../src/tournament/deals/deal.js';
import { sum } from '../../../src/tournament/prizes/prizes.js';
import type { Mode } from '../../app/arrival.js';
import { useLocale } from '../../app/language.js';
import { answerHook } from '../../page/answer.js';
import { PageHead } from '../../page/PageHead.js';
import { usePage } from '../../page/usePage.js';
import { Verdict, Warnings } from '../../page/Verdict.js';
import { PageLink, workingTab } from '../../page/Working.js';
import { DEAL_INPUTS, ICM_INPUTS, LABELS } from '../../tournament/inputs.js';
import { addressOf } from '../../tournament/link.js';
import { LeftOut } from '../../tournament/list/LeftOut.js';
import type { Outcomes } from '../../tournament/list/outcomes.js';
import { PlayerList } from '../../tournament/list/PlayerList.js';
import { TableSettings } from '../../tournament/list/TableSettings.js';
import { useDrawnLater } from '../../tournament/list/useDrawnLater.js';
import { unitNote } from '../../tournament/list/words.js';
import { askDeal } from '../../tournament/options.js';
import { PasteTable } from '../../tournament/PasteTable.js';
import { tournamentStore } from '../../tournament/store.js';
import { prizeAmountsOf } from '../../tournament/units.js';
import { Blocks } from '../../ui/Blocks.js';
import { Button, Segments } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Tabs } from '../../ui/Tabs.js';
import { copyText } from '../../ui/Toast.js';
import { usePhone } from '../../ui/usePhone.js';
import { AmountSetting } from './AmountSetting.js';
import {
  dealsTable,
  forChosenMethod,
  message,
  METHODS,
  sentence,
  working,
  type ShownDeal,
} from './words.js';
import './deal.css';

const useDeal = answerHook({ calculator: 'deal', ask: askDeal, labels: LABELS });

/** The bars of all four methods share one scale, so that switching shows who gains. */
function outcomesOf({ result, state }: ShownDeal): Outcomes {
  const { deals, players, shared } = result;
  const { method } = state;
  return {
    asked: state,
    chips: sum(players.map(({ stack }) => stack)),
    total: shared,
    decimals: shownDecimals(result),
    longest: Math.max(...Object.values(deals).flat()),
    of: (place) => ({
      amount: deals[method][place],
      base: method === 'icm' ? undefined : deals.icm[place],
    }),
  };
}

/** A phone offers its chats. Elsewhere, or if that fails, the text is copied. */
async function send(text: string, locale: Locale, byPhone: boolean): Promise<void> {
  if (!byPhone || !navigator.share) return copyText(text, locale);
  try {
    await navigator.share({ text });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === 'AbortError'))
      await copyText(text, locale);
  }
}

function details(shown: ShownDeal): ReactElement {
  const { result, state, locale } = shown;
  const sideBySide = (): ReactElement => (
    <Blocks
      blocks={[
        unitNote(prizeAmountsOf(state, locale).unit, locale),
        narrowed(dealsTable(shown), ['name', ...METHODS]),
        dealTables(result, locale).differences,
      ]}
    />
  );
  return (
    <Tabs
      tabs={[
        { id: 'all', label: locale.say('Side by side', 'Lado a lado'), content: sideBySide },
        workingTab(locale, () => working(shown)),
      ]}
    />
  );
}

function Page(): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const phone = usePhone();
  const page = usePage(tournamentStore);
  const { state, change } = page;
  const all = useDeal(state);
  const shown = useMemo(() => all.shown && forChosenMethod(all.shown), [all.shown]);
  const answer = { ...all, shown };
  const { stale } = answer;
  const tabs = useDrawnLater(shown, details);
  const outcomes = useMemo(() => shown && outcomesOf(shown), [shown]);
  const current = stale ? undefined : shown;
  const setting = { table: state, status: answer, change };
  return (
    <>
      <PageHead
        history={page}
        share={current && { text: () => message(current), table: () => dealsTable(current) }}
      >
        <PasteTable />
      </PageHead>
      <Verdict
        status={answer}
        figure={phone ? undefined : shown && say(...METHOD_NAMES[shown.state.method])}
      >
        {shown && sentence(shown)}
      </Verdict>
      <LeftOut table={state} />
      <div className="columns list-page">
        <PlayerList
          table={state}
          status={answer}
          outcomes={outcomes}
          heading={say('Takes', 'Recebe')}
          against={state.method === 'icm' ? undefined : 'ICM'}
        >
          <Segments
            label={say('Share by', 'Dividir por')}
            choices={METHODS.map((method): [DealMethod, string] => [
              method,
              say(...METHOD_NAMES[method]),
            ])}
            value={state.method}
            onChange={(method) => change({ method })}
          />
        </PlayerList>
        <div className="stack">
          <div className="chips">
            <TableSettings page={page} status={answer} />
            <AmountSetting
              {...setting}
              name="leave"
              hint={say(
                'It comes off first prize, and you play on for it.',
                'Sai do primeiro prêmio, e vocês seguem jogando por ele.',
              )}
            />
            <AmountSetting
              {...setting}
              name="round"
              hint={say(
                'Pay in multiples of this, such as the smallest note.',
                'Pague em múltiplos disto, como a menor nota.',
              )}
            />
          </div>
          <Button
            look="primary"
            icon={Send}
            label={say('Send to the table', 'Enviar para a mesa')}
            isDisabled={!shown || (stale && !answer.busy)}
            onPress={() => current && void send(message(current), locale, phone)}
          />
          {shown && !phone && (
            <div className={classes('deal-message small', stale && 'stale')}>
              <pre
                className="lines"
                tabIndex={0}
                role="group"
                aria-label={say('Message for the table', 'Mensagem para a mesa')}
              >
                {message(shown)}
              </pre>
            </div>
          )}
        </div>
      </div>
      <Warnings status={answer} />
      <div className={classes('stack', stale && 'stale')}>{tabs}</div>
      {shown && !answer.problem && (
        <div className="row">
          <PageLink
            label={
              state.leave
                ? say('ICM of the whole prizes', 'ICM dos prêmios inteiros')
                : say('Chance of each place', 'Chance de cada lugar')
            }
            to={addressOf(
              state,
              ICM_INPUTS.filter((name) => DEAL_INPUTS.includes(name)),
              'icm',
            )}
          />
        </div>
      )}
    </>
  );
}

export const modes: Mode[] = [{ calculator: 'deal', inputs: DEAL_INPUTS, Page }];

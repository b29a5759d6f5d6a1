import { lazy, Suspense, useMemo, useRef, useState, type ReactElement } from 'react';
import { handCount } from '../../../src/calculators/review/parts.js';
import { reviewReport } from '../../../src/calculators/review/report.js';
import type { Table } from '../../../src/report/report.js';
import type { Mode } from '../../app/arrival.js';
import { useLocale } from '../../app/language.js';
import { useRemembered } from '../../app/session.js';
import { PageHead, reportText } from '../../page/PageHead.js';
import { usePage, type PageHistory, type PageState } from '../../page/usePage.js';
import { Warnings } from '../../page/Verdict.js';
import { Backup, BackupReminder } from '../../play/Backup.js';
import { savedTable } from '../../play/columns.js';
import { formOf } from '../../play/form.js';
import { Headline, Overview } from '../../play/Overview.js';
import { PlanSetting, useView } from '../../play/settings.js';
import { useTimeline } from '../../play/timeline.js';
import { hands } from '../../store/hands/client.js';
import { Tabs } from '../../ui/Tabs.js';
import { AddHands } from './AddHands.js';
import { AddingStatus, useAdding, type Adding } from './adding.js';
import { DatesSetting, FilterSetting } from './Filters.js';
import {
  INPUTS,
  inputsFor,
  LABELS,
  store,
  timeline,
  useAsked,
  type HandsKey,
  type HandsState,
} from './model.js';
import { OptionsSetting } from './Reading.js';
import { tabsOf } from './tabs.js';
import { viewsOf, withoutProfit, type Drill } from './views.js';
import './hands.css';

const Replay = lazy(() => import('./Replay.js'));

interface Props {
  page: PageState<HandsState>;
  history: PageHistory;
  adding: Adding;
}

function Figures({ page, history, adding }: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const { texts } = page.state;
  const answer = useAsked((inputs) => hands().overview(inputs), inputsFor('figures', texts));
  const { shown, stale } = answer;
  const overview = shown?.result;
  const form = formOf<HandsKey, HandsState>(page, answer, LABELS, locale);
  const open = useRemembered('tab', texts.judge ? 'mistakes' : '');
  const details = useRef<HTMLDivElement>(null);
  const [drill] = useState((): Drill => (tab, changes) => {
    if (changes) form.change(changes);
    open[1](tab);
    details.current?.scrollIntoView({ block: 'start' });
  });
  const views = useMemo(() => (shown ? viewsOf(shown.result, drill, shown.locale) : []), [shown]);
  const [view, viewSwitch] = useView(views);
  const [listed, setListed] = useState<{ table?: () => Table }>({});
  const { onFault } = adding;
  const parts = {
    view,
    drill,
    form,
    onFault,
    onTable: (table?: () => Table) => setListed({ table }),
  };
  const tabs = overview ? tabsOf({ ...parts, overview }, locale) : [];
  const hasData = overview?.isSample === false;
  // In place of the warning, the answer itself says that no hand passes.
  const warnings = shown?.warnings.filter(({ code }) => !code.startsWith('filter-')) ?? [];
  const status = { ...answer, shown: shown && { warnings } };

  return (
    <>
      <PageHead
        history={history}
        share={{
          text:
            shown && !stale
              ? () =>
                  reportText(
                    reviewReport(shown.result, shown.locale, Boolean(texts.all)),
                    shown.warnings,
                  )
              : undefined,
          table: stale
            ? undefined
            : savedTable(
                tabs.map((tab) => ({ ...listed, ...tab })),
                open[0],
              ),
        }}
      >
        <AddHands wasUnread={adding.outcome?.fault === 'no-hands-found'} onFiles={adding.add} />
      </PageHead>
      <div className="chips">
        {viewSwitch}
        <DatesSetting form={form} />
        <FilterSetting {...{ form, overview }} play={view} />
        <PlanSetting form={form} currencies={views.flatMap(({ currency }) => currency ?? [])} />
        <OptionsSetting {...{ form, onFault }} terms={overview?.terms} />
        <div className="play-source">
          {hasData
            ? `${handCount(overview.hands, locale)} ${say('on this device', 'neste aparelho')}`
            : say('Your hands never leave this device.', 'Suas mãos não saem deste aparelho.')}
          <Backup hasData={hasData} />
        </div>
      </div>
      <AddingStatus
        {...adding}
        outcome={
          overview?.isSample && !stale && adding.outcome?.isImport ? undefined : adding.outcome
        }
      />
      <Headline status={status} summary={view?.summary} isExample={Boolean(overview?.isSample)}>
        {overview && withoutProfit(overview, locale)}
      </Headline>
      {view?.summary && <Overview summary={view.summary} stale={stale} />}
      <Warnings status={status} />
      <BackupReminder hasData={hasData} />
      <div ref={details} className="hands-details">
        {overview && <Tabs {...{ tabs, open, stale }} />}
      </div>
    </>
  );
}

function Page(): ReactElement {
  const page = usePage(store);
  const { texts } = page.state;
  const adding = useAdding(texts);
  const history = useTimeline(timeline, page, adding.onFault);
  if (!texts.replay) return <Figures {...{ page, history, adding }} />;
  return (
    <>
      <PageHead />
      <Suspense fallback={<div aria-busy />}>
        <Replay texts={texts} />
      </Suspense>
    </>
  );
}

export const modes: Mode[] = [{ calculator: 'review', inputs: INPUTS, Page }];

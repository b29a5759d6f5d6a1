import { useMemo, type ReactElement } from 'react';
import { reviewReport } from '../../../src/calculators/review/report.js';
import { SITE_NAMES } from '../../../src/i18n/histories.js';
import type { Mode } from '../../app/arrival.js';
import { useLocale } from '../../app/language.js';
import { useRemembered } from '../../app/session.js';
import { PageHead, reportText } from '../../page/PageHead.js';
import { usePage } from '../../page/usePage.js';
import { Warnings } from '../../page/Verdict.js';
import { savedTable } from '../../play/columns.js';
import { formOf, withWarnings } from '../../play/form.js';
import { bankrollTab, Headline, LostFiles, Overview } from '../../play/Overview.js';
import { PlanSetting, useView } from '../../play/settings.js';
import { Tabs } from '../../ui/Tabs.js';
import { AddHands } from './AddHands.js';
import { allInsTab } from './AllIns.js';
import { isAboutJudging, Judging } from './Judging.js';
import { mistakesTab } from './Mistakes.js';
import {
  haveSameFigures,
  INPUTS,
  LABELS,
  store,
  useHands,
  withFiles,
  type Reviewed,
} from './model.js';
import { HeroSetting, OptionsSetting } from './Reading.js';
import { handsWorkingTab, skippedTab } from './reading-tabs.js';
import { tournamentsTab, viewsOf, withoutProfit } from './views.js';
import './hands.css';

function sourceOf(
  { result: { files, sites, duplicates }, locale }: Reviewed,
  days?: string,
): string {
  const { say, number } = locale;
  return [
    sites.map(({ site }) => SITE_NAMES[site]).join(', '),
    `${number(files)} ${say('file', 'arquivo')}${files === 1 ? '' : 's'}`,
    duplicates > 0 && `${say('repeats left out', 'repetições descartadas')}: ${number(duplicates)}`,
    days,
  ]
    .filter(Boolean)
    .join(' · ');
}

function Page(): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const page = usePage(store);
  const { state } = page;
  const answer = useHands(state);
  const { shown, stale, problem } = answer;
  const form = formOf(page, answer, LABELS, locale);
  const areFiguresStale = stale && !(shown && !problem && haveSameFigures(shown.state, state));
  const status = {
    ...withWarnings(answer, (warning) => !isAboutJudging(warning)),
    stale: areFiguresStale,
  };
  const isExample = state.files.length === 0;
  const areUnread = problem?.code === 'no-hands-found';
  const tournaments = shown?.result.tournaments ?? [];

  const views = useMemo(() => (shown ? viewsOf(shown.result, shown.locale) : []), [shown]);
  const [view, viewSwitch] = useView(views);
  const open = useRemembered('tab', '');
  const judging = <Judging status={answer} {...{ page, form, tournaments }} />;
  const tabs = [
    ...(view?.tabs ?? []),
    shown && view && view.allIns.length > 0 && allInsTab(view, shown),
    tournaments.length > 0 && tournamentsTab(tournaments, locale),
    (Boolean(state.texts.judge) || tournaments.some(({ hands }) => hands > 0)) &&
      mistakesTab(judging, shown, stale, locale),
    view?.summary && bankrollTab(view.summary, locale),
    shown && shown.result.skipped.length > 0 && skippedTab(shown),
    shown && handsWorkingTab(shown, view?.summary),
  ].filter((tab) => typeof tab === 'object');

  function add(more: File[]): void {
    page.set((before) =>
      before.files.length === 0 || areUnread
        ? withFiles(before, more, true)
        : { ...before, files: [...before.files, ...more] },
    );
  }

  const currencies = views.flatMap(({ currency }) => currency ?? []);
  return (
    <>
      <PageHead
        history={page}
        share={{
          link: isExample ? undefined : false,
          text:
            shown && !stale
              ? () =>
                  reportText(
                    reviewReport(shown.result, shown.locale, Boolean(state.texts.all)),
                    shown.warnings,
                  )
              : undefined,
          table: stale ? undefined : savedTable(tabs, open[0]),
        }}
      >
        <AddHands
          held={state.files.length}
          areUnread={areUnread}
          onFiles={add}
          onRemove={() => page.set((before) => withFiles(before, []))}
        />
      </PageHead>
      <LostFiles lost={state.lost} />
      <div className="chips">
        {viewSwitch}
        <PlanSetting {...{ form, currencies }} />
        <HeroSetting form={form} />
        <OptionsSetting form={form} />
        <p className="play-source">
          {isExample
            ? say(
                'Add your hand histories. They never leave this device.',
                'Adicione seus históricos. Eles não saem deste aparelho.',
              )
            : shown && sourceOf(shown, view?.days)}
        </p>
      </div>
      <Headline status={status} summary={view?.summary} isExample={isExample}>
        {shown && withoutProfit(shown.result, locale)}
      </Headline>
      {view?.summary && <Overview summary={view.summary} stale={areFiguresStale} />}
      <Warnings status={status} />
      {tabs.length > 0 && (
        <Tabs {...{ tabs, open }} stale={areFiguresStale && shown && open[0] !== 'mistakes'} />
      )}
    </>
  );
}

export const modes: Mode[] = [{ calculator: 'review', inputs: INPUTS, Page }];

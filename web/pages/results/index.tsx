import { FileUp, Plus } from 'lucide-react';
import { lazy, Suspense, useCallback, useMemo, useState, type ReactElement } from 'react';
import { FileTrigger } from 'react-aria-components';
import { resultsReport } from '../../../src/calculators/results/report.js';
import { isPlay, type Entry } from '../../../src/import/results/entry.js';
import type { Mode } from '../../app/arrival.js';
import { useLocale } from '../../app/language.js';
import { useRemembered } from '../../app/session.js';
import { PageHead, reportText } from '../../page/PageHead.js';
import { usePage } from '../../page/usePage.js';
import { Warnings } from '../../page/Verdict.js';
import { Backup, BackupReminder } from '../../play/Backup.js';
import { savedTable } from '../../play/columns.js';
import { useDroppedFiles } from '../../play/dropped.js';
import { formOf } from '../../play/form.js';
import { Headline, Overview } from '../../play/Overview.js';
import { useReply } from '../../play/reply.js';
import { PlanSetting, useView } from '../../play/settings.js';
import { useTimeline } from '../../play/timeline.js';
import type { LogFacts } from '../../store/sessions/queries.js';
import type { LogReview } from '../../store/sessions/service.js';
import { Button } from '../../ui/Button.js';
import { Notice } from '../../ui/Notice.js';
import { Tabs } from '../../ui/Tabs.js';
import { usePhone } from '../../ui/usePhone.js';
import { EntrySheet, type Editing } from './EntrySheet.js';
import { entryCount } from './kinds.js';
import { log, logProblem, timeline, useRevision } from './log.js';
import {
  keepSettings,
  LABELS,
  optionsOf,
  READING,
  SETTINGS,
  store,
  type SessionsState,
  type SettingKey,
} from './model.js';
import { parseRates } from './pairs.js';
import { CurrencySetting, PaceSetting } from './settings.js';
import { tabsOf } from './tabs.js';
import { viewsOf } from './views.js';
import './sessions.css';

const ImportSheet = lazy(async () => ({ default: (await import('./ImportSheet.js')).ImportSheet }));

async function reviewWith({ texts }: SessionsState): Promise<LogReview> {
  const { options, warnings } = await optionsOf(texts);
  const review = await log().review(options);
  return { ...review, warnings: [...warnings, ...review.warnings] };
}

function Page(): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const phone = usePhone();
  const page = usePage(store);
  const { state } = page;
  const revision = useRevision();
  const facts = useReply<LogFacts>(
    useCallback(() => log().facts(), [revision]),
    LABELS,
  ).shown?.result;
  const answer = useReply<LogReview>(
    useCallback(() => reviewWith(state), [state, revision]),
    LABELS,
  );
  const { shown, stale } = answer;
  const hasData = Boolean(facts?.count);
  const isSample = shown?.result.isSample ?? false;

  const [editing, edit] = useState<Editing>();
  const [files, setFiles] = useState<File[]>([]);
  const [fault, setFault] = useState<{ message: string; revision: number }>();
  const onFault = (message: string): void => setFault({ message, revision });
  const history = useTimeline(
    timeline,
    page,
    (error) => void logProblem(error, locale).then(({ message }) => onFault(message)),
  );
  useDroppedFiles(setFiles);

  function set(...change: Parameters<typeof page.set>): void {
    page.set(...change);
    keepSettings();
  }
  const form = formOf<SettingKey, SessionsState>({ state, set }, answer, LABELS, locale);
  const views = useMemo(() => (shown ? viewsOf(shown.result, shown.locale) : []), [shown]);
  const [view, viewSwitch, showView] = useView(views);
  /** So that the figures on the screen are those that a new result has changed. */
  function showEntry(entry: Entry): void {
    const { currency: home, rates: typed } = state.texts;
    const isJoined = home && parseRates(typed).has(entry.currency ?? '');
    if (isPlay(entry))
      showView({ kind: entry.kind, currency: (isJoined ? home : entry.currency) ?? null });
  }
  const warnings = (shown?.warnings ?? []).flatMap((warning) => {
    if (warning.code !== 'results-sample-small') return warning;
    return view?.caution ? { ...warning, text: view.caution } : [];
  });
  const status = { ...answer, shown: shown && { warnings } };
  const open = useRemembered('tab', '');
  const { imports = [], currencies = [] } = facts ?? {};
  const tabs = shown
    ? tabsOf({ review: shown.result, view, imports, revision, edit, onFault }, locale)
    : [];
  const { currency, rates, handsPerHour } = state.texts;
  const lacksHands = shown?.result.groups.some(
    ({ cash }) => cash?.hourly && cash.hourly.count > (cash.winRate?.count ?? 0),
  );

  return (
    <>
      <PageHead
        history={isSample ? history : { ...history, reset: undefined }}
        share={{
          link: isSample ? undefined : false,
          text:
            shown && !stale
              ? () => reportText(resultsReport(shown.result, shown.locale), shown.warnings)
              : undefined,
          table: stale ? undefined : savedTable(tabs, open[0]),
        }}
      >
        <Button
          look="primary"
          icon={Plus}
          iconOnly={phone}
          label={say('Add session', 'Adicionar sessão')}
          isDisabled={!facts}
          onPress={() => edit({})}
        />
        <FileTrigger
          allowsMultiple
          acceptedFileTypes={['.csv', '.tsv', '.txt', '.xlsx']}
          onSelect={(chosen) => setFiles([...(chosen ?? [])])}
        >
          <Button
            icon={FileUp}
            iconOnly={phone}
            label={say('Import a sheet', 'Importar planilha')}
          />
        </FileTrigger>
      </PageHead>
      {fault?.revision === revision && <Notice alert>{fault.message}</Notice>}
      <div className="chips">
        {viewSwitch}
        <PlanSetting form={form} />
        {(currencies.length > 1 || currency || rates) && (
          <CurrencySetting form={form} found={currencies} />
        )}
        {(lacksHands || handsPerHour) && <PaceSetting form={form} />}
        <div className="play-source">
          {facts?.count
            ? `${entryCount(facts.count, locale)} ${say('on this device', 'neste aparelho')}`
            : say(
                'Add a session or import your sheet. It stays on this device.',
                'Adicione sessões ou uma planilha. Ficam no aparelho.',
              )}
          <Backup hasData={hasData} />
        </div>
      </div>
      <Headline status={status} summary={view?.summary} isExample={isSample}>
        {say('No sessions yet. Add your first.', 'Nenhuma sessão ainda. Adicione a primeira.')}
      </Headline>
      {view && (
        <div className="stack sessions-overview">
          <Overview summary={view.summary} stale={stale} />
        </div>
      )}
      <Warnings status={status} />
      <BackupReminder hasData={hasData} />
      {shown && <Tabs {...{ tabs, open, stale }} />}
      {editing && facts && (
        <EntrySheet
          {...editing}
          recent={facts.recent}
          onSaved={showEntry}
          onClose={() => edit(undefined)}
        />
      )}
      {files.length > 0 && facts && (
        <Suspense>
          {/* Several files are shown one after another. */}
          <ImportSheet
            key={`${files.length} ${files[0].name} ${files[0].lastModified}`}
            file={files[0]}
            onClose={() => setFiles(files.slice(1))}
            {...{ facts, revision }}
          />
        </Suspense>
      )}
    </>
  );
}

export const modes: Mode[] = [
  { calculator: 'results', inputs: ['file', ...READING, ...SETTINGS], Page },
];

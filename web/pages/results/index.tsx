import { Plus } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { FileTrigger } from 'react-aria-components';
import type { Warning } from '../../../src/base/error.js';
import { skippedTables, sourceBlocks } from '../../../src/calculators/results/reading-report.js';
import { resultsReport } from '../../../src/calculators/results/report.js';
import type { Mode } from '../../app/arrival.js';
import { useLocale } from '../../app/language.js';
import { useRemembered } from '../../app/session.js';
import type { Shown } from '../../page/answer.js';
import { PageHead, reportText } from '../../page/PageHead.js';
import { usePage } from '../../page/usePage.js';
import { Warnings } from '../../page/Verdict.js';
import { workingTab } from '../../page/Working.js';
import { savedTable, type ListTab } from '../../play/columns.js';
import { useDroppedFiles } from '../../play/dropped.js';
import { formOf, withWarnings } from '../../play/form.js';
import { bankrollTab, Headline, LostFiles, Overview } from '../../play/Overview.js';
import { PlanSetting, useView } from '../../play/settings.js';
import type { Summary } from '../../play/summary.js';
import { Blocks } from '../../ui/Blocks.js';
import { Button } from '../../ui/Button.js';
import { DataTable } from '../../ui/DataTable.js';
import { Tabs } from '../../ui/Tabs.js';
import { toast } from '../../ui/Toast.js';
import { usePhone } from '../../ui/usePhone.js';
import { factsOf } from './facts.js';
import {
  fileOf,
  LABELS,
  SETTINGS,
  store,
  useSessions,
  withFile,
  type SessionsState,
} from './model.js';
import { CurrencySetting, Questions, ReadingSetting } from './Reading.js';
import { viewsOf } from './views.js';
import './sessions.css';

/** A doubt in reading may change the money, so it comes before the figures. These only qualify them. */
const isAboutReading = ({ code }: Warning): boolean =>
  code !== 'results-sample-small' && !code.startsWith('risk');

function fileTabs(
  { result, locale }: Shown<'results', SessionsState>,
  summary: Summary,
): ListTab[] {
  const { say, number } = locale;
  const leftOut = skippedTables(result.skipped, locale).map((table): ListTab => ({
    id: 'left-out',
    label: `${table.title} (${number(result.skipped.length)})`,
    content: () => <DataTable hideTitle table={table} />,
    table: () => table,
  }));
  return [
    ...leftOut,
    {
      id: 'reading',
      label: say('How the file was read', 'Como o arquivo foi lido'),
      content: () => (
        <Blocks blocks={result.sources.map((source) => sourceBlocks(source, locale, false))} />
      ),
    },
    workingTab(locale, () => ({
      formulas: summary.formulas,
      notes: [
        summary.figures,
        say(
          'The 95% interval is where your true rate is likely to lie, given how much your results vary. While it includes zero, the record does not show whether you win.',
          'O intervalo de 95% é onde seu ganho real deve estar, dado o quanto seus resultados variam. Enquanto ele incluir o zero, o histórico não mostra se você ganha.',
        ),
        say(
          'It assumes that your game and your opponents have not changed, and that no result is missing from the file.',
          'A conta supõe que seu jogo e seus adversários não mudaram, e que não falta nenhum resultado no arquivo.',
        ),
      ],
    })),
  ];
}

function Page(): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const page = usePage(store);
  const { state } = page;
  const answer = useSessions(state);
  const { shown, stale } = answer;
  const form = formOf(page, answer, LABELS, locale);
  const file = fileOf(state);
  const isExample = state.files.length === 0;
  const facts = factsOf(file, answer);
  const reading = { form, facts, sources: shown?.result.sources };
  const [settledFile, settle] = useState<File>();
  const isAsking = facts.asked.length > 0 && (settledFile !== file || form.fault(...facts.asked));

  const views = useMemo(() => (shown ? viewsOf(shown.result, shown.locale) : []), [shown]);
  const [view, viewSwitch] = useView(views);
  const warnings = (shown?.warnings ?? []).flatMap((warning) => {
    if (warning.code !== 'results-sample-small') return warning;
    return view?.caution ? { ...warning, text: view.caution } : [];
  });
  const status = { ...answer, shown: shown && { warnings } };
  const open = useRemembered('tab', '');
  const tabs =
    shown && view
      ? [...view.tabs, bankrollTab(view.summary, locale), ...fileTabs(shown, view.summary)]
      : [];

  function choose([chosen, ...more]: File[]): void {
    if (more.length > 0) toast(say('Only the first file is read', 'Só o primeiro arquivo é lido'));
    if (chosen) page.set((before) => withFile(before, chosen));
  }
  useDroppedFiles(choose);

  const chips = (
    <div key="chips" className="chips">
      {viewSwitch}
      <ReadingSetting {...reading} />
      <CurrencySetting {...reading} />
      <PlanSetting form={form} />
      <p className="play-source">
        {isExample
          ? say(
              'Add your CSV or xlsx. It never leaves this device.',
              'Adicione seu CSV ou xlsx. Ele não sai deste aparelho.',
            )
          : [file.name, view?.days].filter(Boolean).join(' · ')}
      </p>
    </div>
  );
  const headline = (
    <Headline key="headline" status={status} summary={view?.summary} isExample={isExample} />
  );
  const questions = <Questions key="questions" {...reading} onDone={() => settle(file)} />;

  return (
    <>
      <PageHead
        history={page}
        share={{
          link: isExample ? undefined : false,
          text:
            shown && !stale
              ? () => reportText(resultsReport(shown.result, shown.locale), shown.warnings)
              : undefined,
          table: stale ? undefined : savedTable(tabs, open[0]),
        }}
      >
        <FileTrigger
          acceptedFileTypes={['.csv', '.tsv', '.txt', '.xlsx']}
          onSelect={(chosen) => choose([...(chosen ?? [])])}
        >
          <Button
            look="primary"
            icon={Plus}
            iconOnly={usePhone()}
            label={
              isExample
                ? say('Add results', 'Adicionar resultados')
                : say('Change file', 'Trocar arquivo')
            }
          />
        </FileTrigger>
      </PageHead>
      <LostFiles lost={state.lost} />
      {/* Chips grow with what is chosen, so they go under a question that they would move. */}
      {isAsking ? [headline, questions, chips] : [chips, headline]}
      <Warnings status={withWarnings(answer, isAboutReading)} />
      {view && <Overview summary={view.summary} stale={stale} />}
      <Warnings status={withWarnings(status, (warning) => !isAboutReading(warning))} />
      {view && <Tabs {...{ tabs, open, stale }} />}
    </>
  );
}

export const modes: Mode[] = [{ calculator: 'results', inputs: ['file', ...SETTINGS], Page }];

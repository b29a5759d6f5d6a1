import type { ReactElement, ReactNode } from 'react';
import type { Report, Table } from '../../src/report/report.js';
import type { Address } from '../app/address.js';
import { PageHead, reportText } from '../page/PageHead.js';
import type { PageHistory } from '../page/usePage.js';
import { Verdict, Warnings } from '../page/Verdict.js';
import { PageLink } from '../page/Working.js';
import { Tabs, type TabEntry } from '../ui/Tabs.js';
import { CurrencyChip } from './chips.js';
import { Differences } from './Differences.js';
import type { Form } from './fields.js';
import './money.css';

/** A result, put into words. */
export interface Told {
  figure: string;
  sentence: string;
  tone?: 'gain' | 'loss';
  tabs: (TabEntry | false)[];
  /** For Share. */
  report: Report;
  table?: Table;
  link?: { label: string; to: Address };
}

interface Props {
  history: PageHistory;
  form: Form;
  told?: Told;
  /** `rows` has the inputs in its picture. `list` has inputs that may be long, so they follow it on a phone. */
  layout?: 'rows' | 'list';
  inputs: ReactNode;
  picture: ReactNode;
  chips: ReactNode;
}

/** The answer, the main inputs beside the picture, the chips, and then the details. */
export function MoneyPage({
  history,
  form,
  told,
  layout,
  inputs,
  picture,
  chips,
}: Props): ReactElement {
  const { status } = form;
  const current = status.stale ? undefined : told;
  const table = current?.table;
  return (
    <>
      <PageHead
        history={history}
        share={{
          text: current && (() => reportText(current.report, status.shown?.warnings ?? [])),
          table: table && (() => table),
        }}
      />
      <Verdict status={status} figure={told?.figure} tone={told?.tone}>
        {told?.sentence}
      </Verdict>
      <Differences form={form} />
      <div className="money" data-layout={layout}>
        <div className="card money-inputs">{inputs}</div>
        <div className="card money-picture stack">{picture}</div>
        <div className="chips">
          <CurrencyChip form={form} />
          {chips}
          {told?.link && (
            <div className="money-link" inert={status.stale}>
              <PageLink {...told.link} />
            </div>
          )}
        </div>
      </div>
      <Warnings status={status} />
      {told && <Tabs stale={status.stale} tabs={told.tabs} />}
    </>
  );
}

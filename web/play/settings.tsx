// The chips that both pages have.
import type { ReactElement, ReactNode } from 'react';
import type { Phrase } from '../../src/i18n/locale.js';
import type { PlayKind } from '../../src/import/results/cells.js';
import { useLocale } from '../app/language.js';
import { useRemembered } from '../app/session.js';
import { Segments } from '../ui/Button.js';
import { Message, PercentField, Select, TextField } from '../ui/fields.js';
import { Setting } from '../ui/Overlay.js';
import type { Form } from './form.js';

export const PLAN_LABELS = {
  bankroll: ['Your bankroll', 'Sua banca'],
  risk: ['Risk of ruin', 'Risco de ruína'],
  buffer: ['Buffer', 'Folga'],
  currency: ['Currency', 'Moeda'],
} satisfies Record<string, Phrase>;

type PlanForm = Form<keyof typeof PLAN_LABELS>;

const USUAL_CURRENCIES = ['USD', 'BRL', 'EUR', 'GBP'];

/** `found` are those of the files, which come first. */
export function CurrencySelect({ form, found }: { form: PlanForm; found: string[] }): ReactElement {
  const { say } = useLocale();
  const codes = [...new Set([...found, ...USUAL_CURRENCIES])];
  return (
    <Select
      {...form.field('currency')}
      choices={[
        ['', say('As in the file', 'Conforme o arquivo')],
        ...codes.map((code): [string, string] => [code, code]),
      ]}
    />
  );
}

/** What the bankroll plan rests on. `currencies` are given where only the bankroll has a currency. */
export function PlanSetting({
  form,
  currencies,
}: {
  form: PlanForm;
  currencies?: string[];
}): ReactElement {
  const { say } = useLocale();
  const { bankroll, risk, buffer, currency } = form.texts;
  const fault = form.fault('bankroll', 'risk', 'buffer') ?? (currencies && form.fault('currency'));
  const parts = [
    bankroll && `${say('Bankroll', 'Banca')} ${bankroll} ${(currencies && currency) ?? ''}`.trim(),
    `${say('Risk', 'Risco')} ${risk || '5%'}`,
    buffer && `${say('Buffer', 'Folga')} ${buffer}`,
  ];
  return (
    <Setting
      title={say('Bankroll plan', 'Plano de banca')}
      value={parts.filter(Boolean).join(' · ')}
      fault={Boolean(fault)}
      onClear={() => form.change({ bankroll: '', risk: '', buffer: '' })}
    >
      <div className="fields">
        <TextField {...form.field('bankroll')} />
        {currencies && <CurrencySelect form={form} found={currencies} />}
        <PercentField {...form.field('risk')} placeholder="5" />
        <PercentField {...form.field('buffer')} placeholder="20" />
      </div>
      <Message
        fault={fault}
        hint={say(
          'The chance of going broke that you accept, and what to keep above the minimum.',
          'A chance de quebrar que você aceita, e quanto guardar além do mínimo.',
        )}
      />
    </Setting>
  );
}

/** One kind of play in one currency. */
export interface PlayView {
  kind: PlayKind;
  currency: string | null;
}

const MOST_SEGMENTS = 3;

const idOf = ({ kind, currency }: PlayView): string => `${kind} ${currency}`;

/** The chosen view, the switch between them if there is a choice, and what chooses another. */
export function useView<View extends PlayView>(
  views: View[],
): [View | undefined, ReactNode, (view: PlayView) => void] {
  const { say } = useLocale();
  const [chosen, choose] = useRemembered('view', '');
  const view = views.find((one) => idOf(one) === chosen) ?? views.at(0);
  const show = (one: PlayView): void => choose(idOf(one));
  if (!view || views.length === 1) return [view, null, show];
  const isMixed = views.some(({ currency }) => currency !== view.currency);
  const choices = views.map((one): [string, string] => [
    idOf(one),
    (one.kind === 'cash' ? 'Cash' : say('Tournaments', 'Torneios')) +
      (isMixed ? `, ${one.currency ?? say('no currency', 'sem moeda')}` : ''),
  ]);
  const props = { label: say('Show', 'Mostrar'), choices, value: idOf(view), onChange: choose };
  return [
    view,
    <div key="switch" className="view-switch">
      {views.length > MOST_SEGMENTS ? <Select hideLabel {...props} /> : <Segments {...props} />}
    </div>,
    show,
  ];
}

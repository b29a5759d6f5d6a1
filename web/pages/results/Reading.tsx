// How the file is read: each setting as a chip, and in place when the reader asks for it.
import type { ReactElement } from 'react';
import { COLUMN_MEANINGS } from '../../../src/calculators/results/reading-report.js';
import type { Locale, Phrase } from '../../../src/i18n/locale.js';
import type { ResultsSource } from '../../../src/import/results/read.js';
import { useLocale } from '../../app/language.js';
import { linesOf } from '../../page/typed.js';
import { CurrencySelect } from '../../play/settings.js';
import { Button } from '../../ui/Button.js';
import { Message, Select, TextField, Toggle } from '../../ui/fields.js';
import { Setting } from '../../ui/Overlay.js';
import type { FileFacts } from './facts.js';
import { LABELS, type SessionsForm, type SessionsKey } from './model.js';
import { parsePairs, parseRates, withMeaning, withRate } from './pairs.js';

interface Props {
  form: SessionsForm;
  facts: FileFacts;
  /** How the file was read, if it could be. */
  sources?: ResultsSource[];
}

const MOST_COLUMNS = 100;
const MOST_NAMES = 200;

const DATE_ORDERS: Record<string, Phrase> = {
  '': ['Automatic', 'Automática'],
  dmy: ['Day first: 31/12', 'Dia primeiro: 31/12'],
  mdy: ['Month first: 12/31', 'Mês primeiro: 12/31'],
};
const KINDS: Record<string, Phrase> = {
  '': ['Automatic', 'Automático'],
  cash: ['Cash games', 'Cash game'],
  tournament: ['Tournaments', 'Torneios'],
};

const choicesOf = (phrases: Record<string, Phrase>, { say }: Locale): [string, string][] =>
  Object.entries(phrases).map(([value, phrase]) => [value, say(...phrase)]);

function Columns({ form, facts, sources = [] }: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const settings = parsePairs(form.texts.columns);
  const read = sources.at(0)?.columns ?? [];
  const unset = read.length > 0 ? say('not used', 'não usada') : say('automatic', 'automático');
  const choices: [string, string][] = [['', unset], ...choicesOf(COLUMN_MEANINGS, locale)];
  return (
    <div className="fields file-columns" role="group" aria-label={say(...LABELS.columns)}>
      {facts.headers.slice(0, MOST_COLUMNS).map((header, at) => {
        // Several sheets may order their columns differently, so there the header names one.
        const column = sources.length > 1 && header ? header : String(at + 1);
        const set = [...settings].flatMap(([name, place]) => (place === column ? name : []));
        const found = (read.at(at)?.readAs ?? []).filter((name) => !settings.has(name));
        const meanings = set.length > 0 ? set : found;
        return (
          <Select
            key={at}
            label={`${say('Column', 'Coluna')} ${header || at + 1}`}
            choices={choices}
            value={meanings.at(-1)}
            onChange={(meaning) =>
              form.change({ columns: withMeaning(settings, column, meanings, meaning) })
            }
          />
        );
      })}
    </div>
  );
}

function Names({ form, facts, of }: Props & { of: 'sheets' | 'players' }): ReactElement {
  const { label, value, onChange } = form.field(of);
  const chosen = linesOf(value).filter(Boolean);
  return (
    <div className="row wrap file-names" role="group" aria-label={label}>
      <strong>{label}</strong>
      {[...new Set([...facts[of].slice(0, MOST_NAMES), ...chosen])].map((name) => (
        <Toggle
          key={name}
          label={name}
          value={chosen.includes(name)}
          onChange={(on) =>
            onChange((on ? [...chosen, name] : chosen.filter((one) => one !== name)).join('\n'))
          }
        />
      ))}
    </div>
  );
}

function DateOrder({ form }: Props): ReactElement {
  return <Select {...form.field('dateOrder')} choices={choicesOf(DATE_ORDERS, useLocale())} />;
}

/** The controls that the reader asked for. They stay until they are put away, so more can be chosen. */
export function Questions({ onDone, ...props }: Props & { onDone: () => void }): ReactElement {
  const { say } = useLocale();
  const { asked } = props.facts;
  return (
    <section className="card stack" aria-label={say('About your file', 'Sobre seu arquivo')}>
      {asked.includes('sheets') && <Names {...props} of="sheets" />}
      {asked.includes('columns') && <Columns {...props} />}
      {asked.includes('dateOrder') && <DateOrder {...props} />}
      {asked.includes('players') && <Names {...props} of="players" />}
      <div className="row">
        <Button
          label={say('Done', 'Pronto')}
          isDisabled={Boolean(props.form.fault(...asked))}
          onPress={onDone}
        />
      </div>
    </section>
  );
}

const READING: SessionsKey[] = [
  'columns',
  'sheets',
  'players',
  'dateOrder',
  'kind',
  'handsPerHour',
];

export function ReadingSetting(props: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const { form, facts } = props;
  const { columns, sheets, players, dateOrder, kind, handsPerHour } = form.texts;
  const named = (phrases: Record<string, Phrase>, value?: string): string | undefined =>
    value && (Object.hasOwn(phrases, value) ? say(...phrases[value]) : value);
  const parts = [
    linesOf(sheets).join(', '),
    linesOf(players).join(', '),
    named(DATE_ORDERS, dateOrder),
    named(KINDS, kind),
    handsPerHour && `${handsPerHour} ${say('hands an hour', 'mãos por hora')}`,
    columns && say('Your columns', 'Suas colunas'),
  ];
  const fault = form.fault(...READING);
  return (
    <Setting
      title={say('Reading', 'Leitura')}
      value={parts.filter(Boolean).join(' · ')}
      width={520}
      fault={Boolean(fault)}
      onClear={() => form.change(Object.fromEntries(READING.map((name) => [name, ''])))}
    >
      {(facts.sheets.length > 0 || sheets) && <Names {...props} of="sheets" />}
      {(facts.players.length > 0 || players) && <Names {...props} of="players" />}
      <div className="fields">
        <DateOrder {...props} />
        <Select {...form.field('kind')} choices={choicesOf(KINDS, locale)} />
        <TextField {...form.field('handsPerHour')} inputMode="decimal" />
      </div>
      <Message
        fault={fault}
        hint={say(
          'Kind and hands per hour are for rows that do not say. Change any column that is read wrongly.',
          'Tipo e mãos por hora valem para as linhas que não dizem. Mude a coluna que for lida errado.',
        )}
      />
      <Columns {...props} />
    </Setting>
  );
}

export function CurrencySetting({ form, facts }: Props): ReactElement {
  const { say } = useLocale();
  const { currency, rates: typed } = form.texts;
  const rates = parseRates(typed);
  const others = facts.currencies.filter((code) => currency && code !== currency);
  const fault = form.fault('currency', 'rates');
  const parts = [currency, ...[...rates].map((pair) => pair.join(' = '))];
  return (
    <Setting
      title={say(...LABELS.currency)}
      value={parts.filter(Boolean).join(' · ')}
      fault={Boolean(fault)}
      onClear={() => form.change({ currency: '', rates: '' })}
    >
      <CurrencySelect form={form} found={facts.currencies} />
      <Message
        fault={fault}
        hint={say(
          'Of your bankroll, and of amounts with no sign. Give other currencies a rate to add them to it.',
          'Da sua banca e dos valores sem símbolo. Dê um câmbio às outras moedas para somá-las a ela.',
        )}
      />
      <div className="fields">
        {[...new Set([...others, ...rates.keys()])].map((code) => (
          <TextField
            key={code}
            label={say(`1 ${code} is worth`, `1 ${code} vale`)}
            unit={currency}
            inputMode="decimal"
            invalid={rates.has(code) && Boolean(form.fault('rates'))}
            value={rates.get(code)}
            onChange={(rate) => form.change({ rates: withRate(typed, code, rate) })}
          />
        ))}
      </div>
    </Setting>
  );
}

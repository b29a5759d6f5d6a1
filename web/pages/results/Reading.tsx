// The controls for how a sheet is read.
import type { ReactElement } from 'react';
import { COLUMN_MEANINGS } from '../../../src/calculators/results/reading-report.js';
import type { Locale, Phrase } from '../../../src/i18n/locale.js';
import type { ResultsSource } from '../../../src/import/results/read.js';
import { useLocale } from '../../app/language.js';
import { linesOf } from '../../page/typed.js';
import type { Form } from '../../play/form.js';
import { Select, Toggle } from '../../ui/fields.js';
import type { FileFacts } from './facts.js';
import { LABELS, type ReadingKey } from './model.js';
import { parsePairs, withMeaning } from './pairs.js';

interface Props {
  form: Form<ReadingKey>;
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
            value={meanings.at(0)}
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

/** The controls for these settings, where the sheet leaves a choice. */
export function Reading({
  names,
  ...props
}: Props & { names: readonly ReadingKey[] }): ReactElement {
  const locale = useLocale();
  const { form, facts } = props;
  const lists = (['sheets', 'players'] as const).filter(
    (name) => names.includes(name) && facts[name].length > 0,
  );
  return (
    <>
      {lists.map((name) => (
        <Names key={name} {...props} of={name} />
      ))}
      {names.includes('columns') && <Columns {...props} />}
      <div className="fields">
        {names.includes('dateOrder') && (
          <Select {...form.field('dateOrder')} choices={choicesOf(DATE_ORDERS, locale)} />
        )}
        {names.includes('kind') && (
          <Select {...form.field('kind')} choices={choicesOf(KINDS, locale)} />
        )}
      </div>
    </>
  );
}

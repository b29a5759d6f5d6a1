import { useState, type ReactElement } from 'react';
import { COLUMN_MEANINGS } from '../../../src/calculators/results/reading-report.js';
import type { ResultsSource } from '../../../src/import/results/read.js';
import { useLocale } from '../../app/language.js';
import { parseSettings, withMeaning } from './columns.js';
import '../../money/money.css';

interface Props {
  label: string;
  /** How the file was read, if it could be. */
  sources?: ResultsSource[];
  /** The headers of a file that could not be. */
  headers?: string[];
  value?: string;
  error?: string;
  onChange: (value: string) => void;
}

const FEW_COLUMNS = 8;
const MOST_COLUMNS = 100;

/** What each of the file's columns is read as. */
export function ColumnMapping(props: Props): ReactElement | null {
  const { label, sources = [], headers, value, error, onChange } = props;
  const { say } = useLocale();
  const settings = parseSettings(value);
  const read = sources.at(0)?.columns ?? [];
  const names = (headers ?? read.map(({ header }) => header)).slice(0, MOST_COLUMNS);
  // A tracker's export has dozens of columns, which would push the answer's details far down.
  const [toggled, setOpen] = useState<boolean>();
  const open = Boolean(error) || (toggled ?? names.length <= FEW_COLUMNS);
  if (names.length === 0) return null;
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{label}</summary>
      <div className="name-rows">
        {names.map((header, at) => {
          // Several sheets may order their columns differently, so there the header names one.
          const column = sources.length > 1 && header ? header : String(at + 1);
          const set = [...settings].flatMap(([name, place]) => (place === column ? [name] : []));
          const found = (read.at(at)?.readAs ?? []).filter((name) => !settings.has(name));
          const meanings = set.length > 0 ? set : found;
          const name = header || `#${at + 1}`;
          return (
            <label key={at}>
              <span title={name}>{name}</span>
              <select
                aria-label={`${say('Column', 'Coluna')} ${name}`}
                className={meanings.length > 0 ? undefined : 'unused'}
                value={meanings.at(-1) ?? ''}
                onChange={({ target }) =>
                  onChange(withMeaning(settings, column, meanings, target.value))
                }
              >
                <option value="">
                  {read.length > 0 ? say('not used', 'não usada') : say('automatic', 'automático')}
                </option>
                {Object.entries(COLUMN_MEANINGS).map(([meaning, phrase]) => (
                  <option key={meaning} value={meaning}>
                    {say(...phrase)}
                  </option>
                ))}
              </select>
            </label>
          );
        })}
      </div>
      <p className={error ? 'hint fault' : 'hint'}>
        {error ??
          say(
            'What each is read as. Change any that is wrong.',
            'Como cada uma é lida. Mude a que estiver errada.',
          )}
      </p>
    </details>
  );
}

import { useState, type ReactElement } from 'react';
import './money.css';

interface Props {
  label: string;
  /** The names that the file has, when the last answer or problem told them. */
  offered?: string[];
  /** The chosen ones, one to a line. */
  value: string;
  error?: string;
  onChange: (value: string) => void;
}

/** Some of the names found in a file. It shows only when there is a choice to make. */
export function NameChoices({
  label,
  offered,
  value,
  error,
  onChange,
}: Props): ReactElement | null {
  // Once a name is chosen, the answer no longer lists the others.
  const [known, setKnown] = useState(offered);
  if (offered && offered !== known) setKnown(offered);
  const chosen = value ? value.split('\n') : [];
  const names = [...new Set([...(known ?? []), ...chosen])];
  if (names.length === 0) return null;
  return (
    <fieldset>
      <legend>{label}</legend>
      <div className="name-rows">
        {names.map((name) => (
          <label key={name} className="toggle">
            <input
              type="checkbox"
              checked={chosen.includes(name)}
              onChange={({ target }) => {
                const others = chosen.filter((other) => other !== name);
                onChange((target.checked ? [...others, name] : others).join('\n'));
              }}
            />
            <span>{name}</span>
          </label>
        ))}
      </div>
      {error && <p className="hint fault">{error}</p>}
    </fieldset>
  );
}

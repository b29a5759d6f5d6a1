import type { ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import { Meter } from '../../ui/figures.js';

interface Share {
  name: string;
  share: number;
  note?: string;
}

/** A list of figures, each with its bar. */
export function Shares({ title, shares }: { title: string; shares: Share[] }): ReactElement | null {
  const { percent } = useLocale();
  if (shares.length === 0) return null;
  return (
    <div>
      <h2>{title}</h2>
      <ul className="shares numeric">
        {shares.map(({ name, share, note }) => (
          <li key={name}>
            <span>
              {name} <small className="muted">{note}</small>
            </span>
            <Meter value={share} />
            <span>{percent(share, 1)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

import type { ReactElement } from 'react';
import { classes } from '../ui/classes.js';

export interface KeyFigure {
  label: string;
  /** A dash until there is one. */
  figure?: string | false | null;
  note?: string | false | null;
  tone?: 'gain' | 'loss';
}

/** The few figures that stand over a picture. Their room does not depend on them. */
export function Figures({
  figures,
  stale,
}: {
  figures: KeyFigure[];
  stale: boolean;
}): ReactElement {
  return (
    <dl className={classes('money-figures', stale && 'stale')}>
      {figures.map(({ label, figure, note, tone }, at) => (
        <div key={at}>
          <dt className="muted">{label}</dt>
          <dd className={classes('amount', tone)}>{figure || '–'}</dd>
          <dd className="muted">{note}</dd>
        </div>
      ))}
    </dl>
  );
}

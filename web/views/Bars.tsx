import type { ReactElement, ReactNode } from 'react';

/** Fills that differ without colour. */
export type Fill = 'solid' | 'striped' | 'outline';

interface Props {
  title: string;
  series: { name: string; fill: Fill }[];
  /** A value for each series, and the figure to print. */
  rows: { label: ReactNode; values: number[]; text: string }[];
  /** The value of a full bar. */
  max?: number;
  /** Draws the series one under another, and not end to end. */
  apart?: boolean;
  /** A line across every bar, such as the equity needed. */
  mark?: { name: string; value: number };
}

export function Bars({ title, series, rows, max = 1, apart, mark }: Props): ReactElement {
  const share = (value: number): string => `${Math.max(0, Math.min(1, value / max || 0)) * 100}%`;
  return (
    <figure className="panel">
      <figcaption className="panel-head">
        <h2>{title}</h2>
        <ul className="legend">
          {series.map(({ name, fill }) => (
            <li key={name}>
              <i className={fill} />
              {name}
            </li>
          ))}
          {mark && (
            <li>
              <i className="mark" />
              {mark.name}
            </li>
          )}
        </ul>
      </figcaption>
      {rows.map(({ label, values, text }, at) => (
        <div key={at} className="bar-row">
          <span className="bar-label">{label}</span>
          <strong>{text}</strong>
          <div className={apart ? 'track apart' : 'track'} aria-hidden>
            {values.map((value, part) => (
              <i key={part} className={series[part].fill} style={{ width: share(value) }} />
            ))}
            {mark && <i className="mark" style={{ left: share(mark.value) }} />}
          </div>
        </div>
      ))}
    </figure>
  );
}

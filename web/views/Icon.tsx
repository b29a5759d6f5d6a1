import type { ReactElement } from 'react';

const PATHS = {
  arrow: 'M5 12h14m-6-6 6 6-6 6',
  book: 'M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13',
  cards:
    'M10 4h9a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1ZM6 6.5 3 7.5l3 12',
  chart: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  check: 'm5 12 5 5 9-10',
  close: 'm7 7 10 10M17 7 7 17',
  copy: 'M9 9h11v11H9ZM5 15H4V4h11v1',
  download: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
  grid: 'M4 4h16v16H4ZM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16',
  link: 'M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1',
  lock: 'M6 11h12v9H6Zm2.5 0V8a3.5 3.5 0 0 1 7 0v3',
  plus: 'M12 5v14M5 12h14',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0ZM7 6H4c0 3 1 5 3 5m10-5h3c0 3-1 5-3 5m-5 4v5m-4 0h8',
  upload: 'M12 16V5m-5 4 5-5 5 5M5 20h14',
  warning: 'M12 4 3 20h18ZM12 10v5m0 2.5v.01',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name, label }: { name: IconName; label?: string }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      <path d={PATHS[name]} />
    </svg>
  );
}

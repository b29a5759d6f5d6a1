import type { ReactElement } from 'react';
import { formatAddress, type Address } from '../app/address.js';
import { Icon } from '../views/Icon.js';

/** Other pages, opened with figures from this one. */
export function Links({ links }: { links: { label: string; to: Address }[] }): ReactElement[] {
  return links.map(({ label, to }) => (
    <a key={label} className="button accent" href={formatAddress(to)}>
      {label}
      <Icon name="arrow" />
    </a>
  ));
}

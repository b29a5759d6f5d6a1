// One list of links is a sidebar on a desk. On a phone its groups are a bottom bar, and the pages
// of the open group are tabs.
import type { ReactElement } from 'react';
import { Icon } from '../views/Icon.js';
import { formatAddress } from './address.js';
import { useLocale } from './language.js';
import { GROUPS } from './pages.js';

interface Props {
  page?: string;
}

const lastOpened = new Map<object, string>();

export function Navigation({ page = '' }: Props): ReactElement {
  const { say } = useLocale();
  return (
    <nav className="navigation" aria-label={say('Pages', 'Páginas')}>
      {GROUPS.map((group) => {
        const { title, icon, pages } = group;
        if (page in pages) lastOpened.set(group, page);
        const heading = (
          <>
            <Icon name={icon} />
            {say(...title)}
          </>
        );
        return (
          <div key={icon}>
            <a
              className="group-link"
              href={formatAddress({ page: lastOpened.get(group) ?? Object.keys(pages)[0] })}
              aria-current={page in pages || undefined}
            >
              {heading}
            </a>
            <p className="group-title">{heading}</p>
            <ul>
              {Object.entries(pages).map(([name, entry]) => (
                <li key={name}>
                  <a
                    href={formatAddress({ page: name })}
                    aria-current={name === page ? 'page' : undefined}
                  >
                    {say(...entry.title)}
                  </a>
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </nav>
  );
}

export function Tabs({ page = '' }: Props): ReactElement | undefined {
  const { say } = useLocale();
  const group = GROUPS.find(({ pages }) => page in pages);
  return (
    group && (
      <nav className="tabs" aria-label={say(...group.title)}>
        {Object.entries(group.pages).map(([name, { title, short = title }]) => (
          <a
            key={name}
            href={formatAddress({ page: name })}
            aria-current={name === page ? 'page' : undefined}
          >
            {say(...short)}
          </a>
        ))}
      </nav>
    )
  );
}

import type { ReactElement } from 'react';
import { useLocale } from '../app/language.js';
import { titleOf } from '../app/titles.js';
import { PageLink } from '../page/Working.js';
import type { SpotLink } from './links.js';

/** The calculators that fit a step. A difference that several share is said once. */
export function SpotLinks({ links }: { links: SpotLink[] }): ReactElement {
  const { say } = useLocale();
  const titleFor = ({ to }: SpotLink): string => say(...titleOf(to.page));
  const pages = new Map<string, string[]>();
  for (const link of links) {
    for (const difference of link.differences.filter((each) => each !== false)) {
      const text = say(...difference);
      pages.set(text, [...(pages.get(text) ?? []), titleFor(link)]);
    }
  }
  const title = say('Open this spot in', 'Abrir esta situação em');
  return (
    <section className="card stack replay-links" aria-label={title}>
      <h2>{title}</h2>
      <div className="chips">
        {links.map((link) => (
          <PageLink key={link.to.page} label={titleFor(link)} to={link.to} />
        ))}
      </div>
      <div className="hint">
        {links.length === 0 &&
          say('No calculator fits this step.', 'Nenhuma calculadora serve para este passo.')}
        {[...pages].map(([text, titles]) => (
          <p key={text}>
            {titles.join(', ')}: {text}
          </p>
        ))}
      </div>
    </section>
  );
}

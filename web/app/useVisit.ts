import { startTransition, useEffect, useState } from 'react';
import { parseAddress, type Address } from './address.js';
import { FIRST_PAGE, FORMER_PAGES, PAGES, type PageModule } from './pages.js';
import { entryName, recall, remember } from './session.js';
import { isPage } from './titles.js';

/** One arrival at an address, with its page loaded. */
export interface Visit {
  number: number;
  address: Address;
  /** Undefined if the page's code could not be fetched. */
  module?: PageModule;
}

/** How long a page may take to grow tall enough for the place where it was left. */
const RESTORE_MS = 3000;

/** Goes back to where this entry was left, as soon as its answer has made room. Returns what stops it. */
function keepScroll(): () => void {
  const name = entryName();
  const wanted = recall<number>(name) ?? 0;
  const growing = new ResizeObserver(() => {
    scrollTo(0, wanted);
    if (scrollY >= wanted - 1) growing.disconnect();
  });
  growing.observe(document.body);
  const timer = setTimeout(() => growing.disconnect(), RESTORE_MS);
  const save = (): void => {
    if (history.state === name) remember(name, scrollY);
  };
  addEventListener('scroll', save);
  return () => {
    clearTimeout(timer);
    growing.disconnect();
    removeEventListener('scroll', save);
  };
}

export function useVisit(): Visit | undefined {
  const [visit, setVisit] = useState<Visit>();
  useEffect(() => {
    let latest = 0;
    async function arrive(): Promise<void> {
      const number = ++latest;
      const asked = parseAddress(location.hash);
      const name = FORMER_PAGES.get(asked.page) ?? asked.page;
      const page = isPage(name) ? name : FIRST_PAGE;
      const address: Address =
        page === name ? { ...asked, page } : { page, fault: name ? 'damaged' : undefined };
      const module = await PAGES[page]().catch(() => undefined);
      if (number !== latest) return;
      const show = (): void => setVisit({ number, address, module });
      // The first page runs all its code cold, so it is drawn in slices.
      if (number === 1) startTransition(show);
      else show();
    }
    const onChange = (): void => void arrive();
    history.scrollRestoration = 'manual';
    onChange();
    addEventListener('hashchange', onChange);
    return () => removeEventListener('hashchange', onChange);
  }, []);
  useEffect(() => visit && keepScroll(), [visit]);
  return visit;
}

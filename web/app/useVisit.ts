import { useEffect, useState } from 'react';
import type { PageEntry } from '../page/types.js';
import { parseAddress, type Address } from './address.js';
import { FIRST_PAGE, PAGES } from './pages.js';

/** One arrival at an address, with its page loaded. */
export interface Visit {
  number: number;
  address: Address;
  entry: PageEntry;
  /** Undefined if the page's code could not be fetched. */
  page?: Awaited<ReturnType<PageEntry['load']>>;
}

export function useVisit(): Visit | undefined {
  const [visit, setVisit] = useState<Visit>();
  useEffect(() => {
    let latest = 0;
    async function arrive(): Promise<void> {
      const number = ++latest;
      let address = parseAddress(location.hash);
      if (!PAGES.has(address.page)) {
        address = { page: FIRST_PAGE, fault: address.page ? 'damaged' : undefined };
      }
      const entry = PAGES.get(address.page) as PageEntry;
      const page = await entry.load().catch(() => undefined);
      if (number !== latest) return;
      setVisit({ number, address, entry, page });
      scrollTo(0, 0);
    }
    const onChange = (): void => void arrive();
    onChange();
    addEventListener('hashchange', onChange);
    return () => removeEventListener('hashchange', onChange);
  }, []);
  return visit;
}

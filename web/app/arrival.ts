import { createContext } from 'react';
import type { Address } from './address.js';
import type { Mode } from './pages.js';

/** How the user came to the page that is being drawn. */
export interface Arrival {
  address: Address;
  modes: Mode[];
  mode?: Mode;
}

export const ArrivalContext = createContext<Arrival>({ address: { page: '' }, modes: [] });

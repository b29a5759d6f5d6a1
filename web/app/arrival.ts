import { createContext, type ComponentType } from 'react';
import type { CalculatorName } from '../../src/calculators/registry.js';
import type { Phrase } from '../../src/i18n/locale.js';
import type { Address } from './address.js';

/** One question that a page can be asked, at an address of its own. */
export interface Mode {
  /** Its part of the address, and the label of its switch. A page with one mode has neither, and a first mode needs no `id`. */
  id?: string;
  label?: Phrase;
  calculator: CalculatorName;
  /** The names that its link may hold. Once released, a name stays. */
  inputs: readonly string[];
  Page: ComponentType;
}

/** How the user came to the page that is being drawn. */
export interface Arrival {
  address: Address;
  modes: Mode[];
  mode?: Mode;
}

export const ArrivalContext = createContext<Arrival>({ address: { page: '' }, modes: [] });

// What the page asks about, as the inputs of its link, and the hands that those choose.
import { checkTerms, type PlanTerms } from '../../../src/bankroll/plan.js';
import { parseAmount, parseFraction } from '../../../src/base/amounts.js';
import { readBankrollCurrency } from '../../../src/calculators/bankroll/options.js';
import { readFilters } from '../../../src/calculators/review/filter-options.js';
import { inputError } from '../../../src/import/hands/problems.js';
import { HandFilter } from '../../../src/review/hands/filter.js';
import { select, type Selection } from '../../../src/review/hands/selection.js';
import type { Inputs } from '../../app/address.js';
import { readFields } from '../../page/typed.js';
import type { Library } from './library.js';

/** One kind of play: the cash games in a currency, or the tournaments. */
export interface Play {
  kind: 'cash' | 'tournament';
  currency: string | null;
}

export interface Chosen {
  library: Library;
  filter: HandFilter;
  selection: Selection;
}

export async function choose(library: Library, inputs: Inputs): Promise<Chosen> {
  const filter = new HandFilter((await readFields(readFilters, inputs)).options);
  const only = inputs.tournament?.trim().replace(/^#/, '') || undefined;
  return { library, filter, selection: select(library, library.tournaments, filter, only) };
}

export const rowsOf = (
  { cash, tournamentRows }: Selection,
  { kind, currency }: Play,
): Uint32Array => (kind === 'cash' ? (cash.get(currency) ?? new Uint32Array()) : tournamentRows);

export async function planOf(inputs: Inputs): Promise<{ terms: PlanTerms; currency?: string }> {
  const { options } = await readFields(
    (args) => ({
      terms: checkTerms({
        risk: args.read('risk', parseFraction),
        buffer: args.read('buffer', parseFraction),
        bankroll: args.read('bankroll', parseAmount),
      }),
      currency: args.has('bankroll')
        ? readBankrollCurrency(args, (details) => inputError('bankroll-currency-unplayed', details))
        : undefined,
    }),
    inputs,
  );
  return options;
}

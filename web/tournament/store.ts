import { pick } from '../app/address.js';
import { Store } from '../page/store.js';
import { exampleCurrency } from '../saved/settings.js';
import { fromInputs, toInputs } from './link.js';
import type { Tournament } from './model.js';
import { PRIZE_INPUTS } from './prizes-link.js';

/** The table of every tournament page. Its example is four players on the bubble of a sit-and-go. */
export const tournamentStore = new Store<Tournament>({
  key: 'tournament',
  example: {
    stacks: '2500\n1500\n5000\n3000',
    prizes: '500\n300\n200',
    blinds: '200/400',
    hero: 'bb',
    villain: 'sb',
    behind: 'equilibrium',
    hand: 'AhQd',
    range: '60%',
    win: '55%',
    get currency() {
      return exampleCurrency();
    },
  },
  fromInputs,
  toInputs,
  emptied: ({ currency }) => fromInputs({ currency, behind: 'equilibrium' }),
  subjectOf: (table) => JSON.stringify(pick(toInputs(table), ['stacks', 'names', ...PRIZE_INPUTS])),
});

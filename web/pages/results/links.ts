// A file's measured rates, carried into Bankroll and Variance.
import type { ResultsGroup, ResultsReview } from '../../../src/review/results/results.js';
import type { Address } from '../../app/address.js';
import { cashAddresses, knownCurrency, typed } from '../../money/shown.js';
import type { View } from '../../page/types.js';

interface Game {
  name: string;
  bankroll: Address;
  variance: Address;
}

function gamesOf(group: ResultsGroup, { inputs, locale, result }: View<ResultsReview>): Game[] {
  const { cash, tournaments, currency } = group;
  const { say } = locale;
  const suffix = result.groups.length > 1 && currency ? `, ${currency}` : '';
  const common = (plan: { bankroll: number | null } | null): Address['inputs'] => ({
    bankroll: typeof plan?.bankroll === 'number' ? typed(plan.bankroll, locale) : undefined,
    risk: inputs.risk,
    currency: knownCurrency(currency, locale),
  });
  const games: Game[] = [];
  if (cash?.winRate?.sd) {
    const { value, sd, count } = cash.winRate;
    const [only] = cash.byStake.length === 1 ? (cash.byStake[0].stake ?? []) : [];
    const measured = {
      winRate: value,
      sd,
      bigBlind: cash.bankroll?.bigBlind ?? only,
      hands: count === cash.count ? cash.hands : null,
    };
    games.push({
      name: `cash${suffix}`,
      ...cashAddresses(measured, common(cash.bankroll), locale),
    });
  }
  if (tournaments?.roi?.sd && tournaments.averageCost) {
    const { value, sd, count } = tournaments.roi;
    const entry = {
      buyIn: typed(tournaments.averageCost, locale),
      roi: `${typed(value * 100, locale)}%`,
      ...common(tournaments.bankroll),
    };
    const measured = { ...entry, sd: typed(sd, locale), sample: `${count}` };
    games.push({
      name: say('tournaments', 'torneios') + suffix,
      bankroll: { page: 'bankroll', mode: 'tournament', inputs: measured },
      // Variance draws finishes from prizes, so it will ask for the size of the field.
      variance: { page: 'variance', mode: 'tournament', inputs: { ...entry, tournaments: '1000' } },
    });
  }
  return games;
}

export function resultsLinks(view: View<ResultsReview>): { label: string; to: Address }[] {
  const { say } = view.locale;
  const games = view.result.groups.flatMap((group) => gamesOf(group, view));
  return games.flatMap(({ name, bankroll, variance }) => {
    const which = games.length > 1 ? ` (${name})` : '';
    return [
      { label: say('Use in Bankroll', 'Usar em Banca') + which, to: bankroll },
      { label: say('Use in Variance', 'Usar em Variância') + which, to: variance },
    ];
  });
}

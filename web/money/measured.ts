// Rates measured on a player's records, carried into Bankroll and Variance.
import type { Locale } from '../../src/i18n/locale.js';
import type { TournamentResults } from '../../src/review/results/tournaments.js';
import type { Address, Inputs } from '../app/address.js';
import { moneyIn } from '../controls/currency.js';
import type { View } from '../page/types.js';
import { typed } from './shown.js';

export interface MeasuredCash {
  currency: string | null;
  winRate: number;
  sd: number;
  bigBlind?: number | null;
  /** The hands behind the rate, if known. */
  hands: number | null;
  bankroll: number | null | undefined;
}

export type MeasuredTournaments = TournamentResults & { currency: string | null };

interface MeasuredGame {
  name: string;
  currency: string | null;
  mode: string;
  /** What both pages take, and what only one does. */
  inputs: Inputs;
  bankroll: Inputs;
  variance: Inputs;
  /** The stakes of a ladder that starts at this game, if it has one. */
  ladder?: Inputs;
}

/** The big blinds that card rooms spread, and how many a ladder climbs. */
const USUAL_BLINDS = [0.02, 0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10, 20, 50, 100];
const STEPS_UP = 2;

const typedSum = (sum: number | null | undefined, locale: Locale): string | undefined =>
  typeof sum === 'number' ? typed(sum, locale) : undefined;

function cashGame(cash: MeasuredCash, locale: Locale): MeasuredGame {
  const { currency, winRate, sd, bigBlind, hands, bankroll } = cash;
  const above = USUAL_BLINDS.filter((blind) => bigBlind && blind > bigBlind).slice(0, STEPS_UP);
  const stakes = [bigBlind ?? 0, ...above].map((blind) => typed(blind, locale)).join('\n');
  return {
    name: 'cash',
    currency,
    mode: 'cash',
    inputs: {
      winRate: typed(winRate, locale),
      sd: typed(sd, locale),
      // Without a big blind, those pages would take a sum of money for big blinds.
      ...(bigBlind && { bigBlind: typed(bigBlind, locale), bankroll: typedSum(bankroll, locale) }),
    },
    bankroll: { sample: hands?.toString() },
    variance: { hands: '100000' },
    ladder: winRate > 0 && above.length > 0 ? { bigBlind: stakes } : undefined,
  };
}

function tournamentGames(results: MeasuredTournaments, locale: Locale): MeasuredGame[] {
  const { currency, roi, averageCost, plan } = results;
  if (!roi?.sd || !averageCost) return [];
  return [
    {
      name: locale.say('tournaments', 'torneios'),
      currency,
      mode: 'tournament',
      inputs: {
        buyIn: typed(averageCost, locale),
        roi: `${typed(roi.value * 100, locale)}%`,
        bankroll: typedSum(plan?.bankroll, locale),
      },
      bankroll: { sd: typed(roi.sd, locale), sample: `${roi.count}` },
      // Variance draws finishes from prizes, so it will ask for the size of the field.
      variance: { tournaments: '1000' },
    },
  ];
}

export function measuredLinks(
  cash: MeasuredCash[],
  tournaments: MeasuredTournaments[],
  { inputs: { risk, buffer }, locale }: View<unknown>,
): { label: string; to: Address }[] {
  const { say } = locale;
  const games = [
    ...cash.map((one) => cashGame(one, locale)),
    ...tournaments.flatMap((one) => tournamentGames(one, locale)),
  ];
  const mixed = new Set(games.map(({ currency }) => currency)).size > 1;
  return games.flatMap(({ name, currency, mode, inputs, bankroll, variance, ladder }) => {
    const which = games.length > 1 ? ` (${name}${mixed && currency ? `, ${currency}` : ''})` : '';
    const hasSign = currency && moneyIn(currency, locale)(0, 0) !== '0';
    const both = { ...inputs, risk, currency: hasSign ? currency : undefined };
    const climb = {
      label: say('The next stakes, at this rate', 'Próximos limites, com este win rate') + which,
      to: { page: 'bankroll', mode: 'ladder', inputs: { ...both, ...ladder, buffer } },
    };
    return [
      {
        label: say('Use in Bankroll', 'Usar em Banca') + which,
        to: { page: 'bankroll', mode, inputs: { ...both, ...bankroll, buffer } },
      },
      ...(ladder ? [climb] : []),
      {
        label: say('Use in Variance', 'Usar em Variância') + which,
        to: { page: 'variance', mode, inputs: { ...both, ...variance } },
      },
    ];
  });
}

// The figures of the hands and tournaments that a filter has kept.
import { riskWarnings, type PlanTerms } from '../../bankroll/plan.js';
import type { Warning } from '../../base/error.js';
import { inputError as optionError } from '../../base/problems.js';
import type { Caveat } from '../../import/hands/hand.js';
import { inputError, warning } from '../../import/hands/problems.js';
import { cashReview, type CashReview } from './cash.js';
import { curveOfHands, type HandCurve } from './curve.js';
import type { FilterOptions, HandFilter } from './filter.js';
import { FLAGS, type HandRows } from './rows.js';
import type { Selection } from './selection.js';
import { playFigures, type PlayFigures } from './tally.js';
import { totalsOf, type TournamentOutcome, type TournamentTotals } from './tournaments.js';

export interface Figures {
  /** The filters in force. */
  filters: FilterOptions;
  /** By currency, the most played first. */
  cash: CashReview[];
  /** In order of time. */
  tournaments: TournamentOutcome[];
  /** By currency. */
  tournamentTotals: TournamentTotals[];
  /** The hands of all tournaments together. `net` is in chips, and the curve in big blinds. */
  tournamentHands: (PlayFigures & { curve: HandCurve }) | null;
  warnings: Warning[];
}

/** A bankroll is in one currency, so only the plans in that one are measured against it. */
function termsByCurrency(
  terms: PlanTerms,
  named: string | undefined,
  played: (string | null)[],
): (currency: string | null) => PlanTerms {
  const currencies = [...new Set(played)];
  if (terms.bankroll === null || currencies.length === 0) return () => terms;
  if (named === undefined && currencies.length > 1)
    throw optionError('option-needs', { field: 'bankroll', other: 'currency' });
  if (named !== undefined && !currencies.includes(named)) {
    const known = currencies.filter((currency) => currency !== null);
    if (known.length > 0)
      throw inputError('bankroll-currency-unplayed', { typed: named, currencies: known });
  }
  const home = currencies.find((currency) => currency === named) ?? currencies[0];
  return (currency) => (currency === home ? terms : { ...terms, bankroll: null });
}

function doubtsOf({ columns, origins }: HandRows, selection: Selection): Warning[] {
  const hands = new Uint32Array(origins.length);
  let unshown = 0;
  for (const rows of [...selection.cash.values(), selection.tournamentRows])
    for (let at = 0; at < rows.length; at++) {
      hands[columns.origin[rows[at]]]++;
      if (columns.flags[rows[at]] & FLAGS.unshown) unshown++;
    }
  const caveats = new Map<Caveat, number>();
  function add(codes: Caveat[] | undefined, count: number): void {
    if (codes && count > 0)
      for (const code of codes) caveats.set(code, (caveats.get(code) ?? 0) + count);
  }
  origins.forEach((origin, at) => add(origin.caveats, hands[at]));
  for (const event of selection.tournaments) add(event.caveats, 1);
  return [
    ...[...caveats].map(([code, count]) => warning(code, { count })),
    ...(unshown > 0 ? [warning('all-in-cards-unknown', { count: unshown })] : []),
  ];
}

/** `currency` is that of the bankroll in `terms`. */
export function figuresOf(
  all: HandRows,
  selection: Selection,
  filter: HandFilter,
  terms: PlanTerms,
  currency: string | undefined,
): Figures {
  const { cash, tournamentRows: rows } = selection;
  const tournaments = selection.tournaments.map(({ review }) => review);
  const settled = tournaments.filter(({ net }) => net !== null);
  const unsettled = tournaments.length - settled.length;
  const termsOf = termsByCurrency(terms, currency?.toUpperCase(), [
    ...cash.keys(),
    ...settled.filter(({ cost }) => cost).map((event) => event.currency),
  ]);
  const isEmpty = cash.size + tournaments.length === 0;
  return {
    filters: filter.options,
    cash: [...cash]
      .map(([code, some]) => cashReview(all, some, code, termsOf(code)))
      .sort((a, b) => b.hands - a.hands),
    tournaments,
    tournamentTotals: totalsOf(tournaments, termsOf),
    tournamentHands:
      rows.length > 0
        ? { ...playFigures(all.columns, rows), curve: curveOfHands(all.columns, rows, 'bb') }
        : null,
    warnings: [
      ...doubtsOf(all, selection),
      ...(unsettled > 0 ? [warning('tournament-results-unknown', { count: unsettled })] : []),
      ...(filter.isSet && isEmpty ? [warning('filter-keeps-nothing', {})] : []),
      ...(filter.cutsHands && settled.length > 0 ? [warning('filter-spares-prizes', {})] : []),
      ...riskWarnings(terms),
    ],
  };
}

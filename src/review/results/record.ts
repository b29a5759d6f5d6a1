// A record of results and transfers, as figures for each currency and kind of play.
import { checkTerms, riskWarnings, type PlanOptions, type PlanTerms } from '../../bankroll/plan.js';
import { checkNumber } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import { inputError } from '../../base/problems.js';
import type { Play, Transfer } from '../../import/results/entry.js';
import { inputError as resultsError, warning } from '../../import/results/problems.js';
import { runningBankrolls, type RunningBankroll } from './balance.js';
import { byName, totalsOf, type ByName, type Totals } from './breakdown.js';
import {
  cashFigures,
  cashResults,
  oneStakePlan,
  type CashFigures,
  type CashResults,
} from './cash.js';
import { checkExchange, splitByCurrency, type CurrencyOptions } from './currencies.js';
import { FEW_SESSIONS, FEW_TOURNAMENTS } from './sample-size.js';
import { supportedStakes, type SupportedStakes } from './supported.js';
import {
  tournamentFigures,
  tournamentResults,
  type TournamentFigures,
  type TournamentResults,
} from './tournaments.js';

export interface RecordOptions extends CurrencyOptions, Omit<PlanOptions, 'cautious'> {
  /** Turns hours into hands, for sessions that give no count of them. */
  handsPerHour?: number;
}

/** What a record of sessions tells beyond what hand histories do. */
export interface RecordDetails<Figures> {
  byVenue: ByName<Figures>;
  byGame: ByName<Figures>;
  /** The highest stake for the plan's bankroll, were all of it kept for this kind of play. */
  supported: SupportedStakes | null;
}

export type CashRecord = CashResults & RecordDetails<CashFigures>;
export type TournamentRecord = TournamentResults & RecordDetails<TournamentFigures>;

export interface ResultsGroup extends Totals {
  /** A code such as USD, or null if the file names none. */
  currency: string | null;
  cash: CashRecord | null;
  tournaments: TournamentRecord | null;
}

export interface RecordReview {
  groups: ResultsGroup[];
  /** For each currency that has a deposit or another transfer. */
  bankrolls: RunningBankroll[];
  /** The exchange rates that were applied. */
  rates: Record<string, number>;
  warnings: Warning[];
}

function isSmall({ cash, tournaments }: ResultsGroup): boolean {
  return (
    (cash?.count ?? Infinity) < FEW_SESSIONS || (tournaments?.count ?? Infinity) < FEW_TOURNAMENTS
  );
}

function cashRecord(plays: Play[], terms: PlanTerms): CashRecord {
  const results = cashResults(plays, terms);
  const blinds = [...new Set(plays.map(({ bigBlind = 0 }) => bigBlind))];
  return {
    ...results,
    byVenue: byName(plays, 'venue', cashFigures),
    byGame: byName(plays, 'game', cashFigures),
    supported: supportedStakes(
      oneStakePlan(plays, results.plan),
      results.plan?.bigBlind ? blinds : undefined,
    ),
  };
}

function tournamentRecord(plays: Play[], terms: PlanTerms): TournamentRecord {
  const results = tournamentResults(plays, terms);
  return {
    ...results,
    byVenue: byName(plays, 'venue', tournamentFigures),
    byGame: byName(plays, 'game', tournamentFigures),
    supported: supportedStakes(results.plan),
  };
}

function groupOf(currency: string | null, plays: Play[], terms: PlanTerms): ResultsGroup {
  const ofKind = (kind: Play['kind']): Play[] => plays.filter((play) => play.kind === kind);
  const [sessions, events] = [ofKind('cash'), ofKind('tournament')];
  return {
    currency,
    ...totalsOf(plays),
    cash: sessions.length > 0 ? cashRecord(sessions, terms) : null,
    tournaments: events.length > 0 ? tournamentRecord(events, terms) : null,
  };
}

/** Checks the options, and returns what reviews a record under them. That converts its entries in place. */
export function recordReviewer(
  options: RecordOptions,
): (plays: Play[], transfers: Transfer[]) => RecordReview {
  const terms = checkTerms(options);
  const exchange = checkExchange(options);
  const { handsPerHour } = options;
  if (handsPerHour !== undefined)
    checkNumber('handsPerHour', handsPerHour, { min: 1, max: 10_000 });

  return (plays, transfers) => {
    if (handsPerHour)
      for (const play of plays) play.hands ??= play.hours && play.hours * handsPerHour;
    const split = splitByCurrency(plays, transfers, exchange);
    const currencies = split.groups.map(([currency]) => currency);
    const home = exchange.currency ?? currencies.at(0) ?? null;
    if (terms.bankroll !== null && plays.length > 0) {
      if (!exchange.currency && currencies.length > 1)
        throw inputError('option-needs', { field: 'bankroll', other: 'currency' });
      if (home !== null && !currencies.includes(home)) {
        throw resultsError('bankroll-currency-differs', {
          typed: home,
          currencies: currencies.map(String),
        });
      }
    }
    const bankrolls = runningBankrolls(transfers, new Map(split.groups));
    /** The one that was given, or else the record's own. With no deposit, its start is unknown. */
    function bankrollIn(currency: string | null): number | null {
      if (currency === home && terms.bankroll !== null) return terms.bankroll;
      const running = bankrolls.find((one) => one.currency === currency);
      return running?.deposits ? Math.max(0, running.balance) : null;
    }
    const groups = split.groups.map(([currency, some]) =>
      groupOf(currency, some, { ...terms, bankroll: bankrollIn(currency) }),
    );
    return {
      groups,
      bankrolls,
      rates: split.used,
      warnings: [
        ...split.warnings,
        ...(groups.some(isSmall) ? [warning('results-sample-small', {})] : []),
        ...riskWarnings(terms),
      ],
    };
  };
}

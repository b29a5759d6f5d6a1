// Currencies stay apart, unless the user gives a rate.
import { checkNumber, checkOptions, checkText } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import { inputError } from '../../base/problems.js';
import { currencyCode } from '../../import/results/cells.js';
import type { Play } from '../../import/results/play.js';
import { warning, type ResultsDoubts } from '../../import/results/problems.js';
import type { Transfer } from '../../import/results/entry.js';
import { groupBy } from './breakdown.js';

export interface CurrencyOptions {
  /** The currency that `rates` convert to, that `bankroll` is in, and that unmarked amounts are in. */
  currency?: string;
  /** What one unit of each other currency is worth in `currency`: `{ USD: 5.4 }`. */
  rates?: Readonly<Record<string, number>>;
}

export interface Exchange {
  currency?: string;
  rates: Map<string, number>;
}

export function checkExchange({ currency, rates = {} }: CurrencyOptions): Exchange {
  checkOptions(rates, Object.keys(rates ?? {}), 'rates');
  const code = currency === undefined ? undefined : currencyCode(checkText('currency', currency));
  const checked = Object.entries(rates).map(
    ([name, rate]) =>
      [currencyCode(name), checkNumber('rates', rate, { min: 1e-6, max: 1e9 })] as const,
  );
  return { currency: code, rates: new Map(checked) };
}

/** Rates with no `currency` convert to the only one in the file that has no rate. */
function homeOf(
  plays: Pick<Play, 'currency'>[],
  { currency, rates }: Exchange,
): string | undefined {
  if (currency !== undefined || rates.size === 0) return currency;
  const unrated = new Set<string | undefined>();
  for (const play of plays) if (!rates.has(play.currency ?? '')) unrated.add(play.currency);
  const [only] = unrated;
  if (unrated.size > 1 || !only)
    throw inputError('option-needs', { field: 'rates', other: 'currency' });
  return only;
}

/** Gives a currency to the amounts typed without one: that of the rest, or else of their blinds. */
export function fillCurrencies(plays: Play[], chosen?: string): Warning[] {
  const joinTheRest = (): Warning[] => {
    const marked = groupBy(plays, ({ currency }) => currency);
    const bare = marked.get(undefined) ?? [];
    marked.delete(undefined);
    const [currency] = marked.keys();
    if (!currency || marked.size > 1 || bare.length === 0 || 2 * bare.length > plays.length)
      return [];
    for (const play of bare) play.currency = currency;
    return [warning('results-currency-assumed', { count: bare.length, currency })];
  };
  const joined = joinTheRest();
  const byBlinds = plays.filter(({ currency, blindsCurrency }) => !currency && blindsCurrency);
  for (const play of byBlinds) play.currency = play.blindsCurrency;
  const others = chosen ? byBlinds.filter(({ currency }) => currency !== chosen) : [];
  const currency = others.at(0)?.currency;
  return [
    ...joined,
    ...(byBlinds.length > 0 ? joinTheRest() : []),
    ...(currency
      ? [warning('results-currency-of-blinds', { count: others.length, currency })]
      : []),
  ];
}

/** A transfer typed with no currency is in that of the results, if they have just one. */
export function fillTransferCurrencies(
  transfers: Transfer[],
  plays: Play[],
  chosen?: string,
): void {
  const [only, ...others] = new Set(plays.map(({ currency }) => currency));
  for (const transfer of transfers)
    transfer.currency ??= others.length === 0 && only ? only : chosen;
}

/** In place, since a million results leave no room for a copy. */
function convert(
  play: Pick<Play, 'currency' | 'net' | 'buyIn' | 'cost'>,
  rate: number,
  currency?: string,
): void {
  play.currency = currency;
  play.net *= rate;
  if (play.buyIn) play.buyIn *= rate;
  if (play.cost) play.cost *= rate;
}

export interface CurrencySplit {
  /** The results of each currency, the most played first. */
  groups: [string | null, Play[]][];
  /** The rates that were applied. */
  used: Record<string, number>;
  warnings: Warning[];
}

/** Converts the results and transfers that have a rate. Blinds that cannot be put in their profit's currency are dropped. */
export function splitByCurrency(
  plays: Play[],
  transfers: Transfer[],
  exchange: Exchange,
): CurrencySplit {
  const { rates } = exchange;
  const assumed = fillCurrencies(plays, exchange.currency);
  fillTransferCurrencies(transfers, plays, exchange.currency);
  const home = homeOf(plays.length > 0 ? plays : transfers, exchange);
  const used = new Map<string, number>();
  const rateOf = (currency = ''): number | undefined => {
    const rate = currency === home ? undefined : rates.get(currency);
    if (rate) used.set(currency, rate);
    return rate;
  };
  let apart: ResultsDoubts['results-blinds-apart'] | undefined;
  for (const play of plays) {
    play.currency ??= home;
    const blinds = play.blindsCurrency ?? play.currency;
    const rate = rateOf(play.currency);
    if (rate) convert(play, rate, home);
    if (!play.bigBlind || !blinds || !play.currency || blinds === play.currency) continue;
    const blindsRate = play.currency === home ? rateOf(blinds) : undefined;
    play.bigBlind = blindsRate && play.bigBlind * blindsRate;
    if (!blindsRate) (apart ??= { count: 0, blinds, profit: play.currency }).count++;
  }
  for (const transfer of transfers) {
    const rate = rateOf(transfer.currency);
    if (rate) convert(transfer, rate, home);
  }
  const groups = [...groupBy(plays, ({ currency }) => currency ?? null)].sort(
    ([a, some], [b, others]) => others.length - some.length || (String(a) < String(b) ? -1 : 1),
  );
  const currencies = [
    ...new Set([...groups.map(([code]) => code), ...transfers.map((one) => one.currency ?? null)]),
  ];
  const warnings = [
    ...assumed,
    ...(apart ? [warning('results-blinds-apart', apart)] : []),
    ...[...rates.keys()]
      .filter((currency) => !used.has(currency))
      .map((currency) => warning('results-rate-unused', { currency })),
    ...(currencies.length > 1 ? [warning('results-currencies-apart', { currencies })] : []),
  ];
  return { groups, used: Object.fromEntries(used), warnings };
}

// The options that the bankroll, variance and results commands share, and their readers.
import { BUY_IN_BB, CASH_PRESET_NAMES, type CashStakeOptions } from '../../bankroll/cash.js';
import type { EntryOptions } from '../../bankroll/finishes.js';
import { parseBigBlind, parseBuyIn } from '../../bankroll/notation.js';
import { tidy, type PlanOptions } from '../../bankroll/plan.js';
import { inputError } from '../../bankroll/problems.js';
import { TOURNAMENT_PRESET_NAMES } from '../../bankroll/tournament.js';
import { parseAmount, parseFraction, parseQuantity, parseRate } from '../../base/amounts.js';
import { findCurrency } from '../../base/currencies.js';
import { currencyWarnings } from '../../base/lists.js';
import { currencyCode } from '../../import/results/cells.js';
import { parsePrizes } from '../../tournament/prizes/prizes.js';
import type { Arguments, ArgumentsOf } from '../arguments.js';
import { listFlag, oneOf, parsedFlag, switchFlag, textFlag, type OptionTable } from '../option.js';

export const RISK_OPTIONS = {
  risk: parsedFlag('P', parseFraction, [
    'the risk of ruin that you accept (default 5%)',
    'o risco de ruína que você aceita (padrão 5%)',
  ]),
  bankroll: textFlag('MONEY', [
    'the money that you have for poker',
    'o dinheiro que você tem para o poker',
  ]),
} satisfies OptionTable;

export const PLAN_OPTIONS = {
  ...RISK_OPTIONS,
  buffer: parsedFlag('P', parseFraction, [
    'added to the minimum (default 20%)',
    'folga somada ao mínimo (padrão 20%)',
  ]),
  cautious: switchFlag([
    'plan on 20% less win rate or ROI, and 10% more sd unless prizes set it',
    'planeja com ganho 20% menor, e desvio padrão 10% maior se não vier dos prêmios',
  ]),
} satisfies OptionTable;

/** In place of the plain `bankroll`, where one stake gives a buy-in its size. */
export const COUNTED_BANKROLL = {
  bankroll: textFlag('MONEY', [
    'the money that you have for poker, or "40 buy-ins"',
    'o dinheiro que você tem para o poker, ou "40 buy-ins"',
  ]),
} satisfies OptionTable;

export const CASH_FLOW_OPTIONS = {
  rakeback: parsedFlag('P', parseFraction, [
    'the share of the rake or fee that comes back',
    'a parte do rake ou da taxa que volta para você',
  ]),
  withdrawal: parsedFlag('MONEY', parseAmount, [
    'taken out each month; needs --volume',
    'saque mensal; precisa de --volume',
  ]),
  volume: parsedFlag('N', parseAmount, [
    'hands or tournaments a month',
    'mãos ou torneios por mês',
  ]),
} satisfies OptionTable;

export const CASH_OPTIONS = {
  winRate: {
    value: 'BB',
    parse: parseRate,
    required: true,
    help: ['big blinds won per 100 hands', 'big blinds ganhos a cada 100 mãos'],
  },
  sd: parsedFlag('BB', parseRate, [
    'standard deviation per 100 hands',
    'desvio padrão a cada 100 mãos',
  ]),
  preset: parsedFlag('GAME', oneOf(CASH_PRESET_NAMES), [
    'a typical --sd: holdem (80), holdem-6max (100), plo (120), plo-6max (150)',
    'um --sd típico: holdem (80), holdem-6max (100), plo (120), plo-6max (150)',
  ]),
  bigBlind: parsedFlag('MONEY', parseBigBlind, [
    '0.05, 0.02/0.05 or NL5 (default 1)',
    '0,05, 0,02/0,05 ou NL5 (padrão 1)',
  ]),
  buyInBb: parsedFlag('BB', parseRate, [
    'big blinds in a buy-in (default 100)',
    'big blinds em um buy-in (padrão 100)',
  ]),
  rake: parsedFlag('BB', parseRate, [
    'rake paid per 100 hands, for --rakeback',
    'rake pago a cada 100 mãos, para --rakeback',
  ]),
} satisfies OptionTable;

export const ENTRY_OPTIONS = {
  buyIn: {
    value: 'MONEY',
    parse: parseBuyIn,
    required: true,
    help: ['the cost with its fee: 11, or 10+1', 'o custo com a taxa: 11, ou 10+1'],
  },
  roi: {
    value: 'P',
    parse: parseFraction,
    required: true,
    help: ['average profit on that cost', 'lucro médio sobre esse custo'],
  },
  field: parsedFlag('N', parseAmount, ['the number of entries', 'o número de entradas']),
} satisfies OptionTable;

export const TOURNAMENT_SWING_OPTIONS = {
  sd: parsedFlag('N', parseRate, ['standard deviation, in buy-ins', 'desvio padrão, em buy-ins']),
  preset: parsedFlag('GAME', oneOf(TOURNAMENT_PRESET_NAMES), [
    'a typical --sd: sit-and-go (1.8), mtt-180 (5.5), mtt-1000 (8.5)',
    'um --sd típico: sit-and-go (1,8), mtt-180 (5,5), mtt-1000 (8,5)',
  ]),
} satisfies OptionTable;

export const ENTRY_PRIZES = {
  prizes: listFlag('PRIZE', [
    'amounts, percentages or tiers like 10-18:21.60 (default: typical ones)',
    'valores, porcentagens ou faixas como 10-18:21,60 (padrão: prêmios típicos)',
  ]),
} satisfies OptionTable;

/** What a sum may be counted in, besides money. Each is left out where it has no one size. */
export interface SumUnits {
  bigBlind?: number;
  buyIn?: number;
}

export const cashUnits = ({
  bigBlind = 1,
  buyInBb = BUY_IN_BB,
}: Pick<CashStakeOptions, 'bigBlind' | 'buyInBb'>): Required<SumUnits> => ({
  bigBlind,
  buyIn: bigBlind * buyInBb,
});

/** A sum of money, which may also be typed as 3000bb or 40 buy-ins. */
export function readMoney<Key extends string>(
  args: Arguments<Key>,
  option: Key,
  { bigBlind, buyIn }: SumUnits = {},
): number | undefined {
  return args.read(option, (token, field) => {
    const count = /^(.*\S)\s*buy[- ]?ins?$/i.exec(token.trim())?.[1];
    if (count !== undefined) {
      if (buyIn === undefined) throw inputError('buy-ins-unclear', { field });
      return tidy(parseAmount(count, field) * buyIn);
    }
    const { value, unit } = parseQuantity(token, field);
    return unit === 'bb' && bigBlind !== undefined ? value * bigBlind : parseAmount(token, field);
  });
}

export const readPlan = (
  args: ArgumentsOf<typeof PLAN_OPTIONS>,
  units?: SumUnits,
): PlanOptions => ({
  ...args.values(PLAN_OPTIONS),
  bankroll: readMoney(args, 'bankroll', units),
});

/** `read` gives the values of one stake among several. */
export function readEntry(args: Arguments<never>, read?: Arguments['read']): EntryOptions {
  const { buyIn, ...entry } = args.values(ENTRY_OPTIONS, {}, read);
  return { ...buyIn, ...entry };
}

/** Percentages are of the pool that the entries make. If there is none, the library says why. */
export function readEntryPrizes(
  args: Arguments<'prizes'>,
  { buyIn, fee = 0, field = NaN }: EntryOptions,
): number[] | undefined {
  const typed = args.list('prizes');
  const pool = field * (buyIn - fee);
  const read = typed && parsePrizes(typed, pool > 0 ? pool : undefined);
  args.warnings.push(...(read?.warnings ?? []));
  return read?.prizes;
}

/** Warns if the sums of a plan were typed in different currencies. */
export function noteCurrencies(args: Arguments<never>): void {
  const given = args.among(['bankroll', 'buyIn', 'bigBlind', 'withdrawal', 'moveDownAt']);
  const amounts = given.flatMap(([, words]) => words).flatMap((word) => word.split(/[+/;]/));
  args.warnings.unshift(...currencyWarnings(amounts, given[0]?.[0]));
}

/** The currency that is named, or that the bankroll's sign names, so that R$ 5,000 is never taken for dollars. */
export function readBankrollCurrency(
  args: Arguments<'currency' | 'bankroll'>,
  differs: (details: { typed: string; currencies: string[] }) => Error,
): string | undefined {
  const named = args.read('currency', currencyCode);
  const typed = args.read('bankroll', findCurrency);
  if (named && typed && named !== typed) throw differs({ typed, currencies: [named] });
  return named ?? typed;
}

// The flags that the bankroll, variance and results commands share, and their readers.
import type { CashPreset, CashStakeOptions } from '../../bankroll/cash.js';
import type { EntryOptions } from '../../bankroll/finishes.js';
import { parseBigBlind, parseBuyIn } from '../../bankroll/notation.js';
import type { PlanOptions } from '../../bankroll/plan.js';
import { inputError } from '../../bankroll/problems.js';
import type { CashFlowOptions } from '../../bankroll/cash-flow.js';
import { parseAmount, parseFraction, parseQuantity, parseRate } from '../../base/amounts.js';
import { FichaError, type Warning } from '../../base/error.js';
import { currencyWarnings, splitList } from '../../base/lists.js';
import { parsePrizes } from '../../tournament/prizes/prizes.js';
import type { Arguments, Flags } from '../arguments.js';

/** Reads one flag's value: the only one, or that of one stake in a list. */
export type Reader = Pick<Arguments, 'read'>;

export const RISK_FLAGS = {
  risk: {
    value: 'P',
    help: [
      'the risk of ruin that you accept (default 5%)',
      'o risco de ruína que você aceita (padrão 5%)',
    ],
  },
  bankroll: {
    value: 'MONEY',
    help: ['the money that you have for poker', 'o dinheiro que você tem para o poker'],
  },
} satisfies Flags;

export const PLAN_FLAGS = {
  ...RISK_FLAGS,
  buffer: {
    value: 'P',
    help: ['added to the minimum (default 20%)', 'folga somada ao mínimo (padrão 20%)'],
  },
  cautious: {
    help: [
      'plan on 20% less win rate or ROI, and 10% more sd unless prizes set it',
      'planeja com ganho 20% menor, e desvio padrão 10% maior se não vier dos prêmios',
    ],
  },
} satisfies Flags;

export const CASH_FLOW_FLAGS = {
  rakeback: {
    value: 'P',
    help: [
      'the share of the rake or fee that comes back',
      'a parte do rake ou da taxa que volta para você',
    ],
  },
  withdrawal: {
    value: 'MONEY',
    help: ['taken out each month; needs --volume', 'saque mensal; precisa de --volume'],
  },
  volume: { value: 'N', help: ['hands or tournaments a month', 'mãos ou torneios por mês'] },
} satisfies Flags;

export const CASH_FLAGS = {
  winRate: {
    value: 'BB',
    help: ['big blinds won per 100 hands', 'big blinds ganhos a cada 100 mãos'],
  },
  sd: { value: 'BB', help: ['standard deviation per 100 hands', 'desvio padrão a cada 100 mãos'] },
  preset: {
    value: 'GAME',
    help: [
      'a typical --sd: holdem (80), holdem-6max (100), plo (120), plo-6max (150)',
      'um --sd típico: holdem (80), holdem-6max (100), plo (120), plo-6max (150)',
    ],
  },
  bigBlind: {
    value: 'MONEY',
    help: ['0.05, 0.02/0.05 or NL5 (default 1)', '0,05, 0,02/0,05 ou NL5 (padrão 1)'],
  },
  buyInBb: {
    value: 'BB',
    help: ['big blinds in a buy-in (default 100)', 'big blinds em um buy-in (padrão 100)'],
  },
  rake: {
    value: 'BB',
    help: ['rake paid per 100 hands, for --rakeback', 'rake pago a cada 100 mãos, para --rakeback'],
  },
} satisfies Flags;

export const ENTRY_FLAGS = {
  buyIn: {
    value: 'MONEY',
    help: ['the cost with its fee: 11, or 10+1', 'o custo com a taxa: 11, ou 10+1'],
  },
  roi: { value: 'P', help: ['average profit on that cost', 'lucro médio sobre esse custo'] },
  field: { value: 'N', help: ['the number of entries', 'o número de entradas'] },
} satisfies Flags;

export const PRIZES_FLAG = {
  prizes: {
    value: 'PRIZE',
    many: true,
    help: [
      'amounts, percentages or tiers like 10-18:21.60 (default: typical ones)',
      'valores, porcentagens ou faixas como 10-18:21,60 (padrão: prêmios típicos)',
    ],
  },
} satisfies Flags;

/** The same flags, taking one value for each stake or one for all. */
export function perStake(flags: Flags): Flags {
  return Object.fromEntries(
    Object.entries(flags).map(([name, flag]) => [name, { ...flag, many: true }]),
  );
}

type Parser<Value> = (token: string, field: string) => Value;

/** A number with two readings counts, so that its own message is the one shown. */
function parses(token: string, parse: Parser<unknown>): boolean {
  try {
    parse(token, '');
    return true;
  } catch (error) {
    if (error instanceof FichaError) return error.code === 'number-ambiguous';
    throw error;
  }
}

/** A flag's values. Commas part them only in what cannot be one value, as 0,05 and 5+0,50 are. */
export function valuesOf(args: Arguments, option: string, parse: Parser<unknown>): string[] {
  const words = args.list(option) ?? [];
  if (words.length !== 1 || /[; ]/.test(words[0].trim())) return splitList(words, option);
  const parts = words[0].split(',');
  return !parses(words[0], parse) && parts.every((part) => parses(part, parse)) ? parts : words;
}

/** A reader for each of `count` stakes. An empty item leaves the value out for its stake. */
export function stakeReaders(args: Arguments, count: number): Reader[] {
  return Array.from({ length: count }, (_, at) => ({
    read(field, parse) {
      const values = valuesOf(args, field, parse);
      if (values.length > 1 && values.length !== count) {
        throw inputError('values-unmatched', { field, count: values.length, expected: count });
      }
      // With two stakes, 8,6 may be one rate for both or one for each.
      if (count === 2 && values.length === 1 && /^-?[1-9]\d*,[1-9]\d*%?$/.test(values[0])) {
        throw inputError('one-value-or-two', { field, token: values[0] });
      }
      const token = values[at] ?? values[0];
      return token ? parse(token, field) : undefined;
    },
  }));
}

/** A sum of money. In a cash game, whose big blind is passed, it may also be typed as 3000bb. */
export function readMoney(args: Arguments, option: string, bigBlind?: number): number | undefined {
  return args.read(option, (token, field) => {
    const { value, unit } = parseQuantity(token, field);
    return unit === 'bb' && bigBlind !== undefined ? value * bigBlind : parseAmount(token, field);
  });
}

export function readPlan(args: Arguments, bigBlind?: number): PlanOptions {
  return {
    risk: args.fraction('risk'),
    buffer: args.fraction('buffer'),
    bankroll: readMoney(args, 'bankroll', bigBlind),
    cautious: args.has('cautious'),
  };
}

export function readCashFlow(reader: Reader): CashFlowOptions {
  return {
    rakeback: reader.read('rakeback', parseFraction),
    withdrawal: reader.read('withdrawal', parseAmount),
    volume: reader.read('volume', parseAmount),
  };
}

export function readCashStake(reader: Reader): CashStakeOptions {
  return {
    winRate: reader.read('winRate', parseRate) as number,
    sd: reader.read('sd', parseRate),
    preset: reader.read('preset', String) as CashPreset,
    bigBlind: reader.read('bigBlind', parseBigBlind),
    buyInBb: reader.read('buyInBb', parseRate),
    rake: reader.read('rake', parseRate),
    ...readCashFlow(reader),
  };
}

export function readEntry(reader: Reader): EntryOptions {
  return {
    ...reader.read('buyIn', parseBuyIn),
    roi: reader.read('roi', parseFraction),
    field: reader.read('field', parseAmount),
  } as EntryOptions;
}

/** Percentages are of the pool that the entries make. If there is none, the library says why. */
export function readPrizes(
  args: Arguments,
  { buyIn, fee = 0, field = NaN }: EntryOptions,
): { prizes?: number[]; warnings: Warning[] } {
  const typed = args.list('prizes');
  const pool = field * (buyIn - fee);
  return typed ? parsePrizes(typed, pool > 0 ? pool : undefined) : { warnings: [] };
}

/** The result, with the warnings that come from how its input was typed. */
export function withTypedWarnings<Result extends { warnings: Warning[] }>(
  result: Result,
  args: Arguments,
  warnings: Warning[] = [],
): Result {
  const amounts = ['bankroll', 'bigBlind', 'buyIn', 'withdrawal', 'moveDownAt']
    .flatMap((option) => args.list(option) ?? [])
    .flatMap((word) => word.split(/[+/;]/));
  const field = args.has('bankroll') ? 'bankroll' : args.has('buyIn') ? 'buyIn' : 'bigBlind';
  return {
    ...result,
    warnings: [...currencyWarnings(amounts, field), ...warnings, ...result.warnings],
  };
}

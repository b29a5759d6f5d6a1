// What all-in commands take besides stacks and prizes: other tables, bounties and seats.
import { parseAmount, parseFraction } from '../../base/amounts.js';
import { currencyWarnings } from '../../base/lists.js';
import { inputError } from '../../tournament/allin/problems.js';
import { parseEnvelopes } from '../../tournament/prizes/prizes.js';
import type { FieldOptions } from '../../tournament/table/field.js';
import { seatAt } from '../../tournament/table/positions.js';
import { checkNames } from '../../tournament/table/stacks.js';
import type { TableOptions } from '../../tournament/table/table.js';
import type { ArgumentsOf } from '../arguments.js';
import { listFlag, parsedFlag, textFlag, type OptionTable } from '../option.js';
import { firstStack, itemsOf, parseChips, readPerSeat } from './chips.js';
import { prizesAreMoney } from './prize-options.js';
import { readTournament, type TOURNAMENT_OPTIONS } from './tournament-options.js';

export const FIELD_OPTIONS = {
  others: listFlag('LIST', ['the stacks at the other tables', 'os stacks das outras mesas']),
  playersLeft: parsedFlag('N', parseAmount, [
    'in place of --others: players left, your table included',
    'no lugar de --others: jogadores restantes, contando a sua mesa',
  ]),
  averageStack: textFlag('CHIPS', [
    'the average stack that the lobby shows',
    'o stack médio que o lobby mostra',
  ]),
  spread: parsedFlag('PERCENT', parseFraction, [
    'how unequal the unlisted stacks are: sd over mean (default: 70%)',
    'desigualdade dos stacks não listados: desvio sobre a média (padrão: 70%)',
  ]),
} satisfies OptionTable;

export const BOUNTY_OPTIONS = {
  bounties: listFlag('LIST', [
    'the whole bounty on each seat, or one amount for all',
    'o bounty inteiro de cada assento, ou um valor para todos',
  ]),
  progressive: parsedFlag('PERCENT', parseFraction, [
    "the share of a bounty that goes on the winner's head, usually 50%",
    'a parte do bounty que vai para a cabeça de quem elimina, em geral 50%',
  ]),
  averageBounty: parsedFlag('AMOUNT', parseAmount, [
    'the average bounty at other tables (default: as at yours)',
    'o bounty médio nas outras mesas (padrão: igual ao da sua)',
  ]),
  mystery: listFlag('LIST', [
    'mystery bounty: the envelopes left, like 5000 3x500 20x100',
    'mystery bounty: os envelopes restantes, como 5000 3x500 20x100',
  ]),
} satisfies OptionTable;

/** `beside` is a stack in the unit of those at the table. */
export function readField(
  args: ArgumentsOf<typeof FIELD_OPTIONS>,
  beside: string[],
  bigBlind?: number,
): FieldOptions {
  const others = itemsOf(args, 'others');
  return {
    ...args.values(FIELD_OPTIONS),
    others: others && parseChips(others, 'others', beside, bigBlind),
    averageStack: args.read(
      'averageStack',
      (token, field) => parseChips([token], field, beside, bigBlind)[0],
    ),
  };
}

/** The table, the rest of the field and what they play for. */
export async function readTable(
  args: ArgumentsOf<typeof TOURNAMENT_OPTIONS & typeof FIELD_OPTIONS & typeof BOUNTY_OPTIONS>,
  bigBlind?: number,
): Promise<Omit<TableOptions, 'prizes'> & { prizes?: number[] }> {
  const tournament = await readTournament(args, bigBlind);
  const mystery = itemsOf(args, 'mystery');
  const field = mystery ? 'mystery' : 'bounties';
  if (args.has(field) && !prizesAreMoney(args)) throw inputError('bounties-need-money', { field });
  const noteCurrencies = (items: string[]): void => {
    const [firstPrize = ''] = itemsOf(args, 'prizes') ?? [];
    args.warnings.push(...currencyWarnings([firstPrize, ...items], field));
  };
  if (mystery) noteCurrencies(mystery);
  return {
    ...tournament,
    ...readField(args, firstStack(args), bigBlind),
    ...args.values(BOUNTY_OPTIONS),
    bounties: readPerSeat(args, 'bounties', tournament.stacks.length, (items) => {
      noteCurrencies(items);
      return items.map((token) => parseAmount(token, 'bounties'));
    }),
    mystery: mystery && parseEnvelopes(mystery, 'mystery'),
  };
}

export type Seats = Pick<TableOptions, 'stacks' | 'names'>;

/** A seat by its number, its player's name or its position. */
export function parseSeat(token: string, field: string, { stacks, names }: Seats): number {
  if (/^\d+$/.test(token)) return Number(token);
  const seats = stacks.length;
  const wanted = token.trim().toLowerCase();
  const named = checkNames(names, seats).flatMap((name, at) =>
    name.toLowerCase() === wanted ? [at + 1] : [],
  );
  if (named.length === 1) return named[0];
  const seat = /^#\d+$/.test(wanted) ? Number(wanted.slice(1)) : seatAt(wanted, seats);
  if (named.length > 1 || !seat) throw inputError('seat-unknown', { field, token, seats });
  return seat;
}

// What all-in commands take besides stacks and prizes: other tables, bounties, blinds and seats.
import { parseAmount, parseQuantity, readQuantity } from '../../base/amounts.js';
import type { Warning } from '../../base/error.js';
import { currencyWarnings, splitAmounts } from '../../base/lists.js';
import { inputError } from '../../tournament/allin/problems.js';
import { parseEnvelopes } from '../../tournament/prizes/prizes.js';
import { seatAt } from '../../tournament/table/positions.js';
import { checkNames, stacksInChips } from '../../tournament/table/stacks.js';
import type { BlindOptions, TableOptions } from '../../tournament/table/table.js';
import type { Arguments, Flags } from '../arguments.js';
import { readTournament } from './tournament.js';

export const FIELD_FLAGS: Flags = {
  others: {
    value: 'LIST',
    many: true,
    help: ['the stacks at the other tables', 'os stacks das outras mesas'],
  },
  playersLeft: {
    value: 'N',
    help: [
      'in place of --others: players left, your table included',
      'no lugar de --others: jogadores restantes, contando a sua mesa',
    ],
  },
  averageStack: {
    value: 'CHIPS',
    help: ['the average stack that the lobby shows', 'o stack médio que o lobby mostra'],
  },
  spread: {
    value: 'PERCENT',
    help: [
      'how unequal the unlisted stacks are: sd over mean (default: 70%)',
      'desigualdade dos stacks não listados: desvio sobre a média (padrão: 70%)',
    ],
  },
};

export const BOUNTY_FLAGS: Flags = {
  bounties: {
    value: 'LIST',
    many: true,
    help: [
      'the whole bounty on each seat, or one amount for all',
      'o bounty inteiro de cada assento, ou um valor para todos',
    ],
  },
  progressive: {
    value: 'PERCENT',
    help: [
      "the share of a bounty that goes on the winner's head, usually 50%",
      'a parte do bounty que vai para a cabeça de quem elimina, em geral 50%',
    ],
  },
  averageBounty: {
    value: 'AMOUNT',
    help: [
      'the average bounty at other tables (default: as at yours)',
      'o bounty médio nas outras mesas (padrão: igual ao da sua)',
    ],
  },
  mystery: {
    value: 'LIST',
    many: true,
    help: [
      'mystery bounty: the envelopes left, like 5000 3x500 20x100',
      'mystery bounty: os envelopes restantes, como 5000 3x500 20x100',
    ],
  },
};

export const BLIND_FLAGS: Flags = {
  blinds: {
    value: 'SB/BB',
    help: ['posted by the last two seats: 50/100', 'pagos pelos dois últimos assentos: 50/100'],
  },
  posted: {
    value: 'LIST',
    many: true,
    help: [
      "in place of --blinds: each seat's live chips in the pot",
      'no lugar de --blinds: as fichas vivas de cada assento no pote',
    ],
  },
  ante: {
    value: 'LIST',
    many: true,
    help: ['one ante for all, or one for each seat', 'um ante para todos, ou um por assento'],
  },
  bbAnte: {
    value: 'CHIPS',
    help: ['the ante that the big blind pays for all', 'o ante que o big blind paga por todos'],
  },
  anteFirst: {
    help: [
      'a short big blind pays the ante before the blind',
      'um big blind curto paga o ante antes do blind',
    ],
  },
};

function itemsOf(args: Arguments, field: string): string[] | undefined {
  const words = args.list(field);
  return words && splitAmounts(words, field);
}

const inBigBlinds = (token: string): boolean => readQuantity(token)?.unit === 'bb';

const oneOrMany = (amounts?: number[]): number | number[] | undefined =>
  amounts?.length === 1 ? amounts[0] : amounts;

/** Chips in the unit of --stacks, so that "20bb" is never taken for 20 chips beside "5000". */
function readChips(
  args: Arguments,
  field: string,
  items: string[] | undefined,
  bigBlind?: number,
): number[] | undefined {
  if (!items) return undefined;
  const stacks = itemsOf(args, 'stacks')?.slice(0, 1) ?? ['1'];
  const isStack = field in FIELD_FLAGS;
  const model = isStack || !stacks.some(inBigBlinds) ? stacks : [];
  const typed = [...model, ...items].map((token) => ({
    amount: parseQuantity(token, field),
    token,
  }));
  // A small bet beside stacks in big blinds may go without its unit, as in "0 0.5 1bb".
  return stacksInChips(typed, model.length > 0 ? bigBlind : (bigBlind ?? 1), field).slice(
    model.length,
  );
}

function readOneAmount(args: Arguments, field: string, bigBlind?: number): number | undefined {
  return args.read(field, (token) => readChips(args, field, [token], bigBlind)?.[0]);
}

function parseBlinds(token: string, field: string): number[] {
  const parts = token.split('/');
  if (parts.length !== 2) throw inputError('blinds-unreadable', { field, token });
  const [small, big] = parts.map((part) => parseAmount(part, field));
  // In "1/2k" the k stands for both blinds, and in "500/1k" it cannot.
  const scale = /(k|mil)\s*$/i.test(token) ? 1e3 : /mi?\s*$/i.test(token) ? 1e6 : 1;
  return [small * scale <= big ? small * scale : small, big];
}

export function readBlinds(args: Arguments): BlindOptions {
  const blinds = args.read('blinds', parseBlinds);
  const chips = (field: string): number[] | undefined =>
    readChips(args, field, itemsOf(args, field), blinds?.[1]);
  return {
    blinds,
    posted: chips('posted'),
    ante: oneOrMany(chips('ante')),
    bbAnte: readOneAmount(args, 'bbAnte', blinds?.[1]),
    anteFirst: args.has('anteFirst'),
  };
}

/** The table, the rest of the field and what they play for, with the warnings from reading them. */
export async function readTable(
  args: Arguments,
  bigBlind?: number,
): Promise<{ table: TableOptions; warnings: Warning[] }> {
  const { stacks, names, prizes, warnings } = await readTournament(args, bigBlind);
  const [bounties, mystery] = [itemsOf(args, 'bounties'), itemsOf(args, 'mystery')];
  const field = mystery ? 'mystery' : 'bounties';
  const money = mystery ?? bounties;
  const inSeats = args.has('seats') && !args.has('seatValue');
  if (money && (inSeats || warnings.some(({ code }) => code === 'prizes-in-percent'))) {
    throw inputError('bounties-need-money', { field });
  }
  const table = {
    stacks: stacks as number[],
    names,
    prizes: prizes as number[],
    others: readChips(args, 'others', itemsOf(args, 'others'), bigBlind),
    playersLeft: args.amount('playersLeft'),
    averageStack: readOneAmount(args, 'averageStack', bigBlind),
    spread: args.fraction('spread'),
    bounties: oneOrMany(bounties?.map((token) => parseAmount(token, 'bounties'))),
    progressive: args.fraction('progressive'),
    averageBounty: args.amount('averageBounty'),
    mystery: mystery && parseEnvelopes(mystery, 'mystery'),
  };
  const [firstPrize = ''] = itemsOf(args, 'prizes') ?? [];
  const mixed = money ? currencyWarnings([firstPrize, ...money], field) : [];
  return { table, warnings: [...warnings, ...mixed] };
}

/** A seat by its number, its player's name or its position. */
export function parseSeat(token: string, field: string, { stacks, names }: TableOptions): number {
  if (/^\d+$/.test(token) || !stacks) return Number(token);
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

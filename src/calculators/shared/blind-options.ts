// Blinds and antes.
import { parseAmount } from '../../base/amounts.js';
import { splitList } from '../../base/lists.js';
import { inputError } from '../../tournament/allin/problems.js';
import type { BlindOptions } from '../../tournament/table/table.js';
import type { Arguments } from '../arguments.js';
import { listFlag, switchFlag, textFlag, type OptionTable } from '../option.js';
import { firstStack, inBigBlinds, parseChips, readPerSeat } from './chips.js';

export const BLIND_OPTIONS = {
  blinds: textFlag('SB/BB', [
    'posted by the last two seats: 50/100',
    'pagos pelos dois últimos assentos: 50/100',
  ]),
  posted: listFlag('LIST', [
    "in place of --blinds: each seat's live chips in the pot",
    'no lugar de --blinds: as fichas vivas de cada assento no pote',
  ]),
  ante: listFlag('LIST', [
    'one ante for all, or one for each seat',
    'um ante para todos, ou um por assento',
  ]),
  bbAnte: textFlag('CHIPS', [
    'the ante that the big blind pays for all',
    'o ante que o big blind paga por todos',
  ]),
  anteFirst: switchFlag([
    'a short big blind pays the ante before the blind',
    'um big blind curto paga o ante antes do blind',
  ]),
} satisfies OptionTable;

/** For a hand that is played from its start. */
export const LEVEL_OPTIONS = {
  blinds: textFlag('SB/BB', [
    'posted by the last two seats: 50/100. Not needed with stacks like 10bb',
    'pagos pelos dois últimos assentos: 50/100. Dispensável com stacks como 10bb',
  ]),
  ante: BLIND_OPTIONS.ante,
  bbAnte: BLIND_OPTIONS.bbAnte,
  anteFirst: BLIND_OPTIONS.anteFirst,
} satisfies OptionTable;

export function parseBlinds(token: string, field: string): number[] {
  const parts = token.split('/');
  if (parts.length !== 2) throw inputError('blinds-unreadable', { field, token });
  const [small, big] = parts.map((part) => parseAmount(part, field));
  // In "1/2k" the k stands for both blinds, and in "500/1k" it cannot.
  const scale = /(k|mil)\s*$/i.test(token) ? 1e3 : /mi?\s*$/i.test(token) ? 1e6 : 1;
  return [small * scale <= big ? small * scale : small, big];
}

type LevelArguments = Arguments<keyof typeof LEVEL_OPTIONS | 'stacks'>;

/** A small bet beside stacks in big blinds may go without its unit, as in "0 0.5 1bb". */
export function parseBets(
  items: string[],
  field: string,
  beside: string[],
  bigBlind?: number,
): number[] {
  return beside.some(inBigBlinds)
    ? parseChips(items, field, [], bigBlind ?? 1)
    : parseChips(items, field, beside, bigBlind);
}

export function readAntes(
  args: LevelArguments,
  seats: number,
  bigBlind?: number,
): Pick<BlindOptions, 'ante' | 'bbAnte' | 'anteFirst'> {
  const chips = (items: string[], field: string): number[] =>
    parseBets(items, field, firstStack(args), bigBlind);
  return {
    ante: readPerSeat(args, 'ante', seats, (items) => chips(items, 'ante')),
    bbAnte: args.read('bbAnte', (token, field) => chips([token], field)[0]),
    anteFirst: args.has('anteFirst'),
  };
}

/** Stacks typed in big blinds need no blinds: those are then 0.5 and 1. */
export function readLevelBlinds(args: LevelArguments): number[] | undefined {
  const stacks = splitList(args.list('stacks') ?? ['1'], 'stacks');
  return args.read('blinds', parseBlinds) ?? (stacks.every(inBigBlinds) ? [0.5, 1] : undefined);
}

// The parts of the engines' options that the tournament pages share. Only what is in force is given.
import { parseAmount } from '../../src/base/amounts.js';
import { FichaError, type Warning } from '../../src/base/error.js';
import { inputError } from '../../src/tournament/allin/problems.js';
import { parseEnvelopes } from '../../src/tournament/prizes/prizes.js';
import type { FieldOptions } from '../../src/tournament/table/field.js';
import { stacksInChips } from '../../src/tournament/table/stacks.js';
import type { BlindOptions, TableOptions } from '../../src/tournament/table/table.js';
import {
  CHIPS,
  fractionOf,
  isInBigBlinds,
  isUnreadable,
  numberOf,
  refuse,
  type Chips,
} from './amount.js';
import type { Tournament } from './model.js';
import { positionAt } from './players.js';
import { paidBy, PRIZE_ROW } from './prizes.js';
import { Unfinished } from './unfinished.js';
import { unitOf } from './units.js';

const USUAL_PROGRESSIVE = 0.5;

/** Amounts in one unit. Big blinds become chips if `bigBlind` is known, and cannot stand beside chips if not. */
function inOneUnit(amounts: Chips[], field: string, bigBlind?: number): number[] {
  const typed = amounts.map((chips = 0) => {
    if (isUnreadable(chips)) return refuse(chips, field, parseAmount);
    return isInBigBlinds(chips)
      ? { amount: { value: chips.bb, unit: 'bb' as const }, token: CHIPS.write(chips) }
      : { amount: { value: chips }, token: '' };
  });
  return stacksInChips(typed, bigBlind, field);
}

/** Amounts in the unit of the stacks, so that 20bb is never taken for 20 chips. */
const besideStacks = (
  { players }: Tournament,
  amounts: Chips[],
  field: string,
  bigBlind?: number,
): number[] => inOneUnit([players[0].stack, ...amounts], field, bigBlind).slice(1);

/** A small bet beside stacks in big blinds may go without its unit. */
export const betsOf = (
  table: Tournament,
  bets: Chips[],
  field: string,
  bigBlind?: number,
): number[] =>
  isInBigBlinds(table.players[0].stack)
    ? inOneUnit(bets, field, bigBlind ?? 1)
    : besideStacks(table, bets, field, bigBlind);

/** Undefined if neither is given. */
export function blindsOf({ blinds }: Tournament): number[] | undefined {
  const [small, big] = [numberOf(blinds.small, 'blinds'), numberOf(blinds.big, 'blinds')];
  if (small === undefined && big === undefined) return undefined;
  if (small === undefined || big === undefined)
    throw new Unfinished(['Enter both blinds.', 'Informe os dois blinds.']);
  return [small, big];
}

/** For a hand that is played from its start. Stacks that are all in big blinds need none. */
export function levelOf(table: Tournament): number[] {
  const blinds = blindsOf(table);
  if (blinds) return blinds;
  if (table.players.every(({ stack }) => isInBigBlinds(stack))) return [0.5, 1];
  throw new Unfinished(['Enter the blinds.', 'Informe os blinds.']);
}

/** `names` are what each player is called. A fault gives the seat of the stack that is to blame. */
export function stacksOf(stacks: Chips[], names: string[], bigBlind?: number): number[] {
  const unreadable = stacks.findIndex(isUnreadable);
  try {
    const chips = inOneUnit(stacks, 'stacks', bigBlind);
    const name = names[stacks.indexOf(undefined)];
    if (name) throw new Unfinished([`Enter the stack of ${name}.`, `Informe o stack de ${name}.`]);
    return chips;
  } catch (error) {
    if (!(error instanceof FichaError) || unreadable < 0) throw error;
    throw new FichaError(error.code, {
      ...error.details,
      seat: unreadable + 1,
      owner: names[unreadable],
    });
  }
}

/** The players in their seats. Those with no name go by their position. */
export function seatsOf(
  { players }: Tournament,
  bigBlind?: number,
): { stacks: number[]; names: string[] } {
  const names = players.map(({ name }, at) => name.trim() || positionAt(at, players.length));
  return {
    names,
    stacks: stacksOf(
      players.map(({ stack }) => stack),
      names,
      bigBlind,
    ),
  };
}

export function antesOf(
  table: Tournament,
  bigBlind?: number,
): Pick<BlindOptions, 'ante' | 'bbAnte' | 'anteFirst'> {
  const { players, blinds } = table;
  const one = (chips: Chips, field: string): number | undefined =>
    chips === undefined ? undefined : betsOf(table, [chips], field, bigBlind)[0];
  const ante = players.some((player) => player.ante !== undefined)
    ? players.map((player) => one(player.ante ?? blinds.ante, 'ante') ?? 0)
    : one(blinds.ante, 'ante');
  const bbAnte = one(blinds.bbAnte, 'bbAnte');
  return { ante, bbAnte, anteFirst: blinds.anteFirst && (ante ?? bbAnte) !== undefined };
}

function fieldOf(table: Tournament, bigBlind?: number): FieldOptions {
  const { kind, others, playersLeft, averageStack, spread } = table.field;
  if (kind === 'table') return {};
  if (kind === 'listed') {
    if (others.length > 0) return { others: besideStacks(table, others, 'others', bigBlind) };
    throw new Unfinished([
      'Enter the stacks at the other tables.',
      'Informe os stacks das outras mesas.',
    ]);
  }
  if (playersLeft === undefined)
    throw new Unfinished(['Enter how many players are left.', 'Informe quantos jogadores restam.']);
  return {
    playersLeft: numberOf(playersLeft, 'playersLeft'),
    averageStack:
      averageStack === undefined
        ? undefined
        : besideStacks(table, [averageStack], 'averageStack', bigBlind)[0],
    spread: fractionOf(spread, 'spread'),
  };
}

type BountyOptions = Pick<TableOptions, 'bounties' | 'progressive' | 'averageBounty' | 'mystery'>;

function bountiesOf({ bounties, players, field, prizes }: Tournament): BountyOptions {
  const { kind, each, progressive, average, mystery } = bounties;
  if (kind === 'none') return {};
  if (unitOf({ ...prizes, chips: false }) !== 'money')
    throw inputError('bounties-need-money', { field: kind === 'mystery' ? kind : 'bounties' });
  if (kind === 'mystery') {
    if (mystery.length === 0)
      throw new Unfinished([
        'Enter the envelopes that are left.',
        'Informe os envelopes restantes.',
      ]);
    const rows = mystery.map((row) =>
      isUnreadable(row) ? refuse(row, kind) : PRIZE_ROW.write(row),
    );
    return { mystery: parseEnvelopes(rows, kind) };
  }
  const heads = players.map(({ bounty }) => numberOf(bounty ?? each, 'bounties'));
  if (!heads.every((head) => head !== undefined))
    throw new Unfinished(["Enter each player's bounty.", 'Informe o bounty de cada jogador.']);
  return {
    bounties: heads,
    progressive:
      kind === 'progressive' ? (fractionOf(progressive, kind) ?? USUAL_PROGRESSIVE) : undefined,
    averageBounty: field.kind === 'table' ? undefined : numberOf(average, 'averageBounty'),
  };
}

/** What the table plays for: prizes and bounties, with the rest of the field. */
export function moneyOf(
  table: Tournament,
  bigBlind?: number,
): { options: Omit<TableOptions, 'stacks' | 'names'>; warnings: Warning[] } {
  const { prizes, warnings } = paidBy(table.prizes);
  return { options: { prizes, ...fieldOf(table, bigBlind), ...bountiesOf(table) }, warnings };
}

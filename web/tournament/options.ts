// The table as each engine's options. Each function is the `ask` of a page's `answerHook`.
import type { Warning } from '../../src/base/error.js';
import type { Phrase } from '../../src/i18n/locale.js';
import type { BubbleOptions } from '../../src/tournament/allin/bubble.js';
import type { CallOptions } from '../../src/tournament/allin/call-types.js';
import { inputError } from '../../src/tournament/allin/problems.js';
import type { DealOptions } from '../../src/tournament/deals/deal.js';
import type { IcmOptions } from '../../src/tournament/icm/icm.js';
import type { PushFoldOptions } from '../../src/tournament/pushfold/types.js';
import { blindsBySeat } from '../../src/tournament/table/posting.js';
import { fractionOf, isInBigBlinds, numberOf } from './amount.js';
import { behindOptions } from './behind.js';
import type { Tournament } from './model.js';
import { isBlank, letterAt, playerOf, seatOf } from './players.js';
import { paidBy } from './prizes.js';
import { antesOf, betsOf, blindsOf, levelOf, moneyOf, seatsOf, stacksOf } from './table-options.js';
import { orPrompt, Unfinished } from './unfinished.js';

/** Options with the doubts about them, or what the user has yet to enter. */
export type Asking<Options> = { options: Options; warnings: Warning[] } | Phrase;

/** Whether some stacks are in chips and some in big blinds, so that even a list needs the blinds. */
export const mixesUnits = ({ players }: Tournament): boolean =>
  players.some(({ stack }) => isInBigBlinds(stack)) &&
  players.some(({ stack }) => typeof stack === 'number');

/** The players of a list, in the order of a result's. An empty row is not one of them. */
function listedOf(table: Tournament): { stacks: number[]; names: string[] } {
  const { players } = table;
  const names = players.flatMap((player, at) =>
    isBlank(player) ? [] : player.name.trim() || letterAt(at, players.length),
  );
  if (names.length < 2)
    throw new Unfinished([
      'Enter the stacks of two or more players.',
      'Informe os stacks de dois ou mais jogadores.',
    ]);
  const stacks = players.filter((player) => !isBlank(player)).map(({ stack }) => stack);
  return {
    names,
    stacks: stacksOf(stacks, names, mixesUnits(table) ? blindsOf(table)?.[1] : undefined),
  };
}

/** With `chips`, the table plays for nothing else. */
const stakesOf = (table: Tournament, bigBlind?: number): Partial<ReturnType<typeof moneyOf>> =>
  table.prizes.chips ? {} : moneyOf(table, bigBlind);

export const askIcm = (table: Tournament): Asking<IcmOptions> =>
  orPrompt(() => {
    const fgs = numberOf(table.fgs, 'fgs') || undefined;
    const blinds = fgs ? levelOf(table) : undefined;
    const players = blinds
      ? { ...seatsOf(table, blinds[1]), blinds, ...antesOf(table, blinds[1]) }
      : listedOf(table);
    const { prizes, warnings } = paidBy(table.prizes);
    return { options: { ...players, prizes, fgs, finish: table.finish || undefined }, warnings };
  });

export const askDeal = (table: Tournament): Asking<DealOptions> =>
  orPrompt(() => {
    const players = listedOf(table);
    const { prizes, warnings } = paidBy(table.prizes);
    const [leave, round] = [numberOf(table.leave, 'leave'), numberOf(table.round, 'round')];
    return { options: { ...players, prizes, leave, round }, warnings };
  });

export const askBubble = (table: Tournament): Asking<BubbleOptions> =>
  orPrompt(() => {
    const { big } = table.blinds;
    const bigBlind = typeof big === 'number' ? big : undefined;
    const seats = seatsOf(table, bigBlind);
    const { options, warnings } = moneyOf(table, bigBlind);
    return { options: { ...seats, ...options }, warnings };
  });

/** A player who has bet nothing else has posted their blind. */
function betsIn(table: Tournament, blinds?: number[]): Pick<CallOptions, 'blinds' | 'posted'> {
  const { players } = table;
  if (players.every(({ bet }) => bet === undefined)) return { blinds };
  const [small = 0, big = 0] = blinds ?? [];
  const forced = blindsBySeat(players.length, small, big);
  const bets = players.map(({ bet }, at) => bet ?? forced[at]);
  return { posted: betsOf(table, bets, 'posted', blinds?.[1]) };
}

function cardsOf(
  table: Tournament,
  countsBehind: boolean,
): Pick<CallOptions, 'hand' | 'range' | 'trials' | 'seed'> {
  const ranges = table.allIn.map((id) => playerOf(table, id)?.range.trim() ?? '');
  const hand = table.hand.trim() || undefined;
  if (!hand && ranges.every((range) => !range)) return {};
  if (ranges.includes(''))
    throw new Unfinished([
      'Give a range to each player who is all in.',
      'Dê um range a cada jogador que está all-in.',
    ]);
  if (ranges.length === 1 && !countsBehind) return { hand, range: ranges[0] };
  return {
    hand,
    range: ranges,
    trials: numberOf(table.trials, 'trials'),
    seed: numberOf(table.seed, 'seed'),
  };
}

/** In a game for chips it has no prizes. */
export type CallSpot = Omit<CallOptions, 'prizes'> & Partial<Pick<CallOptions, 'prizes'>>;

export const askCall = (table: Tournament, by: 'cards' | 'chances'): Asking<CallSpot> =>
  orPrompt(() => {
    const blinds = blindsOf(table);
    const seats = seatsOf(table, blinds?.[1]);
    const { options, warnings = [] } = stakesOf(table, blinds?.[1]);
    if (table.hero === undefined)
      throw new Unfinished([
        'Tap your seat, and then “This is me”.',
        'Toque no seu assento, e depois em “Sou eu”.',
      ]);
    if (table.allIn.length === 0)
      throw new Unfinished(['Choose who is all in.', 'Escolha quem está all-in.']);
    const spot: CallSpot = {
      ...seats,
      ...options,
      ...betsIn(table, blinds),
      ...antesOf(table, blinds?.[1]),
      hero: seatOf(table, table.hero),
      villain: table.allIn.map((id) => seatOf(table, id)),
    };
    const behind = behindOptions(table, spot, by);
    const chances =
      by === 'cards'
        ? cardsOf(table, (behind.behind ?? 'fold') !== 'fold')
        : { win: fractionOf(table.win, 'win'), tie: fractionOf(table.tie, 'tie') };
    return { options: { ...spot, ...behind, ...chances }, warnings };
  });

/** A hand that is played from its start, as both solvers take it. */
export function handOf(table: Tournament): {
  options: Omit<PushFoldOptions, 'locks' | 'fgs'>;
  warnings: Warning[];
} {
  const blinds = levelOf(table);
  const seats = seatsOf(table, blinds[1]);
  const { options, warnings = [] } = stakesOf(table, blinds[1]);
  const iterations = numberOf(table.iterations, 'iterations');
  return {
    options: { ...seats, ...options, blinds, ...antesOf(table, blinds[1]), iterations },
    warnings,
  };
}

export const askPushFold = (table: Tournament): Asking<PushFoldOptions> =>
  orPrompt(() => {
    const { options, warnings } = handOf(table);
    const token = table.strayLocks.at(0)?.split('=')[0];
    if (token !== undefined)
      throw inputError('seat-unknown', { field: 'locks', token, seats: table.players.length });
    const locks = table.locks.map(({ player, facing, range }) => ({
      seat: seatOf(table, player),
      facing: facing.map((id) => seatOf(table, id)).sort((a, b) => a - b),
      range,
    }));
    const spot: PushFoldOptions = {
      ...options,
      locks: locks.length > 0 ? locks : undefined,
      fgs: options.prizes && numberOf(table.fgs, 'fgs'),
    };
    return { options: spot, warnings };
  });

// The table as the inputs of a link. A name that was added after the first release is written only
// where the released names would be read as something else.
import { flagName } from '../../src/calculators/option.js';
import { parseBlinds } from '../../src/calculators/shared/blind-options.js';
import type { DealMethod } from '../../src/tournament/deals/deal.js';
import { pick, type Address, type Inputs } from '../app/address.js';
import { linesOf } from '../page/typed.js';
import { AMOUNT, asItem, attempt, CHIPS, CHIPS_LIST, FRACTION } from './amount.js';
import {
  idOf,
  idsOf,
  oneLine,
  readLocks,
  readPerSeat,
  tokenOf,
  writeLocks,
  writePerSeat,
} from './link-seats.js';
import {
  BEHIND_PLAYS,
  BOUNTY_KINDS,
  FIELD_KINDS,
  type BehindPlay,
  type Blinds,
  type Bounties,
  type Field,
  type Player,
  type PlayerId,
  type Tournament,
} from './model.js';
import { FEWEST_PLAYERS, playerOf } from './players.js';
import { ENVELOPES } from './prizes.js';
import { prizesFromInputs, prizesToInputs } from './prizes-link.js';
import { PLAIN_TREE, treeFromInputs, treeToInputs } from './tree/link.js';

const METHODS: DealMethod[] = ['icm', 'chipChop', 'saveAndChop', 'even'];

const fromLines = (lines: string[]): string => lines.map(oneLine).join('\n').replace(/\n+$/, '');
const flag = (isOn: boolean): string => (isOn ? '1' : '');

function impliedField({ others, playersLeft, averageStack }: Inputs): Field['kind'] {
  if (others?.trim()) return 'listed';
  return playersLeft?.trim() || averageStack?.trim() ? 'average' : 'table';
}

function impliedBounties({ bounties, bountyEach, progressive, mystery }: Inputs): Bounties['kind'] {
  if (bounties?.trim() || bountyEach) return progressive?.trim() ? 'progressive' : 'knockout';
  return mystery?.trim() ? 'mystery' : 'none';
}

/** "200/400", "1/2k", or with a part that is missing or unreadable. */
export function readBlinds(text: string): Pick<Blinds, 'small' | 'big'> {
  const both = attempt(text, parseBlinds);
  const [first, ...rest] = text.split('/');
  const [small, big] = Array.isArray(both) ? both : [first, rest.join('/')].map(AMOUNT.read);
  return { small, big };
}

/** `range` has a line for each player who is all in. One that is empty is the same as the first. */
function impliedRanges(players: Player[], allIn: PlayerId[], range?: string): string[] {
  const lines = linesOf(range);
  return players.map(({ id }) =>
    allIn.includes(id) ? lines[allIn.indexOf(id)]?.trim() || lines[0] : '',
  );
}

/** A call that does not say had them fold when it was written. Other text is a range for them all. */
function readBehind({ behind, villain }: Inputs): { play: BehindPlay; range?: string } {
  if (!behind) return { play: villain ? 'fold' : 'equilibrium' };
  const play = BEHIND_PLAYS.find((each) => each === behind);
  return play ? { play } : { play: 'ranges', range: behind };
}

export function fromInputs(inputs: Inputs): Tournament {
  const text = (name: string): string => inputs[name] ?? '';
  const [stacks, names] = [linesOf(inputs.stacks), linesOf(inputs.names)];
  const length = Math.max(FEWEST_PLAYERS, stacks.length, names.length);
  const antes = readPerSeat(CHIPS, length, inputs.ante, inputs.anteEach);
  const bounties = readPerSeat(AMOUNT, length, inputs.bounties, inputs.bountyEach);
  const bets = readPerSeat(CHIPS, length, inputs.posted);
  // Bets have no amount for all, so a list that is not one for each seat is the first seat's fault.
  if (bets.each !== undefined) bets.own = [{ unreadable: `${text('posted').trim()} ?` }];
  const players = Array.from({ length }, (_, at): Player => ({
    id: at + 1,
    name: names[at] ?? '',
    stack: CHIPS.read(stacks[at] ?? ''),
    bounty: bounties.own[at],
    bet: bets.own[at],
    ante: antes.own[at],
    range: '',
  }));
  const allIn = idsOf(players, text('villain').split(/[\n;,]/)) ?? [];
  const ranges = inputs.ranges
    ? linesOf(inputs.ranges)
    : impliedRanges(players, allIn, inputs.range);
  const behind = readBehind(inputs);
  for (const [at, player] of players.entries()) {
    player.range = ranges[at] || (allIn.includes(player.id) ? '' : (behind.range ?? ''));
  }

  const table: Tournament = {
    players,
    blinds: {
      ...readBlinds(text('blinds')),
      ante: antes.each,
      bbAnte: CHIPS.read(text('bbAnte')),
      anteFirst: Boolean(inputs.anteFirst),
    },
    field: {
      kind: FIELD_KINDS.find((kind) => kind === inputs.fieldKind) ?? impliedField(inputs),
      playersLeft: AMOUNT.read(text('playersLeft')),
      averageStack: CHIPS.read(text('averageStack')),
      spread: FRACTION.read(text('spread')),
      others: CHIPS_LIST.read(text('others')),
    },
    bounties: {
      kind: BOUNTY_KINDS.find((kind) => kind === inputs.bountyKind) ?? impliedBounties(inputs),
      each: bounties.each,
      progressive: FRACTION.read(text('progressive')),
      average: AMOUNT.read(text('averageBounty')),
      mystery: ENVELOPES.read(text('mystery')),
    },
    prizes: prizesFromInputs(inputs),
    currency: text('currency'),
    fgs: AMOUNT.read(text('fgs')),
    finish: Boolean(inputs.finish),
    method: METHODS.find((method) => flagName(method) === inputs.method) ?? 'icm',
    leave: AMOUNT.read(text('leave')),
    round: AMOUNT.read(text('round')),
    hero: idOf(players, inputs.hero),
    allIn,
    behind: behind.play,
    hand: text('hand'),
    win: FRACTION.read(text('win')),
    tie: FRACTION.read(text('tie')),
    trials: AMOUNT.read(text('trials')),
    seed: AMOUNT.read(text('seed')),
    seat: idOf(players, inputs.seat),
    facing: idsOf(players, linesOf(inputs.facing)) ?? [],
    ...readLocks(players, inputs.locks),
    gains: Boolean(inputs.gains),
    iterations: AMOUNT.read(text('iterations')),
    tree: PLAIN_TREE,
  };
  return { ...table, ...treeFromInputs(table, inputs) };
}

export function toInputs(table: Tournament): Inputs {
  const { players, blinds, field, bounties, allIn } = table;
  const tokens = (ids: PlayerId[]): string => ids.map((id) => tokenOf(players, id)).join('\n');
  const [ante, anteEach] = writePerSeat(
    CHIPS,
    blinds.ante,
    players.map((player) => player.ante),
  );
  const [heads, bountyEach] = writePerSeat(
    AMOUNT,
    bounties.each,
    players.map(({ bounty }) => bounty),
  );
  const range = fromLines(allIn.map((id) => playerOf(table, id)?.range ?? ''));
  const ranges = fromLines(players.map((player) => player.range));
  const inputs = {
    stacks: players.map(({ stack }) => CHIPS.write(stack)).join('\n'),
    names: fromLines(players.map(({ name }) => name)),
    ...prizesToInputs(table.prizes),
    currency: table.currency,
    blinds: [blinds.small, blinds.big]
      .map((blind) => asItem(AMOUNT.write(blind)))
      .join('/')
      .replace(/^\/$/, ''),
    ante,
    anteEach,
    bbAnte: CHIPS.write(blinds.bbAnte),
    anteFirst: flag(blinds.anteFirst),
    posted: writePerSeat(
      CHIPS,
      undefined,
      players.map(({ bet }) => bet),
    )[0],
    playersLeft: AMOUNT.write(field.playersLeft),
    averageStack: CHIPS.write(field.averageStack),
    spread: FRACTION.write(field.spread),
    others: CHIPS_LIST.write(field.others),
    bounties: heads,
    bountyEach,
    progressive: FRACTION.write(bounties.progressive),
    averageBounty: AMOUNT.write(bounties.average),
    mystery: ENVELOPES.write(bounties.mystery),
    fgs: AMOUNT.write(table.fgs),
    finish: flag(table.finish),
    method: table.method === 'icm' ? '' : flagName(table.method),
    leave: AMOUNT.write(table.leave),
    round: AMOUNT.write(table.round),
    hero: tokenOf(players, table.hero),
    villain: tokens(allIn),
    behind: table.behind,
    hand: table.hand,
    range,

    ranges: ranges === fromLines(impliedRanges(players, allIn, range)) ? '' : ranges,
    win: FRACTION.write(table.win),
    tie: FRACTION.write(table.tie),
    trials: AMOUNT.write(table.trials),
    seed: AMOUNT.write(table.seed),
    seat: tokenOf(players, table.seat),
    facing: tokens(table.facing),
    locks: writeLocks(table),
    gains: flag(table.gains),
    iterations: AMOUNT.write(table.iterations),
    ...treeToInputs(table),
  };
  return {
    ...inputs,
    fieldKind: field.kind === impliedField(inputs) ? '' : field.kind,
    bountyKind: bounties.kind === impliedBounties(inputs) ? '' : bounties.kind,
  };
}

/** The address that asks another page about this table. `names` are that page's, from inputs.ts. */
export const addressOf = (
  table: Tournament,
  names: readonly string[],
  page: string,
  mode?: string,
): Address => ({
  page,
  mode,
  inputs: pick(toInputs(table), names),
});

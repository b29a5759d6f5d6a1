import { checkOptions, checkSwitch, checkWhole } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import { inputError as optionError } from '../../base/problems.js';
import type { BlindOptions } from '../table/table.js';
import { icmValues, icmWithFinish } from './values.js';
import { FINISH_BY_DEFAULT } from '../limits.js';
import { checkPrizes, prizesInPlay, sum } from '../prizes/prizes.js';
import { inputError } from '../problems.js';
import type { futureValues } from '../pushfold/future-values.js';
import { checkNames, checkStacks } from '../table/stacks.js';

export interface IcmOptions extends Omit<BlindOptions, 'posted'> {
  /** The chips of everyone still in the tournament, at any table. */
  stacks: readonly number[];
  /** What each place pays, from first down. Places left out pay nothing. */
  prizes: readonly number[];
  names?: readonly string[];
  /** Whether to give the chance of each place. By default up to 100 players; at most 1,000. */
  finish?: boolean;
  /**
   * Also values the stacks after this many hands of push/fold. That takes `blinds`, and one table in
   * preflop order: the last seat is the big blind.
   */
  fgs?: number;
}

export interface IcmPlayer {
  name: string;
  stack: number;
  chipShare: number;
  /** The prizes in play, shared by chips. */
  chipValue: number;
  /** The prize that this stack wins on average. */
  value: number;
  /** `value` less `chipValue`. */
  difference: number;
  /** The next pay jump, for each player who must bust before it, passes 10% of `value`. */
  payJumpMatters: boolean;
  /** The chance of each place, from first to last. */
  finish?: number[];
  /** With `fgs`: the mean of `value` after those hands. */
  fgsValue?: number;
}

/** The next time that everyone still in is sure of more money. */
export interface PayJump {
  /** It comes when this many players are left. */
  place: number;
  amount: number;
}

export interface IcmResult {
  players: IcmPlayer[];
  /** The prizes still to be won, and their sum. */
  prizes: number[];
  pool: number;
  chips: number;
  /** Null when every place left pays the same. */
  payJump: PayJump | null;
  /** The hands played for each `fgsValue`, and their blinds. */
  fgs?: number;
  blinds?: number[];
  warnings: Warning[];
}

const MAX_FINISH = 1000;
const JUMP_THAT_MATTERS = 0.1;

function nextPayJump(prizes: readonly number[], players: number): PayJump | null {
  const locked = prizes[players - 1] ?? 0;
  let place = prizes.length;
  while (place > 0 && prizes[place - 1] === locked) place--;
  return place > 0 ? { place, amount: prizes[place - 1] - locked } : null;
}

const LEVEL_OPTIONS = ['blinds', 'ante', 'bbAnte', 'anteFirst'] as const;

function checkFgs(options: IcmOptions): number {
  if (options.fgs !== undefined) return checkWhole('fgs', options.fgs, { min: 0 });
  const field = LEVEL_OPTIONS.find((name) => options[name]);
  if (field) throw optionError('option-needs', { field, other: 'fgs' });
  return 0;
}

/** `playOn` is needed only with `fgs`, so that other calls never load the solver and its tables. */
export function icm(options: IcmOptions, playOn?: typeof futureValues): IcmResult {
  checkOptions(options, ['stacks', 'prizes', 'names', 'finish', 'fgs', ...LEVEL_OPTIONS]);
  const stacks = checkStacks(options.stacks);
  const count = stacks.length;
  const names = checkNames(options.names, count);
  const { prizes, warnings } = prizesInPlay(checkPrizes(options.prizes), count);
  const withFinish = checkSwitch('finish', options.finish ?? count <= FINISH_BY_DEFAULT);
  if (withFinish && count > MAX_FINISH) throw inputError('finish-too-large', { max: MAX_FINISH });

  const fgs = checkFgs(options);
  const future = fgs > 0 ? playOn?.({ ...options, prizes }) : undefined;

  const [pool, chips] = [sum(prizes), sum(stacks)];
  const { values, finish } = withFinish
    ? icmWithFinish(stacks, prizes)
    : { values: icmValues(stacks, prizes), finish: undefined };
  const payJump = nextPayJump(prizes, count);
  // With only first place left to play for, money follows chips and there is nothing to flag.
  const jumpPerBust = payJump && payJump.place > 1 ? payJump.amount / (count - payJump.place) : 0;
  const players = stacks.map((stack, seat) => {
    const chipShare = stack / chips;
    const player: IcmPlayer = {
      name: names[seat],
      stack,
      chipShare,
      chipValue: chipShare * pool,
      value: values[seat],
      difference: values[seat] - chipShare * pool,
      payJumpMatters: jumpPerBust > JUMP_THAT_MATTERS * values[seat],
    };
    if (finish) player.finish = finish[seat];
    if (future) player.fgsValue = future.values[seat];
    return player;
  });
  warnings.push(...(future?.warnings ?? []));
  const level = future && { fgs, blinds: options.blinds?.slice() };
  return { players, prizes, pool, chips, payJump, ...level, warnings };
}

import { checkOptions, checkSwitch } from '../base/checks.js';
import type { Warning } from '../base/error.js';
import { icmValues, icmWithFinish } from './icm-values.js';
import { checkPrizes, prizesInPlay, sum } from './prizes.js';
import { refusal } from './problems.js';
import { checkNames, checkStacks } from './stacks.js';

export interface IcmOptions {
  /** The chips of everyone still in the tournament, at any table. */
  stacks: readonly number[];
  /** What each place pays, from first down. Places left out pay nothing. */
  prizes: readonly number[];
  names?: readonly string[];
  /** Whether to give the chance of each place. By default up to 100 players; at most 1,000. */
  finish?: boolean;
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
  warnings: Warning[];
}

const FINISH_BY_DEFAULT = 100;
const MAX_FINISH = 1000;
const JUMP_THAT_MATTERS = 0.1;

function nextPayJump(prizes: readonly number[], players: number): PayJump | null {
  const locked = prizes[players - 1] ?? 0;
  let place = prizes.length;
  while (place > 0 && prizes[place - 1] === locked) place--;
  return place > 0 ? { place, amount: prizes[place - 1] - locked } : null;
}

export function icm(options: IcmOptions): IcmResult {
  checkOptions(options, ['stacks', 'prizes', 'names', 'finish']);
  const stacks = checkStacks(options.stacks);
  const count = stacks.length;
  const names = checkNames(options.names, count);
  const { prizes, warnings } = prizesInPlay(checkPrizes(options.prizes), count);
  const withFinish = checkSwitch('finish', options.finish ?? count <= FINISH_BY_DEFAULT);
  if (withFinish && count > MAX_FINISH) throw refusal('finish-too-large', { max: MAX_FINISH });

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
    return player;
  });
  return { players, prizes, pool, chips, payJump, warnings };
}

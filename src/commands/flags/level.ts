// The blinds and antes of commands that play a hand from its start.
import { readQuantity } from '../../base/amounts.js';
import { splitList } from '../../base/lists.js';
import type { BlindOptions } from '../../tournament/table/table.js';
import type { Arguments, Flags } from '../arguments.js';
import { BLIND_FLAGS, readBlinds } from './table.js';

export const LEVEL_FLAGS: Flags = {
  blinds: {
    value: 'SB/BB',
    help: [
      'posted by the last two seats: 50/100. Not needed with stacks like 10bb',
      'pagos pelos dois últimos assentos: 50/100. Dispensável com stacks como 10bb',
    ],
  },
  ante: BLIND_FLAGS.ante,
  bbAnte: BLIND_FLAGS.bbAnte,
  anteFirst: BLIND_FLAGS.anteFirst,
};

/** Stacks typed in big blinds need no blinds: those are then 0.5 and 1. */
export function readLevel(args: Arguments): Omit<BlindOptions, 'posted'> {
  const { blinds, ante, bbAnte, anteFirst } = readBlinds(args);
  const stacks = splitList(args.list('stacks') ?? ['1'], 'stacks');
  const inBigBlinds = stacks.every((token) => readQuantity(token)?.unit === 'bb');
  return { blinds: blinds ?? (inBigBlinds ? [0.5, 1] : undefined), ante, bbAnte, anteFirst };
}

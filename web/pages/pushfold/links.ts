import type { PushFoldDecision, PushFoldResult } from '../../../src/tournament/pushfold/types.js';
import type { Address } from '../../app/address.js';
import { pick } from '../../page/inputs.js';
import type { View } from '../../page/types.js';
import {
  BLIND_NAMES,
  BOUNTY_NAMES,
  FIELD_NAMES,
  seatToken,
  TABLE_NAMES,
} from '../../tournament/table.js';
import { chosenDecision } from './spot.js';

/** A call, and the ranges that it is up against. For a push, it is the last seat's call of that push. */
function showdownOf(
  { decisions }: PushFoldResult,
  shown: PushFoldDecision,
): { call?: PushFoldDecision; against: string[] } {
  const call =
    shown.facing.length > 0
      ? shown
      : decisions.findLast(({ facing }) => facing.join() === `${shown.seat}`);
  const against = (call?.facing ?? []).map(
    (seat, at, faced) =>
      decisions.find(
        (each) => each.seat === seat && each.facing.join() === faced.slice(0, at).join(),
      )?.range ?? '',
  );
  return { call, against };
}

export function links({
  result,
  inputs,
  locale: { say },
}: View<PushFoldResult>): { label: string; to: Address }[] {
  const shown = chosenDecision(result, inputs);
  if (!shown) return [];
  const { call, against } = showdownOf(result, shown);
  const opponents = call === shown ? against : [call?.range ?? ''];
  const players = [shown.range, ...opponents.map((range) => range || 'random')].join('\n');
  const found: ReturnType<typeof links> = shown.range
    ? [
        {
          label: say('Open in Equity', 'Abrir em Equity'),
          to: { page: 'equity', inputs: { players } },
        },
      ]
    : [];
  if (!call || against.includes('')) return found;

  const token = (seat: number): string => seatToken(seat, result.players.length);
  const spot = {
    ...pick(inputs, [...TABLE_NAMES, ...BLIND_NAMES]),
    ...pick(inputs.chips ? {} : inputs, [...FIELD_NAMES, ...BOUNTY_NAMES]),
    // With a single prize, money follows chips.
    ...(inputs.chips && { structure: 'winner-takes-all' }),
    // Stacks typed in big blinds came with no blinds.
    blinds: inputs.blinds || result.blinds.join('/'),
    posted: '',
    hand: '',
    hero: token(call.seat),
    villain: call.facing.map(token).join('\n'),
    range: against.join('\n'),
  };
  const to = { page: 'call', mode: 'cards', inputs: spot, carry: true };
  return [...found, { label: say('Open in Call or fold', 'Abrir em Call ou fold'), to }];
}

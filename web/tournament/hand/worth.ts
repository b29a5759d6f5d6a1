import type { Locale } from '../../../src/i18n/locale.js';
import { isInBigBlinds } from '../amount.js';
import type { Tournament } from '../model.js';
import { amountsOf, unitOf } from '../units.js';

/** Writes what a choice gains or loses, with its unit. */
export type Worth = (amount: number) => string;

const MOST_DECIMALS = 6;

/** Cents, or as many decimals as keep a small gain from showing as nothing. */
const decimalsOf = (amount: number): number =>
  amount === 0
    ? 2
    : Math.min(MOST_DECIMALS, Math.max(2, -Math.floor(Math.log10(Math.abs(amount)))));

export const inBigBlinds =
  ({ number }: Locale): Worth =>
  (amount) =>
    `${number(amount, decimalsOf(amount))}\u00a0bb`;

export function worthIn(table: Tournament, locale: Locale): Worth {
  const { unit, show } = amountsOf(table, locale);
  const hasNoChips = table.blinds.big === undefined && isInBigBlinds(table.players[0].stack);
  if (unit === 'chips' && hasNoChips) return inBigBlinds(locale);
  // With no sign before it, money could be taken for chips.
  const unsigned =
    unit === 'money' && !table.currency ? locale.say(' in prizes', ' em prêmios') : '';
  const after = unit === 'percent' ? locale.say(' of the pool', ' da premiação') : unsigned;
  return (amount) =>
    (Math.abs(amount) < 1 ? show(amount, decimalsOf(amount)) : show(amount)) + after;
}

/** For tables of bare figures, which must not be taken for money when they are not. */
export function unitsNote(table: Tournament, { say }: Locale): string | false {
  const counted = unitOf(table.prizes);
  if (counted === 'chips') return false;
  const money = table.currency || say('the money of the prizes', 'dinheiro, como os prêmios');
  const unit = {
    money,
    percent: say('percent of the prize pool', 'porcentagem da premiação'),
    seats: say('seats: 1 is a sure seat', 'vagas: 1 é uma vaga certa'),
  }[counted];
  return say(
    `Stacks are in chips. Values are in ${unit}.`,
    `Os stacks estão em fichas. Os valores estão em ${unit}.`,
  );
}

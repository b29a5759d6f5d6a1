import type { Locale } from '../../../src/i18n/locale.js';
import type { Tournament } from '../model.js';
import { isBlank } from '../players.js';
import type { Unit } from '../units.js';

/** For text that leaves the page, and for tables of bare figures: what they count, if not money. */
export function unitNote(unit: Unit, { say }: Locale): string[] {
  if (unit === 'seats') return [say('Amounts are in seats.', 'Os valores estão em vagas.')];
  return unit === 'percent'
    ? [
        say(
          'Amounts are in percent of the prize pool.',
          'Os valores estão em porcentagem da premiação.',
        ),
      ]
    : [];
}

/** A column's heading, with the unit of its bare figures. */
export function withUnit(head: string, unit: Unit, { say }: Locale): string {
  if (unit === 'seats') return `${head} (${say('seats', 'vagas')})`;
  return unit === 'percent' ? `${head} (%)` : head;
}

/** Advice on what to enter is of no use to those who are sent the page's text. */
export const warningsToSend = (warnings: { code: string; text: string }[]): string[] =>
  warnings.flatMap(({ code, text }) => {
    if (code === 'prizes-in-percent' || code === 'prizes-in-seats') return [];
    return code === 'prizes-out-of-play' ? text.replace(/\. .*/, '.') : text;
  });

/** What Call or fold and Push/fold count of the shared table, and a list of players cannot. */
export function leftOutNotes(
  { players, field, bounties }: Tournament,
  { say, number }: Locale,
): string[] {
  const listed = players.filter((player) => !isBlank(player)).length;
  const left = {
    table: listed,
    average: typeof field.playersLeft === 'number' ? field.playersLeft : listed,
    listed: listed + field.others.length,
  }[field.kind];
  return [
    left > listed &&
      say(
        `These figures take the ${number(listed)} listed for all who are left, but “Other tables” has ${number(left)} left. They hold only with every stack listed.`,
        `Estes valores supõem que só restam os ${number(listed)} da lista, mas em “Outras mesas” restam ${number(left)}. Eles só valem com todos os stacks listados.`,
      ),
    bounties.kind !== 'none' &&
      say('The bounties are not counted here.', 'Os bounties não entram nesta conta.'),
  ].flatMap((note) => note || []);
}

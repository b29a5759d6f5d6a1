import type { Locale } from '../../../src/i18n/locale.js';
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

/** The page's advice on how to see money is of no use to those who are sent its text. */
export const warningsToSend = (warnings: { code: string; text: string }[]): string[] =>
  warnings.flatMap(({ code, text }) =>
    code === 'prizes-in-percent' || code === 'prizes-in-seats' ? [] : text,
  );

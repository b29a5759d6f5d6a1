// The settings of a table in a few words, for its chips and for text that leaves the page.
import type { Locale } from '../../../src/i18n/locale.js';
import { FRACTION } from '../amount.js';
import type { Blinds, Bounties, Field, Tournament } from '../model.js';
import { describePrizes, tryPrizes } from '../prize-words.js';
import { showChips } from './setting.js';

export function describeBlinds(value: Blinds, locale: Locale, withAntes = true): string {
  const { say } = locale;
  const { small, big, ante, bbAnte, anteFirst } = value;
  const chips = (amount: Blinds['ante']): string => showChips(amount, locale, 1e4);
  const blinds = (small ?? big) !== undefined && `Blinds ${chips(small)}/${chips(big)}`;
  const antes = [
    ante && `ante ${chips(ante)}`,
    bbAnte && `BB ante ${chips(bbAnte)}`,
    anteFirst && (ante || bbAnte) && say('ante first', 'ante primeiro'),
  ];
  return [blinds, ...(withAntes ? antes : [])].filter(Boolean).join(', ');
}

export function describeField(field: Field, locale: Locale): string | undefined {
  const { say, number } = locale;
  if (field.kind === 'table') return undefined;
  if (field.kind === 'listed')
    return `${number(field.others.length)} ${say('at other tables', 'em outras mesas')}`;
  const [left, average] = [field.playersLeft, field.averageStack].map((amount) =>
    showChips(amount, locale, 1e4),
  );
  const spread = FRACTION.write(field.spread, { locale });
  return (
    say(`${left} left, average ${average}`, `Restam ${left}, média ${average}`) +
    (spread && `, ${say('spread', 'dispersão')} ${spread}`)
  );
}

export function describeBounties(
  { kind, progressive, average, mystery }: Bounties,
  hasOtherTables: boolean,
  locale: Locale,
): string | undefined {
  const { say, number } = locale;
  const elsewhere =
    hasOtherTables && average !== undefined
      ? `, ${showChips(average, locale)} ${say('at other tables', 'nas outras mesas')}`
      : '';
  const envelopes = mystery.reduce((sum, row) => sum + ('count' in row ? row.count : 1), 0);
  return {
    none: undefined,
    knockout: `Knockout${elsewhere}`,
    progressive: `PKO ${FRACTION.write(progressive ?? 0.5, { locale })}${elsewhere}`,
    mystery: `Mystery, ${number(envelopes)} envelopes`,
  }[kind];
}

/** What decides a hand besides its stacks and cards. */
export function settingLines(table: Tournament, locale: Locale): string[] {
  const { blinds, prizes, currency, field, bounties } = table;
  const paid = tryPrizes(prizes);
  const stakes = prizes.chips
    ? [locale.say('For chips', 'Por fichas')]
    : [
        Array.isArray(paid) && describePrizes(prizes, paid, currency, locale),
        describeField(field, locale),
        describeBounties(bounties, field.kind !== 'table', locale),
      ];
  return [describeBlinds(blinds, locale), ...stakes].flatMap((line) => line || []);
}

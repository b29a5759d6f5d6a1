import type { Warning } from '../../base/error.js';
import type { Locale, Phrase } from '../../i18n/locale.js';
import type { Report, Table } from '../../report/report.js';
import type { PrizeTable, StructureName } from '../../tournament/prizes/prize-table.js';
import { groupPrizes } from '../../tournament/prizes/tiers.js';

export function showPlace(place: number, { say }: Locale): string {
  const suffix = place % 100 > 10 && place % 100 < 14 ? 'th' : ['st', 'nd', 'rd'][(place % 10) - 1];
  return place + say(suffix ?? 'th', 'º');
}

/** Writes amounts in full and alike. Never with three decimals, which would read as thousands. */
export function amountWriter(
  amounts: readonly number[],
  { number }: Locale,
): (amount: number) => string {
  const fits = (decimals: number): boolean =>
    amounts.every(
      (amount) => Math.abs(Number(amount.toFixed(decimals)) - amount) <= amount * 1e-13,
    );
  const decimals = [0, 2, 4, 6].find(fits) ?? 8;
  return (amount) => number(amount, decimals);
}

/** The prizes as they were understood, with a row for each run of places that pay the same. */
export function prizesBlock(prizes: readonly number[], pool: number, locale: Locale): Table {
  const { say, percent } = locale;
  const amount = amountWriter(prizes, locale);
  const rows = groupPrizes(prizes).map(({ from, count, prize }) => [
    [...new Set([from, from + count - 1])].map((place) => showPlace(place, locale)).join('-'),
    amount(prize),
    percent(prize / pool),
  ]);
  return {
    caption: say('Prizes in play', 'Prêmios em disputa'),
    head: [say('Place', 'Lugar'), say('Prize', 'Prêmio'), say('Share', 'Parcela')],
    rows,
  };
}

export interface StructureList {
  structures: readonly StructureName[];
  warnings: Warning[];
}

export function prizesReport(result: PrizeTable | StructureList, locale: Locale): Report {
  if ('structures' in result) return structuresReport(locale);
  const { prizes, pool } = result;
  const { say, number } = locale;
  const amount = amountWriter(prizes, locale);
  const [total, first, places] = [amount(pool), amount(prizes[0]), number(prizes.length)];
  return {
    answer:
      prizes.length === 1
        ? say(`The winner takes all ${total}.`, `O campeão leva tudo: ${total}.`)
        : say(
            `${places} places share ${total}, with ${first} for first.`,
            `${places} lugares dividem ${total}, com ${first} para o primeiro.`,
          ),
    blocks: {
      prizes: prizesBlock(prizes, pool, locale),
    },
  };
}

const STRUCTURES: Record<StructureName, Phrase> = {
  'winner-takes-all': ['heads-up and most spins', 'heads-up e a maioria dos spins'],
  '65-35': ['a sit-and-go of 6', 'sit-and-go de 6'],
  '50-30-20': ['a sit-and-go of 9 or 10', 'sit-and-go de 9 ou 10'],
  '40-30-20-10': ['a sit-and-go of 18', 'sit-and-go de 18'],
  'double-or-nothing': ['half of the entries win the same', 'metade dos inscritos ganha o mesmo'],
  typical: ['generated for any number of entries', 'gerada para qualquer número de inscritos'],
};

function structuresReport({ say, field }: Locale): Report {
  return {
    answer: say(
      `Give one of these to ${field('structure')}, with ${field('pool')} for amounts in money.`,
      `Informe uma destas em ${field('structure')}, com ${field('pool')} para ver em dinheiro.`,
    ),
    blocks: {
      structures: {
        head: [say('Structure', 'Estrutura'), say('For', 'Para')],
        rows: Object.entries(STRUCTURES).map(([name, use]) => [name, say(...use)]),
        textColumns: [0, 1],
      },
      note: say(
        `The last two need ${field('field')}. Rooms differ: when money depends on it, use the prizes in your lobby.`,
        `As duas últimas precisam de ${field('field')}. As salas variam: se há dinheiro em jogo, use os prêmios do seu lobby.`,
      ),
    },
  };
}

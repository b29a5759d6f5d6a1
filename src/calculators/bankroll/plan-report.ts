// The parts that every bankroll report shares.
import type { Doubt, Plan, PlanTerms, Requirement } from '../../bankroll/plan.js';
import type { Locale } from '../../i18n/locale.js';
import type { Table } from '../../report/report.js';
import { tabulate, type Column } from '../../report/table.js';

/** Writes a sum of money. */
export type Money = (amount: number) => string;

export const plainMoney =
  ({ number }: Locale): Money =>
  (amount) =>
    number(amount, 2);

/** With a big blind of 1, which is the default, money is in big blinds unless `inMoney` is set. */
export function cashMoney(bigBlind: number, locale: Locale, inMoney = false): Money {
  return bigBlind === 1 && !inMoney
    ? (amount) => `${locale.number(amount)} bb`
    : plainMoney(locale);
}

/** A fraction that the user chose, with no more decimals than it has. */
export const chosen = (fraction: number, { brief }: Locale): string =>
  `${brief(fraction * 100, 6)}%`;

export const buyInCount = (count: number, { counted }: Locale): string => counted(count, 'buy-in');

export function planAnswer(plan: Requirement & PlanTerms, money: Money, locale: Locale): string {
  const { say, percent } = locale;
  const { recommendedBuyIns, recommendedMoney, bankroll, riskOfRuin } = plan;
  if (recommendedBuyIns === null || recommendedMoney === null) {
    return say(
      'No bankroll is enough for a player who does not win.',
      'Nenhuma banca basta para quem não ganha.',
    );
  }
  const size = `${buyInCount(recommendedBuyIns, locale)} (${money(recommendedMoney)})`;
  const risk = chosen(plan.risk, locale);
  const need = say(
    `Keep ${size} to hold your risk of ruin under ${risk}`,
    `Mantenha ${size} para ter um risco de ruína abaixo de ${risk}`,
  );
  if (bankroll === null || riskOfRuin === null) return `${need}.`;
  return say(
    `${need}; your ${money(bankroll)} has a risk of ${percent(riskOfRuin)}.`,
    `${need}; sua banca de ${money(bankroll)} tem risco de ${percent(riskOfRuin)}.`,
  );
}

/** The minimum and the recommended bankroll, then any further rows. */
export function requirementTable(
  plan: Requirement & PlanTerms,
  money: Money,
  locale: Locale,
  more: string[][] = [],
): Table[] {
  const { say, number } = locale;
  if (plan.minimumBuyIns === null) return [];
  const buffer = chosen(plan.buffer, locale);
  return [
    {
      head: ['', 'Buy-ins', say('Bankroll', 'Banca')],
      rows: [
        [say('Minimum', 'Mínimo'), number(plan.minimumBuyIns, 1), money(plan.minimumMoney ?? 0)],
        [
          say(`Recommended, with a ${buffer} buffer`, `Recomendado, com folga de ${buffer}`),
          number(plan.recommendedBuyIns ?? 0),
          money(plan.recommendedMoney ?? 0),
        ],
        ...more,
      ],
    },
  ];
}

export function withdrawalSentence(withdrawable: number, money: Money, { say }: Locale): string {
  return withdrawable > 0
    ? say(
        `You can withdraw up to ${money(withdrawable)} now and still hold the recommended bankroll.`,
        `Você pode sacar até ${money(withdrawable)} agora e ainda manter a banca recomendada.`,
      )
    : say(
        'Nothing is to spare above the recommended bankroll yet.',
        'Ainda não sobra nada acima da banca recomendada.',
      );
}

export function marksParagraph(plan: Plan, money: Money, locale: Locale): string[] {
  const { moveDownAt, withdrawAt, withdrawable } = plan;
  if (moveDownAt === null || withdrawAt === null) return [];
  const marks = locale.say(
    `Move down if the bankroll falls to ${money(moveDownAt)}. These risks count on winnings staying in it, so the usual rule is to take out only what passes ${money(withdrawAt)}.`,
    `Desça de limite se a banca cair para ${money(moveDownAt)}. Estes riscos supõem que os ganhos fiquem nela, então a regra usual é sacar só o que passar de ${money(withdrawAt)}.`,
  );
  return [
    withdrawable === null ? marks : `${withdrawalSentence(withdrawable, money, locale)} ${marks}`,
  ];
}

export function doubtSentences(
  doubt: Doubt,
  plan: PlanTerms,
  money: Money,
  locale: Locale,
): string {
  const { say, percent, number } = locale;
  const { recommendedRisk, riskOfRuin, minimumBuyIns, minimumMoney } = doubt;
  const risk = chosen(plan.risk, locale);
  const sentences = [
    say(
      `The chance that you are a winner is ${percent(doubt.chanceOfWinning, 1)}.`,
      `A chance de você ser vencedor é de ${percent(doubt.chanceOfWinning, 1)}.`,
    ),
    recommendedRisk !== null &&
      say(
        `With that doubt, the risk of ruin of the recommended bankroll is ${percent(recommendedRisk, 1)}.`,
        `Com essa dúvida, o risco de ruína da banca recomendada é de ${percent(recommendedRisk, 1)}.`,
      ),
    riskOfRuin !== null &&
      say(
        `That of your own bankroll is ${percent(riskOfRuin, 1)}.`,
        `O da sua banca é de ${percent(riskOfRuin, 1)}.`,
      ),
    minimumBuyIns === null || minimumMoney === null
      ? say(
          `On this sample, no bankroll brings the risk down to ${risk}.`,
          `Com esta amostra, nenhuma banca reduz o risco a ${risk}.`,
        )
      : say(
          `A risk of ${risk} then needs ${number(minimumBuyIns, 1)} buy-ins (${money(minimumMoney)}).`,
          `Um risco de ${risk} exige então ${number(minimumBuyIns, 1)} buy-ins (${money(minimumMoney)}).`,
        ),
  ];
  return sentences.filter(Boolean).join(' ');
}

export type PlanTables = Record<'downswings' | 'byRisk', Table | false> & {
  kelly: Table<'fraction' | 'buyIns' | 'bankroll' | 'ruin' | 'halving'> | false;
};

/** Downswings from the given bankroll, other risks, and Kelly. */
export function planTables(
  { downswings, byRisk, kelly }: Plan,
  money: Money,
  locale: Locale,
): PlanTables {
  const { say, number, percent } = locale;
  const size: Record<'buyIns' | 'bankroll', Column<{ buyIns: number; money: number }>> = {
    buyIns: { head: 'Buy-ins', cell: (row) => number(row.buyIns, 1) },
    bankroll: { head: say('Bankroll', 'Banca'), cell: (row) => money(row.money) },
  };
  return {
    downswings: downswings.length > 0 && {
      title: say('Can your bankroll take a downswing?', 'Sua banca aguenta um downswing?'),
      ...tabulate(downswings, {
        fall: {
          head: say('Fall from today', 'Queda a partir de hoje'),
          cell: (row) => money(row.money),
        },
        chance: { head: 'Chance', cell: (row) => percent(row.chance) },
        left: { head: say('Left', 'Sobra'), cell: (row) => money(row.left) },
        risk: {
          head: say('Risk from there', 'Risco dali em diante'),
          cell: (row) => percent(row.riskOfRuin),
        },
      }),
    },
    byRisk: byRisk.length > 0 && {
      title: say('The minimum at other risks', 'O mínimo para outros riscos'),
      ...tabulate(byRisk, {
        risk: {
          head: say('Risk of ruin', 'Risco de ruína'),
          cell: (row) => chosen(row.risk, locale),
        },
        ...size,
      }),
    },
    kelly: kelly.length > 0 && {
      title: say(
        'Kelly: the bankroll that grows fastest, and its safer fractions',
        'Kelly: a banca que cresce mais rápido, e suas frações mais seguras',
      ),
      ...tabulate(kelly, {
        fraction: { head: 'Kelly', cell: (row) => chosen(row.fraction, locale) },
        ...size,
        ruin: {
          head: say('Ruin, at a fixed stake', 'Ruína, em limite fixo'),
          cell: (row) => percent(row.risk),
        },
        halving: {
          head: say('Halving, if resizing', 'Cair à metade, ajustando'),
          cell: (row) => percent(row.chanceOfHalving, 1),
        },
      }),
    },
  };
}

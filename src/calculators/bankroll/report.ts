import type { CashBankroll, CashStake, LiveUnit } from '../../bankroll/cash.js';
import type { CashFlow } from '../../bankroll/cash-flow.js';
import type { Structure } from '../../bankroll/finishes.js';
import type { PlanTerms, SampleDoubt } from '../../bankroll/plan.js';
import type { TournamentBankroll } from '../../bankroll/tournament.js';
import type { Locale } from '../../i18n/locale.js';
import type { Report } from '../../report/report.js';
import {
  cashMoney,
  chosen,
  doubtSentences,
  marksParagraph,
  plainMoney,
  planAnswer,
  planTables,
  requirementTable,
  type Money,
  type PlanTables,
} from './plan-report.js';

export type PlanReport = Report<
  'requirement' | 'stake' | 'doubt' | 'marks',
  PlanTables & { structure?: string }
>;

/** "After caution and 30% rakeback, the plan uses …", or nothing if nothing was adjusted. */
export function adjustmentsSentence(
  { rakeback, withdrawal, volume, cautious }: CashFlow & { cautious?: boolean },
  planned: string,
  units: string,
  locale: Locale,
): string {
  const { say, list, brief } = locale;
  const month = `${brief(volume ?? 0)} ${units}`;
  const items = [
    cautious && say('caution', 'cautela'),
    rakeback > 0 &&
      say(`${chosen(rakeback, locale)} rakeback`, `${chosen(rakeback, locale)} de rakeback`),
    withdrawal > 0 &&
      say(
        `${brief(withdrawal)} withdrawn every ${month}`,
        `saque de ${brief(withdrawal)} a cada ${month}`,
      ),
  ].filter((item) => typeof item === 'string');
  if (items.length === 0) return '';
  return say(
    ` With ${list(items)}, that is ${planned}.`,
    ` Com ${list(items)}, isso dá ${planned}.`,
  );
}

/** What a cash rate is measured in, and what its sample and volume count. */
export function cashWords(
  per: LiveUnit | undefined,
  { say }: Locale,
): { rate: string; units: string } {
  if (per === 'hour') return { rate: say('an hour', 'por hora'), units: say('hours', 'horas') };
  if (per) return { rate: say('a session', 'por sessão'), units: say('sessions', 'sessões') };
  return { rate: 'bb/100', units: say('hands', 'mãos') };
}

export function cashStakeSentences(stake: CashStake & { per?: LiveUnit }, locale: Locale): string {
  const { say, brief } = locale;
  const { rate, units } = cashWords(stake.per, locale);
  const rates = ({ winRate, sd }: { winRate: number; sd: number }): string =>
    say(
      `${brief(winRate, 4)} ${rate} with a standard deviation of ${brief(sd)}`,
      `${brief(winRate, 4)} ${rate} com desvio padrão de ${brief(sd)}`,
    );
  return (
    say(
      `For ${rates(stake)}, a big blind of ${brief(stake.bigBlind, 4)} and buy-ins of ${brief(stake.buyInBb)} bb.`,
      `Para ${rates(stake)}, big blind de ${brief(stake.bigBlind, 4)} e buy-ins de ${brief(stake.buyInBb)} bb.`,
    ) + adjustmentsSentence(stake, rates(stake.planned), units, locale)
  );
}

function doubtParagraph(
  result: PlanTerms & { doubt: SampleDoubt | null },
  { rate, units }: { rate: (value: number) => string; units: string },
  money: Money,
  locale: Locale,
): string[] {
  const { say, number } = locale;
  const { doubt } = result;
  if (!doubt) return [];
  const [low, high] = doubt.interval.map(rate);
  const sentences = [
    say(
      `After ${number(doubt.sample)} ${units}, your true rate lies between ${low} and ${high} (±${rate(doubt.margin)}, at 95% confidence).`,
      `Depois de ${number(doubt.sample)} ${units}, sua taxa real fica entre ${low} e ${high} (±${rate(doubt.margin)}, com 95% de confiança).`,
    ),
    doubtSentences(doubt, result, money, locale),
  ];
  if (doubt.sampleNeeded !== null && doubt.sampleNeeded > doubt.sample) {
    sentences.push(
      say(
        `At this rate it takes ${number(doubt.sampleNeeded)} ${units} to rule out breaking even.`,
        `Nessa taxa, só com ${number(doubt.sampleNeeded)} ${units} dá para descartar o zero a zero.`,
      ),
    );
  }
  return [sentences.join(' ')];
}

export function cashBankrollReport(
  result: CashBankroll,
  locale: Locale,
  inMoney = false,
): PlanReport {
  const { say, number } = locale;
  const money = cashMoney(result.bigBlind, locale, inMoney);
  const words = cashWords(result.per, locale);
  const rate = (value: number): string => `${number(value, 1)} ${words.rate}`;
  const inBigBlinds =
    result.minimumBigBlinds === null || result.bigBlind === 1
      ? ''
      : say(' The minimum is ', ' O mínimo equivale a ') + `${number(result.minimumBigBlinds)} bb.`;
  return {
    answer: planAnswer(result, money, locale),
    blocks: {
      requirement: requirementTable(result, money, locale),
      stake: cashStakeSentences(result, locale) + inBigBlinds,
      doubt: doubtParagraph(result, { rate, units: words.units }, money, locale),
      marks: marksParagraph(result, money, locale),
      ...planTables(result, money, locale),
    },
  };
}

export const finishModel = ({ say }: Locale): string =>
  say(
    'The model makes every paid place equally likely, and sets the chance of being paid so as to give your ROI. Bounties and re-entries are not in it.',
    'O modelo dá a mesma chance a cada posição paga, e ajusta a chance de premiar para chegar ao seu ROI. Bounties e reentradas ficam de fora.',
  );

export function structureParagraph(structure: Structure, locale: Locale): string {
  const { say, number, percent } = locale;
  const { field, paid, firstPrize, cashRate, typical } = structure;
  const source = typical
    ? say('A typical structure', 'Estrutura típica')
    : say('Your structure', 'Sua estrutura');
  const caveat = typical
    ? say(
        ` A flatter one swings less, and a more top-heavy one more: give the real one with ${locale.field('prizes')}.`,
        ` Quanto mais concentrada no topo, mais ela oscila: informe a real com ${locale.field('prizes')}.`,
      )
    : '';
  return say(
    `${source}: ${number(field)} entries, ${number(paid)} paid, ${number(firstPrize, 2)} for first. You are paid ${percent(cashRate, 1)} of the time.${caveat} ${finishModel(locale)}`,
    `${source}: ${number(field)} entradas, ${number(paid)} na premiação, ${number(firstPrize, 2)} para o primeiro. Você premia em ${percent(cashRate, 1)} das vezes.${caveat} ${finishModel(locale)}`,
  );
}

export function tournamentBankrollReport(result: TournamentBankroll, locale: Locale): PlanReport {
  const { say, number, brief, percent } = locale;
  const { buyIn, fee, planned, normal, structure } = result;
  const money = plainMoney(locale);
  const units = say('tournaments', 'torneios');
  const rates = ({ roi, sd }: { roi: number; sd: number }): string =>
    say(
      `an ROI of ${brief(roi * 100)}% with a standard deviation of ${brief(sd)} buy-ins`,
      `um ROI de ${brief(roi * 100)}% com desvio padrão de ${brief(sd)} buy-ins`,
    );
  const withFee = fee > 0 ? say(` (${money(fee)} is the fee)`, ` (${money(fee)} de taxa)`) : '';
  const normalRows = normal?.minimumBuyIns
    ? [
        [
          say('Minimum by the normal formula', 'Mínimo pela fórmula normal'),
          number(normal.minimumBuyIns, 1),
          money(normal.minimumMoney ?? 0),
        ],
      ]
    : [];
  return {
    answer: planAnswer(result, money, locale),
    blocks: {
      requirement: requirementTable(result, money, locale, normalRows),
      stake:
        say(
          `For a buy-in of ${money(buyIn)}${withFee} and ${rates(result)}.`,
          `Para um buy-in de ${money(buyIn)}${withFee} e ${rates(result)}.`,
        ) +
        adjustmentsSentence(result, rates(planned), units, locale) +
        say(
          ` The average profit is ${money(planned.profit)} a tournament.`,
          ` O lucro médio é de ${money(planned.profit)} por torneio.`,
        ),
      structure: structure
        ? structureParagraph(structure, locale)
        : say(
            `This is the normal formula, which asks too much for large fields. ${locale.field('field')} in place of a standard deviation gives a closer figure.`,
            `Esta é a fórmula normal, que exagera em torneios grandes. ${locale.field('field')} no lugar do desvio padrão dá um número mais preciso.`,
          ),
      doubt: doubtParagraph(result, { rate: (roi) => percent(roi, 1), units }, money, locale),
      marks: marksParagraph(result, money, locale),
      ...planTables(result, money, locale),
    },
  };
}

// The running bankroll, and the stake that it supports.
import type { Locale, Phrase } from '../../i18n/locale.js';
import type { Table } from '../../report/report.js';
import type { RunningBankroll } from '../../review/results/balance.js';
import type { CashRecord, TournamentRecord } from '../../review/results/record.js';
import type { Stake } from '../../review/results/supported.js';
import { buyInCount, type Money } from '../bankroll/plan-report.js';
import { moneyIn, shortName } from './figures-report.js';

const PARTS = {
  deposits: ['Deposits', 'Depósitos'],
  withdrawals: ['Withdrawals', 'Saques'],
  bonuses: ['Bonuses and rakeback', 'Bônus e rakeback'],
  expenses: ['Expenses', 'Despesas'],
  results: ['Results', 'Resultados'],
} satisfies Partial<Record<keyof RunningBankroll, Phrase>>;

export function bankrollTable(bankroll: RunningBankroll, locale: Locale): Table {
  const { say } = locale;
  const { currency, deposits, balance } = bankroll;
  const money = moneyIn(currency, locale);
  const signed = (amount: number): string => (amount > 0 ? '+' : '') + money(amount);
  const parts = (Object.keys(PARTS) as (keyof typeof PARTS)[]).filter(
    (part) => bankroll[part] !== 0,
  );
  const sum = deposits
    ? say('Bankroll now', 'Banca atual')
    : say('Change, with no deposit to start from', 'Variação, sem um depósito inicial');
  return {
    title: say('Bankroll', 'Banca') + (currency ? `, ${shortName(currency)}` : ''),
    rows: [
      ...parts.map((part) => [say(PARTS[part][0], PARTS[part][1]), signed(bankroll[part])]),
      [sum, money(balance)],
    ],
  };
}

/** A paragraph, unless there is no plan or the player does not win, which the plan says itself. */
export function supportedParagraphs(
  { plan, supported, ...record }: CashRecord | TournamentRecord,
  money: Money,
  locale: Locale,
): string[] {
  const { say } = locale;
  if (!supported?.buyIns || !plan) return [];
  const { ifRateHolds, withDoubt } = supported;
  const bankroll = money(plan.bankroll ?? 0);
  if (!ifRateHolds) {
    return [
      say(
        `A bankroll of ${bankroll} is too small for any stake at this rate.`,
        `Uma banca de ${bankroll} é pequena demais para qualquer limite nesse ritmo.`,
      ),
    ];
  }
  function upTo({ buyIn, bigBlind }: Stake): string {
    if (bigBlind)
      return say(
        `a big blind of up to ${money(bigBlind)}`,
        `um big blind de até ${money(bigBlind)}`,
      );
    return 'roi' in record
      ? say(`an average buy-in of up to ${money(buyIn)}`, `um buy-in médio de até ${money(buyIn)}`)
      : say(`a buy-in of up to ${money(buyIn)}`, `um buy-in de até ${money(buyIn)}`);
  }
  const needed = buyInCount(supported.buyIns, locale);
  const sentences = [
    say(
      `If the rate is real, a bankroll of ${bankroll} supports ${upTo(ifRateHolds)}, at ${needed}.`,
      `Se o ganho for real, uma banca de ${bankroll} sustenta ${upTo(ifRateHolds)}, com ${needed}.`,
    ),
    supported.buyIns !== plan.recommendedBuyIns &&
      say(
        'That is for one stake alone, where the plan is for your past mix of stakes.',
        'Isso vale para um só limite, enquanto o plano é para a sua mistura de limites.',
      ),
    ifRateHolds.buyIn > plan.buyIn &&
      say(
        'The stake is above what you usually play, and rates tend to fall as stakes rise.',
        'O limite está acima do que você costuma jogar, e o ganho tende a cair quando o limite sobe.',
      ),
    withDoubt
      ? say(
          `With the doubt about the rate, it supports ${upTo(withDoubt)}.`,
          `Com a dúvida sobre o ganho, ela sustenta ${upTo(withDoubt)}.`,
        )
      : say(
          'With the doubt about the rate, the record does not yet make any stake safe.',
          'Com a dúvida sobre o ganho, o histórico ainda não torna nenhum limite seguro.',
        ),
  ];
  return [sentences.filter(Boolean).join(' ')];
}

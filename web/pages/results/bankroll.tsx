// The running bankroll and the stake that it supports, as tiles and as a tab.
import { Plus } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { bankrollTable } from '../../../src/calculators/results/bankroll-report.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { RunningBankroll } from '../../../src/review/results/balance.js';
import type { CashRecord, TournamentRecord } from '../../../src/review/results/record.js';
import type { Stake } from '../../../src/review/results/supported.js';
import { useLocale } from '../../app/language.js';
import { moneyIn, type Money } from '../../page/currency.js';
import { bankrollTab as planTab } from '../../play/Overview.js';
import type { Figure, Summary } from '../../play/summary.js';
import { briefMoney, NONE, showDay } from '../../play/words.js';
import { Blocks } from '../../ui/Blocks.js';
import { Button } from '../../ui/Button.js';
import { Chart, type Drawing } from '../../ui/Chart.js';
import type { TabEntry } from '../../ui/Tabs.js';

export function balanceTile(
  running: RunningBankroll | undefined,
  money: Money,
  { say }: Locale,
): Figure {
  const label = say('Bankroll', 'Banca');
  if (!running?.deposits)
    return { label, figure: NONE, note: say('enter it as a deposit', 'lance-a como depósito') };
  const putIn = running.deposits + running.withdrawals;
  const note =
    putIn < 0
      ? say(`${money(-putIn, 0)} taken out, net`, `saldo de saques: ${money(-putIn, 0)}`)
      : say(`${money(putIn, 0)} put in, net`, `aporte líquido: ${money(putIn, 0)}`);
  return { label, figure: money(running.balance), note };
}

export function stakeTile(
  { plan, supported }: CashRecord | TournamentRecord,
  money: Money,
  { say }: Locale,
): Figure {
  const label = say('Stake you can afford', 'Limite para a banca');
  const none = (note: string): Figure => ({ label, figure: NONE, note });
  if (!plan) return none(say('too few results', 'poucos resultados'));
  if (plan.recommendedBuyIns === null || supported?.buyIns === null)
    return none(say('none at this rate', 'nenhum nesse ritmo'));
  if (!supported) return none(say('needs your bankroll', 'precisa da sua banca'));
  const { ifRateHolds, withDoubt } = supported;
  if (!ifRateHolds) return none(say('the bankroll is too small', 'a banca é pequena demais'));
  const show = ({ bigBlind, buyIn }: Stake): string =>
    bigBlind ? `BB ${briefMoney(money, bigBlind)}` : briefMoney(money, buyIn);
  return {
    label,
    figure: show(ifRateHolds),
    note: withDoubt
      ? say(`${show(withDoubt)} allowing for doubt`, `${show(withDoubt)} contando a dúvida`)
      : say('only if this rate is real', 'só se o ganho for real'),
  };
}

function BankrollChart({
  running: { curve, currency },
}: {
  running: RunningBankroll;
}): ReactElement {
  const locale = useLocale();
  const { say, number } = locale;
  const drawing = useMemo((): Drawing => {
    const money = moneyIn(currency, locale);
    const dayAt = (count: number): string | null =>
      curve.find((point) => point.count >= Math.max(1, count))?.date ?? null;
    return {
      x: {
        show: (count) => (dayAt(count) ? showDay(dayAt(count), locale) : number(count)),
        tick: (count, short) => (count === 0 ? `0 ${say('entries', 'lançamentos')}` : short),
        whole: true,
      },
      y: { show: (balance) => money(balance), tick: (balance) => briefMoney(money, balance) },
      lines: [
        {
          name: say('Bankroll', 'Banca'),
          points: curve.map((point) => [point.count, point.balance]),
        },
      ],
    };
  }, [curve, currency, locale, say, number]);
  const label = say('Graph of your bankroll so far', 'Gráfico da sua banca ao longo do tempo');
  return <Chart height={200} phoneHeight={170} {...{ label, drawing }} />;
}

/** The bankroll in the currency in view comes first, then its plan, and then any others. */
export function bankrollTab(
  bankrolls: RunningBankroll[],
  summary: Summary | undefined,
  onTransfer: () => void,
  locale: Locale,
): TabEntry {
  const { say } = locale;
  const own = summary
    ? bankrolls.find(({ currency }) => currency === summary.currency)
    : bankrolls.at(0);
  return {
    id: 'bankroll',
    label: say('Bankroll', 'Banca'),
    content: () => (
      <>
        {own ? (
          <div className="columns">
            <Blocks blocks={bankrollTable(own, locale)} />
            <BankrollChart running={own} />
          </div>
        ) : (
          <p className="prose">
            {say(
              'Enter the money that you started with as a deposit, and the log keeps your bankroll from there.',
              'Lance como depósito o dinheiro com que você começou, e o registro acompanha a sua banca a partir daí.',
            )}
          </p>
        )}
        <div className="row">
          <Button
            icon={Plus}
            label={say('Deposit or withdrawal', 'Depósito ou saque')}
            onPress={onTransfer}
          />
        </div>
        {summary && planTab(summary, locale).content()}
        <Blocks blocks={bankrolls.map((other) => other !== own && bankrollTable(other, locale))} />
      </>
    ),
  };
}

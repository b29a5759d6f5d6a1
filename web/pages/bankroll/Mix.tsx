import type { ReactElement, ReactNode } from 'react';
import { read, report } from '../../../src/calculators/bankroll/mix.js';
import { chosen } from '../../../src/calculators/bankroll/plan-report.js';
import type { Table } from '../../../src/report/report.js';
import { narrowed, tabulate } from '../../../src/report/table.js';
import type { Mode } from '../../app/arrival.js';
import { useLocale } from '../../app/language.js';
import { Figures, type KeyFigure } from '../../money/Figures.js';
import { LABELS, swingsPrompt, type MoneyTexts } from '../../money/inputs.js';
import { MoneyPage, type Told } from '../../money/MoneyPage.js';
import { moneyStore } from '../../money/store.js';
import { orDash, sumsOf } from '../../money/sums.js';
import { answerHook, type Shown } from '../../page/answer.js';
import { readFields } from '../../page/typed.js';
import { usePage } from '../../page/usePage.js';
import { workingTab } from '../../page/Working.js';
import { Blocks } from '../../ui/Blocks.js';
import { noBankroll } from './plan.js';
import { INPUTS, kindOf, stakesInForce, type Examples } from './stakes.js';
import { Need, StakeChips, Stakes, StakeTerms } from './StakesForm.js';
import { bufferFormulas, isNormal, normalFigures, normalFormula, planNotes } from './working.js';

type Mix = Shown<'bankroll mix', MoneyTexts>;

const EXAMPLES: Examples = {
  cash: { bigBlind: 'NL10\nNL25', winRate: '6\n3', sd: '90', volume: '30k\n10k' },
  tournament: { buyIn: '2+0.20\n10+1', roi: '25%\n10%', field: '180\n1000', volume: '200\n20' },
};

const store = moneyStore('bankroll mix', INPUTS, { ...EXAMPLES.cash, bankroll: '600' });

const useMix = answerHook({
  calculator: 'bankroll mix',
  ask: (texts: MoneyTexts) =>
    swingsPrompt(texts, kindOf(texts)) ?? readFields(read, stakesInForce(texts)),
  labels: LABELS,
});

function formulasOf({ state, result, locale }: Mix): string[] {
  const { pooled, stakes } = result;
  const { exact } = sumsOf(state, locale);
  const [profit, sd, minimum] = [pooled.profit, pooled.sd, pooled.minimumMoney ?? 0].map(exact);
  return [
    locale.say(
      `a month: profit ${profit}, deviation ${sd}`,
      `um mês: ganho ${profit}, desvio ${sd}`,
    ),
    ...(stakes.every(isNormal) && pooled.minimumMoney !== null
      ? [normalFormula(locale), normalFigures([pooled.profit, pooled.sd], result, minimum, locale)]
      : []),
    ...bufferFormulas(pooled, result, exact, locale),
  ];
}

function methodsTable({ state, result, locale }: Mix): Table {
  const { say, percent } = locale;
  const { exact } = sumsOf(state, locale);
  const methods = [
    { name: say('All together', 'Todos juntos'), plan: result.pooled },
    { name: say('The most demanding alone', 'O mais exigente sozinho'), plan: result.largest },
  ];
  const hasBankroll = result.bankroll !== null;
  return tabulate(methods, {
    method: { head: '', cell: ({ name }) => name, words: true },
    minimum: {
      head: say('Minimum', 'Mínimo'),
      cell: ({ plan }) => orDash(plan?.minimumMoney ?? null, exact),
    },
    recommended: {
      head: say('Recommended', 'Recomendado'),
      cell: ({ plan }) => orDash(plan?.recommendedMoney ?? null, exact),
    },
    risk: hasBankroll && {
      head: say('Your risk', 'Seu risco'),
      cell: ({ plan }) => percent(plan?.riskOfRuin ?? 1, 1),
    },
    spare: hasBankroll && {
      head: say('To withdraw', 'Para sacar'),
      cell: ({ plan }) => exact(plan?.withdrawable ?? 0),
    },
  });
}

function tell(shown: Mix): Told {
  const { state, result, locale } = shown;
  const { say } = locale;
  const { recommendedMoney } = result.pooled;
  const whole = report(result, locale);
  const { stakes, terms } = whole.blocks;
  const risk = chosen(result.risk, locale);
  const pooling = say(
    'The stakes are added up in money, by how much you play of each, and treated as one game.',
    'Os limites são somados em dinheiro, pelo volume de cada um, e tratados como um só jogo.',
  );
  return {
    ...(recommendedMoney === null
      ? noBankroll(locale)
      : {
          figure: sumsOf(state, locale).short(recommendedMoney),
          sentence: say(
            `covers this mix, with a risk of ruin under ${risk}.`,
            `cobre todos juntos, com risco de ruína abaixo de ${risk}.`,
          ),
        }),
    report: whole,
    table: stakes,
    tabs: [
      {
        id: 'methods',
        label: say('Together or apart', 'Juntos ou separados'),
        content: () => <Blocks blocks={[methodsTable(shown), pooling]} />,
      },
      workingTab(locale, () => ({
        formulas: formulasOf(shown),
        notes: [narrowed(stakes, ['stake', 'rate', 'sd', 'buyIns']), terms, planNotes(locale)],
      })),
    ],
  };
}

function stakeAnswer({ state, result, locale }: Mix, row: number): ReactNode {
  const stake = result.stakes.at(row);
  return (
    stake && (
      <Need stake={stake} bankroll={result.bankroll} sums={sumsOf(state, locale)}>
        {locale.say('if played alone', 'se jogado sozinho')}
      </Need>
    )
  );
}

function MixFigures({ shown, stale }: { shown?: Mix; stale: boolean }): ReactElement {
  const locale = useLocale();
  const { say, percent } = locale;
  const { short, signed } = sumsOf(shown?.state ?? {}, locale);
  const pooled = shown?.result.pooled;
  const risk = pooled?.riskOfRuin ?? null;
  const figures: KeyFigure[] = [
    {
      label: say('Your risk of ruin', 'Seu risco de ruína'),
      figure: risk !== null && percent(risk, 1),
      tone: shown && risk !== null ? (risk > shown.result.risk ? 'loss' : 'gain') : undefined,
    },
    { label: say('Average month', 'Mês médio'), figure: pooled && signed(pooled.profit) },
    {
      label: say('To spare', 'De sobra'),
      figure: pooled && orDash(pooled.withdrawable, short),
    },
  ];
  return <Figures figures={figures} stale={stale} />;
}

function Page(): ReactElement {
  const { say } = useLocale();
  const page = usePage(store);
  const { state, change } = page;
  const status = useMix(state);
  const form = { state, change, status };
  const { shown, stale } = status;
  return (
    <MoneyPage
      history={page}
      form={form}
      told={shown && tell(shown)}
      layout="rows"
      inputs={<StakeTerms form={form} examples={EXAMPLES} />}
      picture={
        <>
          <MixFigures shown={shown} stale={stale} />
          <Stakes
            form={form}
            withVolume
            answerHead={say('Bankroll for each by itself', 'Banca para cada um sozinho')}
            answer={(row) => shown && stakeAnswer(shown, row)}
          />
        </>
      }
      chips={<StakeChips form={form} withVolume />}
    />
  );
}

export const mix: Mode = {
  id: 'mix',
  label: ['Mix', 'Misto'],
  calculator: 'bankroll mix',
  inputs: INPUTS,
  Page,
};

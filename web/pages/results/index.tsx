import type { ReactElement } from 'react';
import { read, report } from '../../../src/calculators/results/index.js';
import type { Course } from '../../../src/review/results/breakdown.js';
import type { ResultsGroup, ResultsReview } from '../../../src/review/results/results.js';
import { CURRENCY_FIELD } from '../../controls/currency.js';
import { amount, choice, folded, text } from '../../controls/fields.js';
import { BANKROLL, BUFFER, RISK } from '../../money/fields.js';
import { measuredLinks, type MeasuredCash } from '../../money/measured.js';
import { gain, sumsIn } from '../../money/shown.js';
import { mode } from '../../page/mode.js';
import type { CalculatorPage, View } from '../../page/types.js';
import { LineChart } from '../../views/LineChart.js';
import { EXAMPLE_FILE, FILE_FIELD } from './file-field.js';

function Picture({ result: { groups }, locale }: View<ResultsReview>): ReactElement {
  const { say, number } = locale;
  const profit = say('Profit', 'Lucro');
  const chart = (
    course: Course | null,
    currency: string | null,
    title: string,
    played: string,
  ): ReactElement | null => {
    if (!course) return null;
    const sums = sumsIn(currency, locale);
    return (
      <LineChart
        key={`${title} ${currency}`}
        title={title}
        name="profit"
        x={{ label: played, show: number, whole: true }}
        y={{ label: sums.labelled(profit), show: (net) => gain(sums, net) }}
        xs={course.curve.map(({ count }) => count)}
        lines={[
          {
            name: say('Profit so far', 'Lucro acumulado'),
            values: course.curve.map(({ net }) => net),
          },
        ]}
      />
    );
  };
  return (
    <>
      {groups.flatMap(({ cash, tournaments, currency }) => [
        chart(cash, currency, say('Your cash games', 'Seu cash game'), say('Sessions', 'Sessões')),
        chart(
          tournaments,
          currency,
          say('Your tournaments', 'Seus torneios'),
          say('Tournaments', 'Torneios'),
        ),
      ])}
    </>
  );
}

function formulasOf({ cash, tournaments }: ResultsGroup, { locale }: View<unknown>): string[] {
  const { say, number, signed } = locale;
  const formulas: string[] = [];
  if (cash?.winRate) {
    const rate = `${signed(cash.winRate.value, 2)} bb/100`;
    const { hands, count } = cash;
    formulas.push(
      say('win rate = big blinds won / hands × 100', 'win rate = big blinds ganhos / mãos × 100'),
      hands && count === cash.winRate.count
        ? `${number((cash.winRate.value * hands) / 100, 1)} / ${number(hands)} × 100 = ${rate}`
        : rate,
    );
  } else if (cash) {
    formulas.push(
      say('per session = profit / sessions', 'por sessão = lucro / sessões'),
      `${number(cash.net, 2)} / ${number(cash.count)} = ${signed(cash.perSession.value, 2)}`,
    );
  }
  if (tournaments?.roi) {
    const { cost, roi } = tournaments;
    formulas.push(
      say('ROI = profit / all that was paid in', 'ROI = lucro / tudo o que foi investido'),
      `${number(roi.value * cost, 2)} / ${number(cost, 2)} = ${signed(roi.value * 100, 1)}%`,
    );
  }
  return formulas;
}

function measuredCash({ cash, currency }: ResultsGroup): MeasuredCash[] {
  if (!cash?.winRate?.sd) return [];
  const { value, sd, count } = cash.winRate;
  const only = cash.byStake.length === 1 ? cash.byStake[0].stake?.[0] : undefined;
  return [
    {
      currency,
      winRate: value,
      sd,
      bigBlind: cash.plan?.bigBlind ?? only,
      hands: count === cash.count ? cash.hands : null,
      bankroll: cash.plan?.bankroll,
    },
  ];
}

const results = mode({
  calculator: 'results',
  read,
  report,

  example: {},
  exampleFiles: () => Promise.resolve({ file: [EXAMPLE_FILE] }),
  fields: [
    FILE_FIELD,
    ...folded(
      BANKROLL,
      RISK,
      BUFFER,
      amount('handsPerHour', ['Hands per hour', 'Mãos por hora'], {
        hint: ['If the file only has hours.', 'Se o arquivo só tem horas.'],
      }),
      choice(
        'kind',
        ['Kind of play', 'Tipo de jogo'],
        [
          ['', ['As the columns suggest', 'Conforme as colunas']],
          ['cash', ['Cash games', 'Cash game']],
          ['tournament', ['Tournaments', 'Torneios']],
        ],
        { hint: ['For rows that do not say.', 'Para as linhas que não dizem.'] },
      ),
      {
        ...CURRENCY_FIELD,
        hint: [
          'Of your bankroll, and of amounts with no sign.',
          'Da sua banca e dos valores sem símbolo.',
        ],
      },
      text('rates', ['Exchange rates', 'Câmbio'], {
        half: true,
        placeholder: ['USD=5.40', 'USD=5,40'],
        hint: ['Converts others to that currency.', 'Converte as outras para essa moeda.'],
      }),
    ),
  ],
  ask: (inputs) => ({
    ...inputs,
    rates: inputs.rates
      ?.replace(/\s*=\s*/g, '=')
      .trim()
      .replace(/[,;]?\s+/g, '\n'),
  }),
  headline({ result: { groups }, inputs, locale }) {
    const [{ net, currency }] = groups;
    const profit = net < 0 ? locale.say('lost', 'de prejuízo') : locale.say('profit', 'de lucro');
    const which = groups.length > 1 ? locale.say(' in this currency', ' nesta moeda') : '';
    return {
      figure: gain(sumsIn(currency, locale), net),
      caption: profit + which,
      example: !inputs.file,
    };
  },
  Picture,
  // The form shows how the columns were read.
  blocks: ({ groups, rates, skipped }) => [groups, rates, skipped],
  working: (view) => ({
    formulas: view.result.groups.flatMap((group) => formulasOf(group, view)),
    notes: [
      view.locale.say(
        'The 95% interval is where your true rate is likely to lie, given how much your results vary. While it includes zero, the record does not show whether you win.',
        'O intervalo de 95% é onde seu ganho real deve estar, dado o quanto seus resultados variam. Enquanto ele incluir o zero, o histórico não mostra se você ganha.',
      ),
      view.locale.say(
        'It assumes that your game and your opponents have not changed, and that no result is missing from the file.',
        'A conta supõe que seu jogo e seus adversários não mudaram, e que não falta nenhum resultado no arquivo.',
      ),
    ],
  }),
  links: (view) =>
    measuredLinks(
      view.result.groups.flatMap(measuredCash),
      view.result.groups.flatMap(({ tournaments, currency }) =>
        tournaments ? { ...tournaments, currency } : [],
      ),
      view,
    ),
  manual: 'results',
});

export const calculator: CalculatorPage = {
  about: ['Am I a winning player, and by how much?', 'Sou um jogador vencedor, e por quanto?'],
  modes: [results],
};

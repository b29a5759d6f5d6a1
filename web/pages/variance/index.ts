import type { TournamentVariance } from '../../../src/bankroll/variance/tournament.js';
import type { Variance } from '../../../src/bankroll/variance/types.js';
import {
  read as readCash,
  readView as readViewCash,
  report as reportCash,
  showEstimate as showEstimateCash,
} from '../../../src/calculators/variance/cash.js';
import type { VarianceReport } from '../../../src/calculators/variance/report.js';
import {
  read as readTournament,
  report as reportTournament,
  showEstimate as showEstimateTournament,
} from '../../../src/calculators/variance/tournament.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { Section } from '../../../src/report/report.js';
import { narrowed } from '../../../src/report/table.js';
import type { Inputs } from '../../app/address.js';
import { CURRENCY_FIELD } from '../../controls/currency.js';
import { amount, folded, percentage, same } from '../../controls/fields.js';
import { gain, sumsOf } from '../../money/shown.js';
import { stakeRows, type StakeColumn } from '../../money/StakeRows.js';
import { mode } from '../../page/mode.js';
import type { CalculatorPage, Headline, View, Working } from '../../page/types.js';
import { Futures } from './Futures.js';
import * as fields from '../../money/fields.js';

const hasBankroll = ({ bankroll }: Inputs): boolean => Boolean(bankroll?.trim());

const SIMULATION_FIELDS = [
  amount('moveDownAt', ['Move down at', 'Descer com'], {
    when: hasBankroll,
    hint: ['By default, half the bankroll.', 'Por padrão, metade da banca.'],
  }),
  percentage('lowerStake', ['Lower stake', 'Limite de baixo'], {
    when: hasBankroll,
    placeholder: same('50'),
    hint: ['As a share of this one.', 'Como parte do atual.'],
  }),
  amount('runs', ['Simulations', 'Simulações'], {
    placeholder: ['10,000', '10.000'],
  }),
  amount('seed', ['Seed', 'Semente'], { placeholder: same('1') }),
  fields.RISK,
  CURRENCY_FIELD,
];

const modelNote = ({ say }: Locale): string =>
  say(
    'Your rate is taken as known and steady, and results as independent. In real play the rate is in doubt and tilt feeds on losses, so the spread is wider.',
    'O modelo supõe um ganho conhecido e constante, e resultados independentes. No jogo real o ganho é incerto e o tilt cresce com as perdas, então a faixa é mais larga.',
  );

const bankrollLabel = ({ say }: Locale): string => say('Plan the bankroll', 'Planejar a banca');

const SHARED = {
  headline: ({ result, locale }: View<Variance>): Headline => ({
    figure: locale.percent(result.chanceOfLoss.value, 1),
    caption: locale.say('chance of a loss', 'de chance de prejuízo'),
  }),
  Picture: Futures,
  // The fan shows the percentiles along the way. Those at the end are said in full.
  blocks(
    { along, ruin, falls, ...others }: VarianceReport['blocks'],
    view: View<Variance>,
  ): Section {
    const { say } = view.locale;
    const { bands, percentiles } = view.result;
    const [low, high] = [0.025, 0.975].map((share) =>
      gain(sumsOf(view), bands[bands.length - 1].profits[percentiles.indexOf(share)].value),
    );
    return [
      narrowed(along, ['played', 'loss', 'ruin'], say('Along the way', 'Ao longo do caminho')),
      say(
        `19 periods in 20 end between ${low} and ${high}.`,
        `19 em cada 20 períodos terminam entre ${low} e ${high}.`,
      ),
      ruin,
      narrowed(falls, ['chance', 'fall', 'length']),
      Object.values(others),
    ];
  },
  manual: 'variance',
};

const cash = mode({
  ...SHARED,
  id: 'cash',
  label: same('Cash'),
  calculator: 'variance cash',
  read: readCash,
  report: reportCash,
  readView: readViewCash,
  showEstimate: showEstimateCash,

  example: { winRate: '5', sd: '80', bigBlind: 'NL10', hands: '50000', bankroll: '200' },
  fields: [
    fields.WIN_RATE,
    fields.BIG_BLIND,
    fields.CASH_SD,
    fields.CASH_PRESET,
    amount('hands', ['Hands to play', 'Mãos a jogar'], {
      hint: ['The period to look at.', 'O período a analisar.'],
    }),
    fields.BANKROLL,
    ...folded(
      ...SIMULATION_FIELDS,
      fields.RAKE,
      fields.RAKEBACK,
      fields.WITHDRAWAL,
      fields.MONTHLY_HANDS,
      fields.BUY_IN_BB,
    ),
  ],
  working({ result: { stake, hands, mean, sd, chanceOfLoss }, locale }) {
    const { say, brief, number, percent } = locale;
    const [rate, swing] = [brief(stake.planned.winRate, 4), brief(stake.planned.sd)];
    const [profit, spread] = [mean, sd].map((sum) => number(sum / stake.bigBlind));
    const loss = percent(chanceOfLoss.value, 1);
    return {
      formulas: [
        `${say('average', 'média')} = ${rate} × ${number(hands)} / 100 = ${profit} bb`,
        `${say('deviation', 'desvio')} = ${swing} × √(${number(hands)} / 100) = ${spread} bb`,
        ...(sd > 0 ? [`${say('loss', 'prejuízo')} = Φ(−(${profit} / ${spread})) = ${loss}`] : []),
      ],
      notes: [
        say(
          'Φ is the normal curve: the share of results below a number of deviations.',
          'Φ é a curva normal: a parte dos resultados abaixo de um número de desvios.',
        ),
        modelNote(locale),
      ],
    };
  },
  links({ inputs, locale }) {
    const simulated = ['hands', 'moveDownAt', 'lowerStake', 'runs', 'seed'];
    const stake = Object.entries(inputs).filter(([name]) => !simulated.includes(name));
    const to = { page: 'bankroll', mode: 'cash', inputs: Object.fromEntries(stake) };
    return [{ label: bankrollLabel(locale), to }];
  },
});

function tournamentWorking({ result, locale, money }: View<TournamentVariance>): Working {
  const { say, number } = locale;
  const terms = result.events.map(({ count, profit }) => `${number(count)} × ${money(profit)}`);
  return {
    formulas: [
      say('average = tournaments × profit on each', 'média = torneios × lucro em cada'),
      `${terms.join(' + ')} = ${money(result.mean)}`,
    ],
    notes: [
      say(
        `The rest comes from playing the period ${number(result.runs)} times, with every finish drawn from the prizes. A few large wins lift the average, so most periods end below it.`,
        `O resto vem de jogar o período ${number(result.runs)} vezes, sorteando cada posição entre os prêmios. Poucos prêmios grandes puxam a média, então a maioria dos períodos termina abaixo dela.`,
      ),
      modelNote(locale),
    ],
  };
}

const SOLD: StakeColumn = { name: 'sold', label: ['Action sold', 'Cotas vendidas'], unit: '%' };
const MARKUP: StakeColumn = { name: 'markup', label: same('Markup'), placeholder: '1' };

const tournament = mode({
  ...SHARED,
  id: 'tournament',
  label: ['Tournament', 'Torneio'],
  calculator: 'variance tournament',
  read: readTournament,
  report: reportTournament,
  showEstimate: showEstimateTournament,

  example: { buyIn: '10+1', roi: '20%', field: '180', tournaments: '1000', bankroll: '1500' },
  fields: [
    fields.BUY_IN,
    fields.ROI,
    fields.FIELD_SIZE,
    amount('tournaments', ['Times played', 'Vezes jogadas'], {
      hint: ['The period to look at.', 'O período a analisar.'],
    }),
    fields.PRIZES,
    { ...fields.BANKROLL, half: false },
    ...folded(
      percentage(SOLD.name, SOLD.label, { hint: ['To backers.', 'A investidores.'] }),
      amount(MARKUP.name, MARKUP.label, {
        placeholder: same('1'),
        hint: ['1.2 is 20% over the buy-in.', '1,2 é 20% acima do buy-in.'],
      }),
      ...SIMULATION_FIELDS,
    ),
  ],
  working: tournamentWorking,
  links({ inputs: { buyIn, roi, field, prizes, bankroll, risk, currency }, result, locale }) {
    // Bankroll knows nothing of action that is sold.
    if (result.events.some(({ sold }) => sold > 0)) return [];
    const inputs = { buyIn, roi, field, prizes, bankroll, risk, currency };
    return [{ label: bankrollLabel(locale), to: { page: 'bankroll', mode: 'tournament', inputs } }];
  },
});

const PER_WEEK = ['Times a week', 'Vezes por semana'] as const;
const WEEK = stakeRows(
  [
    { name: 'buyIn', label: same('Buy-in') },
    { name: 'roi', label: same('ROI'), unit: '%' },
    { name: 'field', label: fields.FIELD_SIZE.label },
    { name: 'perWeek', label: PER_WEEK },
  ],
  {
    title: ['Your week', 'Sua semana'],
    add: ['Add a tournament', 'Adicionar torneio'],
    followers: [SOLD, MARKUP],
  },
);

const schedule = mode({
  ...SHARED,
  id: 'schedule',
  label: ['Weekly schedule', 'Grade semanal'],
  calculator: 'variance tournament',
  read: readTournament,
  report: reportTournament,
  showEstimate: showEstimateTournament,

  example: {
    buyIn: '10+1\n50+5',
    roi: '25%\n15%',
    field: '180\n1000',
    perWeek: '30\n2',
    weeks: '52',
    bankroll: '3000',
  },
  fields: [
    // Messages about the schedule as a whole belong to its table.
    { ...WEEK, also: { ...WEEK.also, schedule: PER_WEEK } },
    amount('weeks', ['Weeks', 'Semanas'], {
      hint: ['The period to look at.', 'O período a analisar.'],
    }),
    fields.BANKROLL,
    ...folded(
      stakeRows([SOLD, MARKUP], {
        title: ['Selling to backers', 'Venda a investidores'],
        follows: 'buyIn',
        hint: ['A markup of 1.2 is 20% over the buy-in.', 'Markup de 1,2 é 20% acima do buy-in.'],
      }),
      ...SIMULATION_FIELDS,
    ),
  ],
  working: tournamentWorking,
});

export const calculator: CalculatorPage = {
  about: ['What can luck do to my results?', 'O que a sorte pode fazer com meus resultados?'],
  modes: [cash, tournament, schedule],
};

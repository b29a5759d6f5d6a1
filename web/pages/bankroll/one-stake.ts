import type { TournamentBankroll } from '../../../src/bankroll/tournament.js';
import {
  read as readCash,
  readView as readViewCash,
  report as reportCash,
} from '../../../src/calculators/bankroll/cash.js';
import type { PlanReport } from '../../../src/calculators/bankroll/report.js';
import {
  read as readTournament,
  report as reportTournament,
} from '../../../src/calculators/bankroll/tournament.js';
import type { Section } from '../../../src/report/report.js';
import { narrowed } from '../../../src/report/table.js';
import type { Inputs } from '../../app/address.js';
import { CURRENCY_FIELD } from '../../controls/currency.js';
import { amount, folded } from '../../controls/fields.js';
import { mode } from '../../page/mode.js';
import type { View } from '../../page/types.js';
import { foldedTable } from '../../views/Blocks.js';
import { bufferFormulas, normalFigures, normalFormula, planHeadline, planNotes } from './plan.js';
import { RuinChart } from './RuinChart.js';
import * as fields from '../../money/fields.js';

const without = (inputs: Inputs, ...names: string[]): Inputs =>
  Object.fromEntries(Object.entries(inputs).filter(([name]) => !names.includes(name)));

const PLAN_ONLY = ['buffer', 'cautious', 'sample'];

/** Kelly's bankrolls are in money alone, to fit a phone. */
function blocks({ downswings, byRisk, kelly, ...plan }: PlanReport['blocks']): Section {
  const lesser = [
    downswings,
    byRisk,
    kelly && narrowed(kelly, ['fraction', 'bankroll', 'ruin', 'halving']),
  ];
  return [Object.values(plan), lesser.map(foldedTable)];
}

const swingsLabel = ({ locale }: View<unknown>): string =>
  locale.say('See the swings in Variance', 'Ver as oscilações em Variância');

export const cash = mode({
  id: 'cash',
  label: ['Cash', 'Cash'],
  calculator: 'bankroll cash',
  read: readCash,
  report: reportCash,
  readView: readViewCash,

  example: { winRate: '5', sd: '80', bigBlind: 'NL10', bankroll: '200', risk: '1%' },
  fields: [
    fields.WIN_RATE,
    fields.BIG_BLIND,
    fields.CASH_SD,
    fields.CASH_PRESET,
    fields.BANKROLL,
    fields.RISK,
    ...folded(
      amount('sample', ['Hands behind the win rate', 'Mãos por trás do win rate'], {
        half: false,
        hint: ['Shows how far the rate can be trusted.', 'Mostra até onde dá para confiar nele.'],
      }),
      fields.CAUTIOUS,
      fields.BUFFER,
      fields.BUY_IN_BB,
      fields.RAKE,
      fields.RAKEBACK,
      fields.WITHDRAWAL,
      fields.MONTHLY_HANDS,
      CURRENCY_FIELD,
    ),
  ],
  headline: (view) => planHeadline(view.result, view),
  Picture: RuinChart,
  blocks,
  working({ result, locale }) {
    const { planned, minimumBigBlinds } = result;
    const minimum = `${locale.number(minimumBigBlinds ?? 0)} bb`;
    return {
      formulas: [
        normalFormula(locale),
        ...(minimumBigBlinds === null
          ? []
          : [normalFigures([planned.winRate, planned.sd], result, minimum, locale)]),
        ...bufferFormulas(result, result, locale),
      ],
      notes: planNotes(locale),
    };
  },
  links: (view) => [
    {
      label: swingsLabel(view),
      to: {
        page: 'variance',
        mode: 'cash',
        inputs: { ...without(view.inputs, ...PLAN_ONLY), hands: '100000' },
      },
    },
  ],
  manual: 'bankroll',
});

function tournamentFormulas({ result, locale }: View<TournamentBankroll>): string[] {
  const { say, number, brief } = locale;
  const { planned, minimumBuyIns, method, risk } = result;
  const general =
    method === 'normal'
      ? [normalFormula(locale)]
      : [
          say(
            'r solves: average of exp(−r × profit) = 1, over every finish',
            'r resolve: média de exp(−r × lucro) = 1, em todas as posições',
          ),
          say('minimum = ln(1 / risk) / r + 1', 'mínimo = ln(1 / risco) / r + 1'),
        ];
  if (minimumBuyIns === null) return general;
  const minimum = `${number(minimumBuyIns, 1)} buy-ins`;
  if (method === 'normal') {
    return [...general, normalFigures([planned.roi, planned.sd], result, minimum, locale)];
  }
  if (minimumBuyIns <= 1) return general;
  const rate = -Math.log(risk) / (minimumBuyIns - 1);
  return [...general, `ln(1 / ${brief(risk, 8)}) / ${brief(rate, 6)} + 1 = ${minimum}`];
}

export const tournament = mode({
  id: 'tournament',
  label: ['Tournament', 'Torneio'],
  calculator: 'bankroll tournament',
  read: readTournament,
  report: reportTournament,

  example: { buyIn: '10+1', roi: '20%', field: '180', bankroll: '1500' },
  fields: [
    fields.BUY_IN,
    fields.ROI,
    { ...fields.FIELD_SIZE, replaces: ['sd', 'preset'] },
    {
      ...fields.TOURNAMENT_SD,
      replaces: ['field', 'preset'],
      hint: ['Or this, if you know it.', 'Ou isto, se souber.'],
    },
    { ...fields.PRIZES, when: ({ field }) => Boolean(field) },
    fields.BANKROLL,
    fields.RISK,
    ...folded(
      amount('sample', ['Tournaments behind the ROI', 'Torneios por trás do ROI'], {
        half: false,
        hint: ['Shows how far the ROI can be trusted.', 'Mostra até onde dá para confiar nele.'],
      }),
      fields.CAUTIOUS,
      fields.BUFFER,
      { ...fields.RAKEBACK, hint: ['A share of the fee.', 'Uma parte da taxa.'] },
      fields.WITHDRAWAL,
      fields.MONTHLY_EVENTS,
      { ...fields.TOURNAMENT_PRESET, replaces: ['field', 'sd'] },
      CURRENCY_FIELD,
    ),
  ],
  headline: (view) => planHeadline(view.result, view),
  Picture: RuinChart,
  blocks,
  working: (view) => ({
    formulas: [
      ...tournamentFormulas(view),
      ...bufferFormulas(view.result, view.result, view.locale),
    ],
    notes: planNotes(view.locale),
  }),
  links(view) {
    const { buyIn, roi, field, prizes, bankroll, risk, currency } = view.inputs;
    if (!view.result.structure) return [];
    const inputs = { buyIn, roi, field, prizes, tournaments: '1000', bankroll, risk, currency };
    return [{ label: swingsLabel(view), to: { page: 'variance', mode: 'tournament', inputs } }];
  },
  manual: 'bankroll',
});

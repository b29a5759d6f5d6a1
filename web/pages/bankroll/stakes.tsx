import type { ReactElement } from 'react';
import type { BankrollLadder, StakePlan } from '../../../src/bankroll/stakes.js';
import {
  read as readLadder,
  report as reportLadder,
} from '../../../src/calculators/bankroll/ladder.js';
import { read as readMix, report as reportMix } from '../../../src/calculators/bankroll/mix.js';
import { stakeName, STANDINGS } from '../../../src/calculators/bankroll/stakes-report.js';
import { narrowed } from '../../../src/report/table.js';
import { sumsOf } from '../../money/shown.js';
import { mode } from '../../page/mode.js';
import type { View } from '../../page/types.js';
import { Bars } from '../../views/Bars.js';
import { bufferFormulas, normalFigures, normalFormula, planHeadline, planNotes } from './plan.js';
import { stakeFields, type Examples } from './stake-fields.js';

/** Each bankroll as a bar, against the user's own. */
function needs(
  view: View<{ bankroll: number | null }>,
  rows: [label: string, needed: number | null][],
): ReactElement {
  const { say } = view.locale;
  const { bankroll } = view.result;
  const { show } = sumsOf(view);
  const yours = say('Yours', 'A sua');
  return (
    <Bars
      title={say('The bankroll for each', 'A banca para cada um')}
      series={[{ name: say('Recommended', 'Recomendada'), fill: 'solid' }]}
      max={Math.max(bankroll ?? 0, ...rows.map(([, needed]) => needed ?? 0))}
      mark={
        bankroll === null ? undefined : { name: `${yours}: ${show(bankroll)}`, value: bankroll }
      }
      rows={rows.map(([label, needed]) => ({
        label: label[0].toUpperCase() + label.slice(1),
        values: [needed ?? 0],
        text: needed === null ? say('none is enough', 'nenhuma basta') : show(needed),
      }))}
    />
  );
}

function stakeFormula(stake: StakePlan, view: View<BankrollLadder>): string[] {
  const { result, locale } = view;
  if (stake.minimumBuyIns === null) return [];
  const minimum = `${locale.number(stake.minimumBuyIns, 1)} buy-ins`;
  const figures =
    stake.kind === 'cash'
      ? normalFigures(
          [stake.planned.winRate, stake.planned.sd],
          result,
          `${locale.number(stake.minimumBuyIns * stake.buyInBb)} bb`,
          locale,
        )
      : stake.method === 'normal'
        ? normalFigures([stake.planned.roi, stake.planned.sd], result, minimum, locale)
        : locale.say(`${minimum}, from the prizes`, `${minimum}, pelos prêmios`);
  return [
    [`${stakeName(stake, locale)}:`, figures, ...bufferFormulas(stake, result, locale)].join('\n'),
  ];
}

const LADDERS: Examples = {
  cash: { bigBlind: 'NL2\nNL5\nNL10\nNL25', winRate: '8\n6\n5\n3', sd: '90', bankroll: '200' },
  tournament: { buyIn: '2+0.20\n5+0.50\n10+1', roi: '25%\n20%\n15%', field: '45', bankroll: '500' },
};

export const ladder = mode({
  id: 'ladder',
  label: ['Ladder', 'Escada'],
  calculator: 'bankroll ladder',
  read: readLadder,
  report: reportLadder,

  example: LADDERS.cash,
  fields: stakeFields(LADDERS, false),
  headline({ result: { stakes, current, bankroll }, locale }) {
    const { say } = locale;
    const first = stakes.find(({ recommendedMoney }) => recommendedMoney !== null);
    const stake = bankroll === null ? first : current === null ? undefined : stakes[current];
    if (!stake) return { figure: say('No stake yet', 'Nenhum limite'), caption: '' };
    return {
      figure: stakeName(stake, locale).replace(/^b/, 'B'),
      caption:
        bankroll === null
          ? say('to start', 'para começar')
          : say('is your stake', 'é o seu limite'),
    };
  },
  Picture: (view) =>
    needs(
      view,
      view.result.stakes.map((rung) => [
        stakeName(rung, view.locale) +
          (rung.standing ? ` · ${view.locale.say(...STANDINGS[rung.standing])}` : ''),
        rung.recommendedMoney,
      ]),
    ),
  blocks: ({ stakes, withdrawal, terms }, { locale: { say } }) => [
    narrowed(
      stakes,
      ['stake', 'down', 'up', 'risk'],
      say('When to move', 'Quando mudar de limite'),
    ),
    narrowed(stakes, ['stake', 'rate', 'sd', 'buyIns'], say('Each stake', 'Cada limite')),
    withdrawal,
    terms,
  ],
  working: (view) => ({
    formulas: [
      ...(view.result.stakes.some((stake) => stake.kind === 'cash' || stake.method === 'normal')
        ? [normalFormula(view.locale)]
        : []),
      ...view.result.stakes.flatMap((stake) => stakeFormula(stake, view)),
    ],
    notes: [
      view.locale.say(
        "Move up on reaching the next stake's bankroll, and down at half the present one's.",
        'Suba ao chegar à banca do próximo limite, e desça com metade da banca do atual.',
      ),
      ...planNotes(view.locale),
    ],
  }),
  manual: 'bankroll',
});

const MIXES: Examples = {
  cash: { bigBlind: 'NL10\nNL25', winRate: '6\n3', sd: '90', volume: '30k\n10k', bankroll: '600' },
  tournament: {
    buyIn: '5+0.50\n20+2',
    roi: '25%\n10%',
    field: '180\n1000',
    volume: '200\n20',
    bankroll: '3000',
  },
};

export const mix = mode({
  id: 'mix',
  label: ['Mix', 'Misto'],
  calculator: 'bankroll mix',
  read: readMix,
  report: reportMix,

  example: MIXES.cash,
  fields: stakeFields(MIXES, true),
  headline(view) {
    const { pooled } = view.result;
    if (pooled.recommendedMoney === null) return planHeadline(pooled, view);
    return {
      figure: sumsOf(view).show(pooled.recommendedMoney),
      caption: view.locale.say('for all these stakes', 'para todos os limites'),
    };
  },
  Picture(view) {
    const { result, locale } = view;
    return needs(view, [
      [locale.say('All together', 'Todos juntos'), result.pooled.recommendedMoney],
      ...result.stakes.map((stake): [string, number | null] => [
        `${stakeName(stake, locale)} ${locale.say('alone', 'sozinho')}`,
        stake.recommendedMoney,
      ]),
    ]);
  },
  blocks: ({ methods, stakes, terms }) => [
    narrowed(methods, ['method', 'recommended', 'risk', 'spare']),
    narrowed(stakes, ['stake', 'rate', 'sd', 'buyIns']),
    terms,
  ],
  working({ result, locale, money }) {
    const { say } = locale;
    const { pooled, stakes } = result;
    const normal = stakes.every((stake) => stake.kind === 'cash' || stake.method === 'normal');
    const minimum = pooled.minimumMoney;
    return {
      formulas: [
        say(
          `a month: profit ${money(pooled.profit)}, deviation ${money(pooled.sd)}`,
          `um mês: ganho ${money(pooled.profit)}, desvio ${money(pooled.sd)}`,
        ),
        ...(normal && minimum !== null
          ? [
              normalFormula(locale),
              normalFigures([pooled.profit, pooled.sd], result, money(minimum), locale),
            ]
          : []),
        ...bufferFormulas(pooled, result, locale),
      ],
      notes: [
        say(
          'The stakes are added up in money, by how much you play of each, and treated as one game.',
          'Os limites são somados em dinheiro, pelo volume de cada um, e tratados como um só jogo.',
        ),
        ...planNotes(locale),
      ],
    };
  },
  manual: 'bankroll',
});

// The tables that both variance reports share.
import type { Figure } from '../../bankroll/variance/figures.js';
import type { Career, Variance } from '../../bankroll/variance/types.js';
import type { Locale } from '../locale.js';
import type { Report, Table } from '../report.js';
import { chosen, type Money } from './plan.js';

export interface Wording {
  money: Money;
  /** "Hands" or "Tournaments". */
  units: string;
  locale: Locale;
}

const SHOWN_PERCENTILES = [0.025, 0.25, 0.5, 0.75, 0.975];
const SHOWN_PARTS = [0.1, 0.25, 0.5, 0.75, 1];

function withMargin({ value, margin }: Figure, show: (value: number) => string): string {
  return margin > 0 ? `${show(value)} ±${show(margin)}` : show(value);
}

function chance({ value, margin }: Figure, { percent, number }: Locale): string {
  return percent(value, 1) + (margin > 0 ? ` ±${number(Math.max(0.1, margin * 100), 1)}` : '');
}

function bandsTable({ bands, percentiles, bankroll }: Variance, wording: Wording): Table {
  const { money, units, locale } = wording;
  const { say, number } = locale;
  const shown = new Set(SHOWN_PARTS.map((part) => bands[Math.ceil(part * (bands.length - 1))]));
  return {
    title: say(
      'Profit along the way: each percentage is the chance of doing worse',
      'Lucro ao longo do caminho: cada porcentagem é a chance de ir pior',
    ),
    head: [
      units,
      ...SHOWN_PERCENTILES.map((share) =>
        share === 0.5 ? say('Median', 'Mediana') : chosen(share, locale),
      ),
      say('Loss', 'Prejuízo'),
      ...(bankroll === null ? [] : [say('Ruin', 'Ruína')]),
    ],
    rows: [...shown].map(({ played, profits, chanceOfLoss, riskOfRuin }) => [
      number(played),
      ...SHOWN_PERCENTILES.map((share) => money(profits[percentiles.indexOf(share)].value)),
      chance(chanceOfLoss, locale),
      ...(riskOfRuin ? [chance(riskOfRuin, locale)] : []),
    ]),
    textColumns: [],
  };
}

function ruinTable(result: Variance, { money, locale }: Wording): Table {
  const { say, percent } = locale;
  const { bankroll, riskOfRuin, minimumMoney, forever } = result;
  const risk = chosen(result.risk, locale);
  const rows = [
    [
      say(`Bankroll for a ${risk} risk`, `Banca para risco de ${risk}`),
      withMargin(minimumMoney, money),
      forever.minimumMoney === null
        ? say('none is enough', 'nenhuma basta')
        : money(forever.minimumMoney),
    ],
  ];
  if (bankroll !== null && riskOfRuin !== null) {
    rows.push([
      say(`Risk with your ${money(bankroll)}`, `Risco com sua banca de ${money(bankroll)}`),
      chance(riskOfRuin, locale),
      percent(forever.riskOfRuin ?? 1, 1),
    ]);
  }
  return {
    title: say('Ruin, at any point', 'Ruína, em qualquer momento'),
    head: ['', say('In this period', 'Neste período'), say('For ever', 'Para sempre')],
    rows,
  };
}

function downswingTables({ downswings, buyIn }: Variance, wording: Wording): Table[] {
  const { money, units, locale } = wording;
  const { say, number } = locale;
  return [
    {
      title: say(
        "The period's deepest fall from a peak, and its longest stretch below one",
        'A maior queda desde um pico no período, e o maior trecho abaixo de um pico',
      ),
      head: [say('Chance of worse', 'Chance de pior'), say('Fall', 'Queda'), 'Buy-ins', units],
      rows: downswings.worst.map(({ depth, length, ...row }) => [
        chosen(row.chance, locale),
        withMargin(depth, money),
        number(depth.value / buyIn, 1),
        withMargin(length, number),
      ]),
      textColumns: [],
    },
    {
      title: say('A downswing of at least', 'Uma downswing de pelo menos'),
      head: ['Buy-ins', say('Fall', 'Queda'), 'Chance'],
      rows: downswings.byDepth.map((row) => [
        number(row.buyIns),
        money(row.money),
        chance(row.chance, locale),
      ]),
      textColumns: [],
    },
  ];
}

function movingDownBlocks({ movingDown }: Variance, wording: Wording): Report['blocks'] {
  if (!movingDown) return [];
  const { money, locale } = wording;
  const { say, number } = locale;
  const cells = ({ riskOfRuin, mean, median }: Career): string[] => [
    chance(riskOfRuin, locale),
    withMargin(mean, money),
    withMargin(median, money),
  ];
  const [mark, stake] = [money(movingDown.moveDownAt), chosen(movingDown.lowerStake, locale)];
  const often = chance(movingDown.chanceOfMoving, locale);
  const played = `${withMargin(movingDown.playedDown, number)} ${wording.units.toLowerCase()}`;
  return [
    {
      title: say('The effect of moving down', 'O efeito de descer de limite'),
      head: [
        '',
        say('Ruin', 'Ruína'),
        say('Average profit', 'Lucro médio'),
        say('Median profit', 'Lucro mediano'),
      ],
      rows: [
        [say('Staying', 'Ficando'), ...cells(movingDown.staying)],
        [say('Moving down', 'Descendo'), ...cells(movingDown.moving)],
      ],
    },
    say(
      `At ${mark} you move to ${stake} of the stake, at the same rate, until the bankroll is whole again. The chance of that is ${often}, and over all periods you play ${played} there on average. Only this table stops play at ruin.`,
      `Com ${mark} você desce para ${stake} do limite, com a mesma taxa, até recuperar a banca. A chance disso é de ${often}, e na média de todos os períodos você joga ${played} lá. Só esta tabela para o jogo na ruína.`,
    ),
  ];
}

export function swingBlocks(result: Variance, wording: Wording): Report['blocks'] {
  return [
    bandsTable(result, wording),
    ruinTable(result, wording),
    ...downswingTables(result, wording),
    ...movingDownBlocks(result, wording),
  ];
}

// The tables that both variance reports share.
import type { Figure } from '../../bankroll/variance/figures.js';
import type { Career, Variance } from '../../bankroll/variance/types.js';
import type { Locale } from '../../i18n/locale.js';
import type { Block, Section, Table } from '../../report/report.js';
import { tabulate, type Column } from '../../report/table.js';
import { chosen, type Money } from '../bankroll/plan-report.js';

export interface Wording {
  money: Money;
  /** "Hands" or "Tournaments". */
  units: string;
  locale: Locale;
}

export type SwingBlocks = {
  along: Table<'played' | 'lowest' | 'low' | 'median' | 'high' | 'highest' | 'loss' | 'ruin'>;
  ruin: Table;
  falls: Table<'chance' | 'fall' | 'buyIns' | 'length'>;
  depths: Table;
  movingDown: Section;
};

const SHOWN_PARTS = [0.1, 0.25, 0.5, 0.75, 1];

function withMargin({ value, margin }: Figure, show: (value: number) => string): string {
  return margin > 0 ? `${show(value)} ±${show(margin)}` : show(value);
}

function chance({ value, margin }: Figure, { percent, number }: Locale): string {
  // What every run met is still not certain.
  if (value === 1 && margin > 0) return `>${percent(1 - Math.max(0.001, margin), 1)}`;
  return percent(value, 1) + (margin > 0 ? ` ±${number(Math.max(0.1, margin * 100), 1)}` : '');
}

function bandsTable(
  { bands, percentiles, bankroll }: Variance,
  wording: Wording,
): SwingBlocks['along'] {
  const { money, units, locale } = wording;
  const { say, number } = locale;
  const shown = new Set(SHOWN_PARTS.map((part) => bands[Math.ceil(part * (bands.length - 1))]));
  const percentile = (
    share: number,
    head = chosen(share, locale),
  ): Column<Variance['bands'][0]> => ({
    head,
    cell: ({ profits }) => money(profits[percentiles.indexOf(share)].value),
  });
  return {
    title: say(
      'Profit along the way: each percentage is the chance of doing worse',
      'Lucro ao longo do caminho: cada porcentagem é a chance de ir pior',
    ),
    ...tabulate([...shown], {
      played: { head: units, cell: ({ played }) => number(played) },
      lowest: percentile(0.025),
      low: percentile(0.25),
      median: percentile(0.5, say('Median', 'Mediana')),
      high: percentile(0.75),
      highest: percentile(0.975),
      loss: { head: say('Loss', 'Prejuízo'), cell: (band) => chance(band.chanceOfLoss, locale) },
      ruin: bankroll !== null && {
        head: say('Ruin', 'Ruína'),
        cell: ({ riskOfRuin }) => (riskOfRuin ? chance(riskOfRuin, locale) : ''),
      },
    }),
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

function downswingTables(
  { downswings, buyIn }: Variance,
  wording: Wording,
): Pick<SwingBlocks, 'falls' | 'depths'> {
  const { money, units, locale } = wording;
  const { say, number } = locale;
  return {
    falls: {
      title: say(
        "The period's deepest fall from a peak, and its longest stretch below one",
        'A maior queda desde um pico no período, e o maior trecho abaixo de um pico',
      ),
      ...tabulate(downswings.worst, {
        chance: {
          head: say('Chance of worse', 'Chance de ser pior'),
          cell: (row) => chosen(row.chance, locale),
        },
        fall: { head: say('Fall', 'Queda'), cell: ({ depth }) => withMargin(depth, money) },
        buyIns: { head: 'Buy-ins', cell: ({ depth }) => number(depth.value / buyIn, 1) },
        length: { head: units, cell: ({ length }) => withMargin(length, number) },
      }),
    },
    depths: {
      title: say('A downswing of at least', 'Um downswing de pelo menos'),
      ...tabulate(downswings.byDepth, {
        buyIns: { head: 'Buy-ins', cell: (row) => number(row.buyIns) },
        fall: { head: say('Fall', 'Queda'), cell: (row) => money(row.money) },
        chance: { head: 'Chance', cell: (row) => chance(row.chance, locale) },
      }),
    },
  };
}

function movingDownBlocks({ movingDown }: Variance, wording: Wording): Block[] {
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

export function swingBlocks(result: Variance, wording: Wording): SwingBlocks {
  return {
    along: bandsTable(result, wording),
    ruin: ruinTable(result, wording),
    ...downswingTables(result, wording),
    movingDown: movingDownBlocks(result, wording),
  };
}

import type { PlanTerms } from '../../bankroll/plan.js';
import type { BankrollLadder, BankrollMix, StakePlan } from '../../bankroll/stakes.js';
import type { Locale, Phrase } from '../../i18n/locale.js';
import type { Report, Table } from '../../report/report.js';
import { tabulate, type Column } from '../../report/table.js';
import { chosen, plainMoney, planAnswer, withdrawalSentence } from './plan-report.js';
import { finishModel } from './report.js';

const STANDINGS: Record<string, Phrase> = {
  ready: ['ready', 'pode jogar'],
  stay: ['stay, if there', 'fique, se já joga'],
  short: ['not yet', 'ainda não'],
};

export function stakeName(stake: StakePlan, { brief }: Locale): string {
  return stake.kind === 'cash'
    ? `big blind ${brief(stake.bigBlind, 4)}`
    : `buy-in ${brief(stake.buyIn)}`;
}

const orDash = (amount: number | null, { number }: Locale, decimals = 2): string =>
  amount === null ? '-' : number(amount, decimals);

type StakeColumn = 'stake' | 'rate' | 'sd' | 'buyIns' | 'bankroll';

function stakeColumns(locale: Locale): Record<StakeColumn, Column<StakePlan>> {
  const { say, brief, number } = locale;
  const rate = ({ kind, planned }: StakePlan): string =>
    kind === 'cash'
      ? `${brief(planned.winRate)} bb/100`
      : `ROI ${brief(planned.roi * 100)}% (${number(planned.profit, 2)} ${say('each', 'cada')})`;
  return {
    stake: { head: say('Stake', 'Limite'), cell: (stake) => stakeName(stake, locale), words: true },
    rate: { head: say('Rate', 'Ganho'), cell: rate },
    sd: { head: say('Sd', 'Desvio'), cell: ({ planned }) => brief(planned.sd) },
    buyIns: { head: 'Buy-ins', cell: (stake) => orDash(stake.recommendedBuyIns, locale, 0) },
    bankroll: {
      head: say('Bankroll', 'Banca'),
      cell: (stake) => orDash(stake.recommendedMoney, locale),
    },
  };
}

function termsParagraph(result: PlanTerms & { stakes: StakePlan[] }, locale: Locale): string {
  const { say } = locale;
  const [risk, buffer] = [chosen(result.risk, locale), chosen(result.buffer, locale)];
  const adjusted =
    result.cautious || result.stakes.some(({ rakeback, withdrawal }) => rakeback + withdrawal > 0);
  return [
    say(
      `Bankrolls are for a ${risk} risk of ruin, with a ${buffer} buffer.`,
      `As bancas são para um risco de ruína de ${risk}, com folga de ${buffer}.`,
    ),
    adjusted &&
      say(
        'Rates are shown as planned, after any caution, rakeback and withdrawals.',
        'Os ganhos aparecem como entram no plano, já com cautela, rakeback e saques, se houver.',
      ),
    result.stakes.some((stake) => stake.kind === 'tournament' && stake.structure) &&
      finishModel(locale),
  ]
    .filter(Boolean)
    .join(' ');
}

function ladderAnswer({ stakes, bankroll, current, next }: BankrollLadder, locale: Locale): string {
  const { say } = locale;
  const money = plainMoney(locale);
  const first = stakes.find(({ recommendedMoney }) => recommendedMoney !== null);
  if (!first) {
    return say(
      'No bankroll is enough: you do not win at any of these stakes.',
      'Nenhuma banca basta: você não ganha em nenhum destes limites.',
    );
  }
  if (bankroll === null) {
    const [name, needed] = [stakeName(first, locale), money(first.recommendedMoney ?? 0)];
    return say(`Start at ${name} with ${needed}.`, `Comece no ${name} com ${needed}.`);
  }
  const now =
    current === null
      ? say('is short of every stake', 'não basta para nenhum limite')
      : say('is ready for ', 'basta para o ') + stakeName(stakes[current], locale);
  const then = next
    ? say(
        `; ${stakeName(stakes[next.stake], locale)} needs ${money(next.missing)} more`,
        `; faltam ${money(next.missing)} para o ${stakeName(stakes[next.stake], locale)}`,
      )
    : '';
  return `${say('Your bankroll of', 'Sua banca de')} ${money(bankroll)} ${now}${then}.`;
}

export function ladderReport(
  result: BankrollLadder,
  locale: Locale,
): Report<
  'withdrawal' | 'terms',
  { stakes: Table<StakeColumn | 'down' | 'up' | 'risk' | 'standing'> }
> {
  const { say, percent } = locale;
  const { stakes, current, bankroll } = result;
  return {
    answer: ladderAnswer(result, locale),
    blocks: {
      stakes: tabulate(stakes, {
        ...stakeColumns(locale),
        down: {
          head: say('Move down at', 'Desça com'),
          cell: (rung) => orDash(rung.moveDownAt, locale),
        },
        up: { head: say('Move up at', 'Suba com'), cell: (rung) => orDash(rung.moveUpAt, locale) },
        risk: bankroll !== null && {
          head: say('Your risk', 'Seu risco'),
          cell: (rung) => percent(rung.riskOfRuin ?? 1),
        },
        standing: bankroll !== null && {
          head: say('You', 'Você'),
          cell: ({ standing }) => (standing ? say(...STANDINGS[standing]) : ''),
          words: true,
        },
      }),
      withdrawal:
        current === null
          ? []
          : [withdrawalSentence(stakes[current].withdrawable ?? 0, plainMoney(locale), locale)],
      terms:
        termsParagraph(result, locale) +
        say(
          ' Each risk is for staying at that stake for ever, so moving down on time makes it smaller.',
          ' Cada risco supõe ficar naquele limite para sempre, então descer na hora certa o reduz.',
        ),
    },
  };
}

export function mixReport(
  result: BankrollMix,
  locale: Locale,
): Report<
  'terms',
  {
    methods: Table<'method' | 'minimum' | 'recommended' | 'risk' | 'spare'>;
    stakes: Table<StakeColumn | 'volume'>;
  }
> {
  const { say, brief, percent } = locale;
  const { stakes, pooled, largest, bankroll } = result;
  const money = plainMoney(locale);
  const methods = [
    [say('Pooled by volume', 'Combinada pelo volume'), pooled] as const,
    [say('Largest single requirement', 'Maior exigência isolada'), largest] as const,
  ];
  return {
    answer: planAnswer({ ...result, ...pooled }, money, locale),
    blocks: {
      methods: tabulate(methods, {
        method: { head: '', cell: ([name]) => name, words: true },
        minimum: {
          head: say('Minimum', 'Mínimo'),
          cell: ([, plan]) => orDash(plan?.minimumMoney ?? null, locale),
        },
        recommended: {
          head: say('Recommended', 'Recomendado'),
          cell: ([, plan]) => orDash(plan?.recommendedMoney ?? null, locale),
        },
        risk: bankroll !== null && {
          head: say('Your risk', 'Seu risco'),
          cell: ([, plan]) => percent(plan?.riskOfRuin ?? 1),
        },
        spare: bankroll !== null && {
          head: say('To withdraw', 'Para sacar'),
          cell: ([, plan]) => money(plan?.withdrawable ?? 0),
        },
      }),
      stakes: {
        title: say('Each stake by itself', 'Cada limite sozinho'),
        ...tabulate(stakes, {
          ...stakeColumns(locale),
          volume: { head: 'Volume', cell: (stake) => brief(stake.volume ?? 0) },
        }),
      },
      terms:
        say(
          `That volume makes ${money(pooled.profit)} on average, with a standard deviation of ${money(pooled.sd)}. The pooled figure is counted in the largest buy-in, and holds only while you keep this mix. `,
          `Esse volume rende ${money(pooled.profit)} em média, com desvio padrão de ${money(pooled.sd)}. A banca combinada é contada no maior buy-in, e só vale enquanto você mantiver essa proporção. `,
        ) +
        (result.withdrawal > 0
          ? say(
              `It alone allows for the monthly withdrawal of ${money(result.withdrawal)}, which is already off that average. `,
              `Só ela considera o saque mensal de ${money(result.withdrawal)}, já descontado dessa média. `,
            )
          : '') +
        termsParagraph(result, locale),
    },
  };
}

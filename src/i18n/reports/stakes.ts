import type { PlanTerms } from '../../bankroll/plan.js';
import type { BankrollLadder, BankrollMix, StakePlan } from '../../bankroll/stakes.js';
import type { Locale, Phrase } from '../locale.js';
import type { Report } from '../report.js';
import { finishModel } from './bankroll.js';
import { chosen, plainMoney, planAnswer, withdrawalSentence } from './plan.js';

export const STANDINGS: Record<string, Phrase> = {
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

const stakeHead = ({ say }: Locale): string[] => [
  say('Stake', 'Limite'),
  say('Rate', 'Ganho'),
  say('Sd', 'Desvio'),
  'Buy-ins',
  say('Bankroll', 'Banca'),
];

function stakeCells(stake: StakePlan, locale: Locale): string[] {
  const { brief } = locale;
  return [
    stakeName(stake, locale),
    stake.kind === 'cash'
      ? `${brief(stake.planned.winRate)} bb/100`
      : `ROI ${brief(stake.planned.roi * 100)}% (${locale.number(stake.planned.profit, 2)} ${locale.say('each', 'cada')})`,
    brief(stake.planned.sd),
    orDash(stake.recommendedBuyIns, locale, 0),
    orDash(stake.recommendedMoney, locale),
  ];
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

export function ladderReport(result: BankrollLadder, locale: Locale): Report {
  const { say, percent } = locale;
  const { stakes, current, bankroll } = result;
  return {
    answer: ladderAnswer(result, locale),
    blocks: [
      {
        head: [
          ...stakeHead(locale),
          say('Move down at', 'Desça com'),
          say('Move up at', 'Suba com'),
          ...(bankroll === null ? [] : [say('Your risk', 'Seu risco'), say('You', 'Você')]),
        ],
        rows: stakes.map((rung) => [
          ...stakeCells(rung, locale),
          orDash(rung.moveDownAt, locale),
          orDash(rung.moveUpAt, locale),
          ...(rung.standing
            ? [percent(rung.riskOfRuin ?? 1), say(...STANDINGS[rung.standing])]
            : []),
        ]),
        textColumns: [0, 8],
      },
      ...(current === null
        ? []
        : [withdrawalSentence(stakes[current].withdrawable ?? 0, plainMoney(locale), locale)]),
      termsParagraph(result, locale) +
        say(
          ' Each risk is for staying at that stake for ever, so moving down on time makes it smaller.',
          ' Cada risco supõe ficar naquele limite para sempre, então descer na hora certa o reduz.',
        ),
    ],
  };
}

export function mixReport(result: BankrollMix, locale: Locale): Report {
  const { say, brief, percent } = locale;
  const { stakes, pooled, largest, bankroll } = result;
  const money = plainMoney(locale);
  const methods = [
    [say('Pooled by volume', 'Combinada pelo volume'), pooled] as const,
    [say('Largest single requirement', 'Maior exigência isolada'), largest] as const,
  ];
  return {
    answer: planAnswer({ ...result, ...pooled }, money, locale),
    blocks: [
      {
        head: [
          '',
          say('Minimum', 'Mínimo'),
          say('Recommended', 'Recomendado'),
          ...(bankroll === null
            ? []
            : [say('Your risk', 'Seu risco'), say('To withdraw', 'Para sacar')]),
        ],
        rows: methods.map(([name, plan]) => [
          name,
          orDash(plan?.minimumMoney ?? null, locale),
          orDash(plan?.recommendedMoney ?? null, locale),
          ...(bankroll === null
            ? []
            : [percent(plan?.riskOfRuin ?? 1), money(plan?.withdrawable ?? 0)]),
        ]),
      },
      {
        title: say('Each stake by itself', 'Cada limite sozinho'),
        head: [...stakeHead(locale), 'Volume'],
        rows: stakes.map((stake) => [...stakeCells(stake, locale), brief(stake.volume ?? 0)]),
      },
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
    ],
  };
}

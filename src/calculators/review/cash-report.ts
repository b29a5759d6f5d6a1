import type { Locale } from '../../i18n/locale.js';
import type { Section } from '../../report/report.js';
import type { CashReview } from '../../review/hands/cash.js';
import type { HandFigures, Winnings } from '../../review/hands/tally.js';
import { moneyIn, NONE, planParagraphs, showDays, tableBy } from '../results/figures-report.js';
import { GAME_TITLES, handCount } from './parts.js';
import { statsBreakdowns, statsTable } from './stats-report.js';

function showInterval({ interval }: Winnings, { say, signed }: Locale): string {
  return interval?.map((end) => signed(end, 1)).join(say(' to ', ' a ')) ?? NONE;
}

function verdictSentence(cash: CashReview, locale: Locale): string {
  const { say, number } = locale;
  const range = `${showInterval(cash, locale)} bb/100`;
  if (cash.verdict === 'winner') {
    return say(
      `This sample shows a winner: with 95% confidence your true rate is from ${range}.`,
      `Esta amostra mostra um vencedor: com 95% de confiança, seu ganho real vai de ${range}.`,
    );
  }
  if (cash.verdict === 'loser') {
    return say(
      `This sample shows a losing player: with 95% confidence your true rate is from ${range}.`,
      `Esta amostra mostra um jogador perdedor: com 95% de confiança, seu ganho real vai de ${range}.`,
    );
  }
  if (!cash.plan) {
    return say(
      'These are too few hands to say whether you win, or to plan a bankroll on.',
      'São poucas mãos para dizer se você é vencedor, ou para planejar uma banca.',
    );
  }
  const needed = cash.handsToTell && number(Number(cash.handsToTell.toPrecision(2)));
  return (
    say(
      `This sample cannot tell whether you win: your true rate could be anywhere from ${range}.`,
      `Esta amostra não diz se você é vencedor: seu ganho real pode ir de ${range}.`,
    ) +
    (needed
      ? say(
          ` At this rate that takes about ${needed} hands.`,
          ` Nesse ritmo, as mãos necessárias seriam cerca de ${needed}.`,
        )
      : '')
  );
}

function luckSentence({ allIns, luck, currency }: CashReview, locale: Locale): string[] {
  if (Math.abs(luck) < 0.005) return [];
  const { say, counted } = locale;
  const amount = moneyIn(currency, locale)(Math.abs(luck));
  const count = counted(allIns, 'all-in');
  return [
    say(
      `In ${count} you got ${amount} ${luck > 0 ? 'more' : 'less'} than your cards were worth.`,
      `Em ${count} você levou ${amount} a ${luck > 0 ? 'mais' : 'menos'} do que suas cartas valiam.`,
    ),
  ];
}

function rakeSentence(cash: CashReview, locale: Locale): string[] {
  const { rake, jackpotFees, contributedRake } = cash;
  if (rake + jackpotFees + contributedRake === 0) return [];
  const { say } = locale;
  const money = moneyIn(cash.currency, locale);
  const fees = jackpotFees
    ? say(
        ` and ${money(jackpotFees)} in jackpot fees`,
        ` e ${money(jackpotFees)} de taxas de jackpot`,
      )
    : '';
  return [
    say(
      `The pots that you won paid ${money(rake)} in rake${fees}. Your share of all rake, as rakeback counts it, was ${money(contributedRake)}.`,
      `Os potes que você ganhou pagaram ${money(rake)} de rake${fees}. Sua parte de todo o rake, como o rakeback conta, foi ${money(contributedRake)}.`,
    ),
  ];
}

export function cashBlocks(
  cash: CashReview,
  locale: Locale,
  all = false,
): Record<'totals' | 'remarks' | 'plan' | 'stats' | 'breakdowns', Section> {
  const { say, number, signed } = locale;
  const { currency, adjusted, plan, worstDownswing: fall } = cash;
  const money = moneyIn(currency, locale);
  const [profit, interval] = [say('Profit', 'Lucro'), say('95% interval', 'Intervalo de 95%')];
  const both = (label: string, show: (line: Winnings) => string): string[] => [
    label,
    show(cash),
    show(adjusted),
  ];
  const head = [say('Hands', 'Mãos'), profit, 'bb/100', interval, say('Adjusted', 'Ajustado')];
  const cells = (figures: HandFigures): string[] => [
    number(figures.hands),
    signed(figures.net, 2),
    signed(figures.winRate, 2),
    showInterval(figures, locale),
    signed(figures.adjusted.winRate, 2),
  ];
  const basis = say(
    `A buy-in is ${money(plan?.buyIn ?? 0)}: 100 big blinds at your most played stake.`,
    `Um buy-in é ${money(plan?.buyIn ?? 0)}: 100 big blinds no limite que você mais joga.`,
  );
  const title = [
    say('Cash games', 'Cash game'),
    currency ?? say('no currency', 'sem moeda'),
    handCount(cash.hands, locale),
    showDays(cash, locale),
  ];
  const totals = {
    title: title.filter(Boolean).join(', '),
    head: ['', 'Real', say('All-in adjusted', 'Ajustado por all-in')],
    rows: [
      both(profit, ({ net }) => signed(net, 2)),
      both('Win rate, bb/100', ({ winRate }) => signed(winRate, 2)),
      both(`  ${interval}`, (line) => showInterval(line, locale)),
      both(say('  Standard deviation', '  Desvio padrão'), ({ sd }) =>
        sd === null ? NONE : number(sd, 1),
      ),
    ],
  };
  const gain = (net: number): string => (net > 0 ? '+' : '') + money(net);
  const remarks = [
    [verdictSentence(cash, locale), ...luckSentence(cash, locale)].join(' '),
    say(
      `Showdowns made ${gain(cash.showdown.net)}, and the other hands ${gain(cash.nonShowdown.net)}.`,
      `Os showdowns renderam ${gain(cash.showdown.net)}, e as outras mãos ${gain(cash.nonShowdown.net)}.`,
    ),
    ...rakeSentence(cash, locale),
    ...(fall && plan
      ? [
          say(
            `Worst downswing: ${money(fall.amount)} over ${handCount(fall.hands, locale)}.`,
            `Pior downswing: ${money(fall.amount)} em ${handCount(fall.hands, locale)}.`,
          ),
        ]
      : []),
  ];
  const stakes = cash.byStake.map((stake) => [
    GAME_TITLES[stake.game],
    number(stake.bigBlind, 2),
    ...cells(stake),
  ]);
  const positions = cash.byPosition.map((seat) => [seat.position, ...cells(seat)]);
  return {
    totals,
    remarks,
    plan: plan ? planParagraphs(plan, basis, money, locale) : [],
    stats: statsTable(cash.stats, say('How you play cash games', 'Como você joga cash'), locale),
    breakdowns: cash.hands > 1 && [
      tableBy(say('Game', 'Jogo'), ['Big blind', ...head], stakes, locale),
      tableBy(say('Position', 'Posição'), head, positions, locale),
      ...statsBreakdowns(cash, all, locale),
    ],
  };
}

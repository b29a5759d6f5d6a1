import type { Category } from '../../cards/game.js';
import {
  CATEGORY_NAMES,
  handName,
  isCutShort,
  orderingNote,
  showCards,
  showHand,
  spotNotes,
} from '../../i18n/hands.js';
import type { Locale } from '../../i18n/locale.js';
import type { EquityResult, NextCard } from '../../odds/equity-types.js';
import { handGrid } from '../../report/hand-grid.js';
import type { Block, Grid, Report, Table } from '../../report/report.js';
import { hitTables } from '../range/report.js';
import { withMoney } from './bets-report.js';
import { madeBy, playerNames, whoWon, whyWon } from './showdown.js';

/** A margin is rounded up, so that it never reads as zero. */
export const showMargin = (margin: number, { percent }: Locale): string =>
  `±${percent(Math.ceil(margin * 1e4) / 1e4)}`;

function showdownReport(result: EquityResult, locale: Locale): Report {
  const { say, percent } = locale;
  const { players } = result;
  const hiLo = result.game === 'omaha-hilo';
  const table: Table = {
    head: [
      say('Hand', 'Mão'),
      say('Makes', 'Jogo'),
      say('Best five', 'Melhores cinco'),
      ...(hiLo ? ['Low'] : []),
      say('Pot', 'Pote'),
    ],
    rows: players.map((player) => [
      showHand(player.hand, locale),
      handName(madeBy(player), locale),
      showCards(player.cards ?? []),
      ...(hiLo ? [player.low ? showCards(player.low) : '-'] : []),
      percent(player.equity),
    ]),
    textColumns: hiLo ? [0, 1, 2, 3] : [0, 1, 2],
  };
  return {
    answer: whoWon(result, locale),
    blocks: { why: whyWon(result, locale), players: table, spot: spotNotes(result, locale) },
  };
}

export function mainTable({ players, method, game }: EquityResult, locale: Locale): Table {
  const { say, percent, brief } = locale;
  const ranges = players.some(({ combos }) => combos !== 1);
  const hiLo = game === 'omaha-hilo';
  return {
    head: [
      '',
      say('Hand', 'Mão'),
      ...(ranges ? ['Combos'] : []),
      'Equity',
      ...(method === 'simulation' ? [say('Margin', 'Margem')] : []),
      ...(hiLo
        ? ['Scoop', say('Split', 'Divide'), 'High', 'Low', say('Quartered', 'Um quarto')]
        : [say('Win', 'Vitória'), say('Tie', 'Empate')]),
    ],
    rows: players.map((player, at) => [
      String(at + 1),
      showHand(player.hand, locale),
      ...(ranges ? [brief(player.combos)] : []),
      percent(player.equity),
      ...(method === 'simulation' ? [showMargin(player.margin, locale)] : []),
      ...[player.win, player.tie, ...Object.values(player.hiLo ?? {})].map((chance) =>
        percent(chance),
      ),
    ]),
    textColumns: [0, 1],
  };
}

function methodNote({ deals = 0, trials, seed }: EquityResult, { say, number }: Locale): string {
  const meaning = say(
    'Equity is the share of the pot won on average; a tie is a split pot.',
    'Equity é a parte do pote ganha em média; empate é pote dividido.',
  );
  if (trials === undefined) {
    const all =
      deals === 1
        ? say('the one deal', 'a única distribuição')
        : say(`all ${number(deals)} deals`, `todas as ${number(deals)} distribuições`);
    return say(`Exact, over ${all}. ${meaning}`, `Cálculo exato, sobre ${all}. ${meaning}`);
  }
  return say(
    `Simulated: ${number(trials)} trials, seed ${seed}. The true equity is within the margin 95% of the time. ${meaning}`,
    `Simulação: ${number(trials)} rodadas, semente ${seed}. A equity real fica dentro da margem em 95% das vezes. ${meaning}`,
  );
}

/** Whole points, which as elsewhere reach 0 or 100 only when certain. */
function shaded(equity: number): Grid['cells'][0][0] {
  const points = Math.round(equity * 100);
  const text =
    points === 0 && equity > 0 ? '<1' : points === 100 && equity < 1 ? '>99' : String(points);
  return { text: text.padStart(3), level: equity };
}

function nextCardGrid(nextCards: NextCard[], player: number, name: string, { say }: Locale): Grid {
  const labels = [...'AKQJT98765432'];
  const cells = [...'shdc'].map((suit) =>
    labels.map((rank) => {
      const next = nextCards.find(({ card }) => card === rank + suit);
      return next ? shaded(next.equities[player]) : { text: '·' };
    }),
  );
  const title = say(
    `${name}: equity in % after each next card`,
    `${name}: equity em % após cada próxima carta`,
  );
  return { title, labels, rowLabels: [...'♠♥♦♣'], cells };
}

function breakdowns(result: EquityResult, locale: Locale): Block[] {
  const { say, percent } = locale;
  const { players, nextCards } = result;
  const names = playerNames(result, locale);
  const blocks: Block[] = [];
  players.forEach(({ hands, hits }, at) => {
    const title = say(
      'equity in % by hand (suited above the diagonal)',
      'equity em % por mão (naipadas acima da diagonal)',
    );
    if (hands)
      blocks.push(
        handGrid(`${names[at]}: ${title}`, (hand) => hands[hand] && shaded(hands[hand].equity)),
      );
    if (hits)
      blocks.push(
        ...hitTables(
          hits,
          `${names[at]}: ${say('how it hits the board', 'como acerta a mesa')}`,
          locale,
        ),
      );
  });
  if (nextCards) {
    const shown = players.length === 2 ? names.slice(0, 1) : names;
    blocks.push(...shown.map((name, at) => nextCardGrid(nextCards, at, name, locale)));
  }
  if (players[0].categories) {
    blocks.push({
      title: say(
        'How often each player ends with each hand',
        'Com que frequência cada jogador termina com cada jogo',
      ),
      head: ['', ...names],
      rows: (Object.keys(CATEGORY_NAMES) as Category[])
        .reverse()
        .map((category) => [
          say(...CATEGORY_NAMES[category]),
          ...players.map(({ categories }) => percent(categories?.[category] ?? 0)),
        ]),
    });
  }
  if (result.method === 'simulation' && (nextCards || players.some(({ hands }) => hands))) {
    blocks.push(
      say(
        'Each cell rests on only a part of the trials, so its margin is wider.',
        'Cada célula usa só parte das rodadas, então sua margem é maior.',
      ),
    );
  }
  return blocks;
}

export const equityReport = (result: EquityResult, locale: Locale): Report =>
  withMoney(plainReport(result, locale), result, locale);

function plainReport(result: EquityResult, locale: Locale): Report {
  if (result.winners) {
    const { answer, blocks } = showdownReport(result, locale);
    return { answer, blocks: { ...blocks, breakdowns: breakdowns(result, locale) } };
  }
  const { say, percent } = locale;
  const { players } = result;
  const names = playerNames(result, locale);
  const [first] = players;
  const figure =
    percent(first.equity) +
    (result.method === 'simulation' ? ` (${showMargin(first.margin, locale)})` : '');
  let against = say(`${players.length - 1} opponents`, `${players.length - 1} adversários`);
  if (players.length === 2)
    against = players[1].hand === 'random' ? say('a random hand', 'uma mão aleatória') : names[1];
  const longRanges = players.flatMap(({ hand }, at) =>
    isCutShort(hand) ? [`${at + 1}  ${hand}`] : [],
  );
  return {
    answer: say(
      `${names[0]} has ${figure} equity against ${against}.`,
      `${names[0]} tem ${figure} de equity contra ${against}.`,
    ),
    blocks: {
      players: mainTable(result, locale),
      ranges: longRanges.length > 0 && { lines: longRanges },
      spot: spotNotes(result, locale),
      breakdowns: breakdowns(result, locale),
      ordering: players.some(({ ordering }) => ordering) && orderingNote(locale, result.handSize),
      method: methodNote(result, locale),
    },
  };
}

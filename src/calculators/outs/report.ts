import { orderingNote, showCards, showHand, spotNotes } from '../../i18n/hands.js';
import type { Locale } from '../../i18n/locale.js';
import type { OutsResult } from '../../odds/find-outs.js';
import type { CardOuts } from '../../odds/outs-cards.js';
import type { OutsChances, Street } from '../../odds/outs-count.js';
import type { DrawOuts } from '../../odds/outs-draws.js';
import type { CountedOuts, OutsTable } from '../../odds/outs-table.js';
import type { Report, Section, Table } from '../../report/report.js';
import { showMargin } from '../equity/report.js';
import { countedDraws, drawName } from './draws.js';

type OutsReport = Report<'chances' | 'note', { cards?: Section }>;

export const showOuts = (outs: number): string => `${outs} ${outs === 1 ? 'out' : 'outs'}`;

export function showOdds(against: number | null, { say, number }: Locale): string {
  return against === null ? '-' : `${number(against, 1)} ${say('to', 'para')} 1`;
}

function chanceTable(chances: OutsChances, street: Street, locale: Locale): Table {
  const { say, percent, signed } = locale;
  const row = (name: string, over: 'nextCard' | 'byRiver'): string[] => [
    name,
    percent(chances[over]),
    showOdds(chances.oddsAgainst[over], locale),
    percent(chances.rule[over], 0),
    signed(100 * chances.ruleError[over], 2),
  ];
  const river = say('On the river', 'No river');
  return {
    head: [
      '',
      'Chance',
      say('Odds against', 'Odds contra'),
      say('Rule of 2 and 4', 'Regra do 2 e 4'),
      say('Error, points', 'Erro, pontos'),
    ],
    rows:
      street === 'turn'
        ? [row(river, 'nextCard')]
        : [
            row(say('On the turn', 'No turn'), 'nextCard'),
            [
              say('On the river, after a miss', 'No river, se o turn falhar'),
              percent(chances.onRiver),
            ],
            row(say('On either card', 'Em uma das duas cartas'), 'byRiver'),
          ],
  };
}

function countNote(
  { unseen, street }: { unseen: number; street: Street },
  { say }: Locale,
): string {
  const bothCards = say(
    ' The two-card figure applies only when you see both cards without paying again.',
    ' O valor de duas cartas só vale quando você vê as duas sem pagar de novo.',
  );
  return (
    say(`${unseen} cards are unseen.`, `Há ${unseen} cartas desconhecidas.`) +
    (street === 'flop' ? bothCards : '') +
    say(
      ' Hitting is not winning: the opponent may improve too.',
      ' Acertar não é ganhar: o adversário também pode melhorar.',
    )
  );
}

function countedReport(result: CountedOuts, locale: Locale): OutsReport {
  const { say, percent } = locale;
  const outs = showOuts(result.outs);
  const [next, both] = [percent(result.nextCard), percent(result.byRiver)];
  const answer =
    result.street === 'flop'
      ? say(
          `With ${outs} you hit ${next} of the time on the turn, and ${both} by the river.`,
          `Com ${outs} você acerta ${next} das vezes no turn, e ${both} até o river.`,
        )
      : say(
          `With ${outs} you hit ${next} of the time on the river.`,
          `Com ${outs} você acerta ${next} das vezes no river.`,
        );
  return {
    answer,
    blocks: {
      chances: chanceTable(result, result.street, locale),
      note: countNote(result, locale),
    },
  };
}

function tableReport(result: OutsTable, locale: Locale): OutsReport {
  const { say, percent, signed } = locale;
  const flop = result.street === 'flop';
  const columns = (row: OutsChances, over: 'nextCard' | 'byRiver'): string[] => [
    percent(row[over], 1),
    showOdds(row.oddsAgainst[over], locale),
    `${percent(row.rule[over], 0)} (${signed(100 * row.ruleError[over], 1)})`,
  ];
  const table: Table = {
    head: [
      'Outs',
      ...[flop ? 'Turn' : 'River', 'Odds', say('Rule of 2', 'Regra do 2')],
      ...(flop ? ['River', say('Either', 'Nas duas'), 'Odds', say('Rule of 4', 'Regra do 4')] : []),
    ],
    rows: result.table.map((row) => [
      String(row.outs),
      ...columns(row, 'nextCard'),
      ...(flop ? [percent(row.onRiver, 1), ...columns(row, 'byRiver')] : []),
    ]),
    textColumns: [],
  };
  return {
    answer: say(
      "The chance of hitting by number of outs, with the rule's error in points.",
      'A chance de acertar por número de outs, com o erro da regra em pontos.',
    ),
    blocks: {
      chances: table,
      note: countNote(result, locale),
    },
  };
}

function cardAnswer(result: CardOuts, locale: Locale): string {
  const { say, percent } = locale;
  const hand = showHand(result.hand, locale);
  const equity =
    percent(result.equity) + (result.margin > 0 ? ` (${showMargin(result.margin, locale)})` : '');
  const worth = say(`its equity is ${equity}`, `sua equity é de ${equity}`);
  if (result.street === 'preflop') {
    return say(
      `Outs are counted from the flop on. For now, ${hand} has ${equity} equity.`,
      `Outs só se contam a partir do flop. Por ora, ${hand} tem ${equity} de equity.`,
    );
  }
  if (result.street === 'river') {
    return say(
      `No cards are to come, so ${hand} has nothing to draw to; ${worth}.`,
      `Não virão mais cartas, então ${hand} não tem o que buscar; ${worth}.`,
    );
  }
  if (result.outs === null) {
    return say(
      `${hand} is already ahead and needs no outs; ${worth}.`,
      `${hand} já está na frente e não precisa de outs; ${worth}.`,
    );
  }
  const outs = showOuts(result.outs);
  const ties = result.tyingCards.length;
  if (result.status === 'tied') {
    return say(
      `${hand} is level, with ${outs} to go ahead; ${worth}.`,
      `${hand} está empatando, com ${outs} para passar à frente; ${worth}.`,
    );
  }
  return ties > 0
    ? say(
        `${hand} has ${outs} to win and ${ties} to tie; ${worth}.`,
        `${hand} tem ${outs} para ganhar e ${ties} para empatar; ${worth}.`,
      )
    : say(`${hand} has ${outs}; ${worth}.`, `${hand} tem ${outs}; ${worth}.`);
}

function rangeNote(
  { standing, discountedOuts, vsCombos }: CardOuts,
  { say, percent, brief }: Locale,
): string[] {
  if (!standing || vsCombos === 1) return [];
  const [beats, ties, combos] = [
    percent(standing.beats, 1),
    percent(standing.ties, 1),
    brief(vsCombos),
  ];
  const now = say(
    `Of the opponent's ${combos} combos, the hand now beats ${beats} and ties ${ties}.`,
    `Dos ${combos} combos do adversário, a mão hoje ganha de ${beats} e empata com ${ties}.`,
  );
  if (discountedOuts === null) return [now];
  const outs = brief(discountedOuts, 1);
  return [
    say(
      `${now} An out puts it ahead of more than half. Counting each card by how many it overtakes gives ${outs} discounted outs.`,
      `${now} Um out a põe à frente de mais da metade. Contando cada carta por quantos ela ultrapassa, são ${outs} outs descontados.`,
    ),
  ];
}

function cardReport(result: CardOuts, locale: Locale): OutsReport {
  const { say } = locale;
  const { street } = result;
  const groups: [string, string[]][] = [
    [say('Win', 'Ganham'), result.cards],
    [say('Tie', 'Empatam'), result.tyingCards],
    [say('Improve, but still lose', 'Melhoram, mas ainda perdem'), result.falseOuts],
    [say('Put the hand behind', 'Põem a mão atrás'), result.dangerCards],
  ];
  const rows = groups
    .filter(([, cards]) => cards.length > 0)
    .map(([name, cards]) => [name, String(cards.length), showCards(cards)]);
  const drawing = result.outs !== null && (street === 'flop' || street === 'turn');
  const against = `${say('Against', 'Contra')}: ${showHand(result.vs, locale)}.`;
  const unseen = say(
    `${result.unseen} cards are unseen.`,
    `Há ${result.unseen} cartas desconhecidas.`,
  );
  const ahead = say(
    " Outs look one card ahead, and miss backdoor draws and the opponent's redraws. The equity counts them all.",
    ' Outs olham só uma carta adiante e ignoram backdoors e os redraws do adversário. A equity conta tudo.',
  );
  return {
    answer: cardAnswer(result, locale),
    blocks: {
      cards: rows.length > 0 && { rows, textColumns: [0, 2] },
      chances: drawing && chanceTable(result as OutsChances, street, locale),
      note: [
        [against, ...spotNotes(result, locale)].join(' '),
        rangeNote(result, locale),
        result.ordering && orderingNote(locale, result.handSize),
        drawing && unseen + (street === 'flop' ? ahead : ''),
      ],
    },
  };
}

function drawReport(result: DrawOuts, locale: Locale): OutsReport {
  const { answer, blocks } = countedReport(result, locale);
  const rows = result.draws.map(({ category, cards }) => [
    drawName(category, locale),
    String(cards.length),
    showCards(cards),
  ]);
  return {
    answer,
    blocks: {
      cards: rows.length > 0 && { rows, textColumns: [0, 2] },
      chances: blocks.chances,
      note: [spotNotes(result, locale), countedDraws(result, locale), blocks.note],
    },
  };
}

export function outsReport(result: OutsResult | DrawOuts, locale: Locale): OutsReport {
  if ('draws' in result) return drawReport(result, locale);
  if ('table' in result) return tableReport(result, locale);
  return 'hand' in result ? cardReport(result, locale) : countedReport(result, locale);
}

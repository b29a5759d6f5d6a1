import { showHand } from '../../i18n/hands.js';
import type { Locale } from '../../i18n/locale.js';
import type { StudyTables } from '../../odds/study-tables.js';
import type { Report } from '../../report/report.js';
import { showOdds } from '../outs/report.js';

export function studyTablesReport({ outs, bets, matchups }: StudyTables, locale: Locale): Report {
  const { say, percent } = locale;
  return {
    answer: say(
      'No tool may be used at the table, so these are the figures to know by heart.',
      'Nenhuma ferramenta pode ser usada na mesa, então estes são os números para saber de cor.',
    ),
    blocks: {
      outs: {
        title: say('Hitting from the flop', 'Acertar a partir do flop'),
        head: ['Outs', 'Turn', 'Odds', say('By the river', 'Até o river')],
        rows: outs.map((row) => [
          String(row.outs),
          percent(row.nextCard, 1),
          showOdds(row.oddsAgainst.nextCard, locale),
          percent(row.byRiver, 1),
        ]),
      },
      matchups: {
        title: say('All in before the flop', 'All-in antes do flop'),
        head: [say('Hand', 'Mão'), say('Against', 'Contra'), 'Equity', say('Tie', 'Empate')],
        rows: matchups.map(({ hand, vs, equity, tie }) => [
          hand,
          showHand(vs, locale),
          percent(equity, 1),
          percent(tie, 1),
        ]),
        textColumns: [0, 1],
      },
      bets: {
        title: say('Facing a bet', 'Diante de uma aposta'),
        head: [
          say('Bet, of the pot', 'Aposta, do pote'),
          'Pot odds',
          say('You need', 'Precisa de'),
        ],
        rows: bets.map(({ bet, odds, requiredEquity }) => [
          percent(bet, 0),
          showOdds(odds, locale),
          percent(requiredEquity, 1),
        ]),
      },
    },
  };
}

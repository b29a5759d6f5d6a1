import type { Locale } from '../../i18n/locale.js';
import type { Report, Table } from '../../report/report.js';
import { tabulate, type Column } from '../../report/table.js';
import type { PreflopDecision, PreflopResult } from '../../tournament/preflop/types.js';
import { sum } from '../../tournament/prizes/prizes.js';
import {
  seatName,
  seatsTable,
  tournamentBlocks,
  type SeatsTable,
} from '../pushfold/seats-report.js';
import { gridBlocks, handBlock, rangeBlocks } from './decision-report.js';
import { decisionAt, movesOf } from './strategy.js';
import {
  kindOf,
  showEnding,
  showExploitability,
  showMoves,
  showRules,
  showShares,
  situation,
  type ActionKind,
} from './words.js';

export interface PreflopView {
  /** A class, such as "KQs". */
  hand?: string;
}

/** What each seat does when all before it have folded. */
export function firstInBlock(result: PreflopResult, { say, percent }: Locale): Table | false {
  const decisions = result.decisions.filter(({ line }) => /^[F ]*$/.test(line));
  const column = (kind: ActionKind, head: string): Column<PreflopDecision> | false =>
    decisions.some(({ actions }) => actions.map(kindOf).includes(kind)) && {
      head,
      cell({ actions, shares }) {
        const ofKind = shares.filter((_, at) => kindOf(actions[at]) === kind);
        return ofKind.length > 0 ? percent(sum(ofKind), 1) : '·';
      },
    };
  return (
    decisions.length > 1 && {
      title: say('First in', 'Primeiro a entrar'),
      ...tabulate(decisions, {
        name: {
          head: say('Player', 'Jogador'),
          cell: ({ seat }) => seatName(result, seat),
          words: true,
        },
        allIn: column('all-in', say('All in', 'All-in')),
        raise: column('raise', 'Raise'),
        limp: column('call', 'Limp'),
        fold: column('fold', 'Fold'),
      }),
    }
  );
}

export const rulesNote = ({ sizes }: PreflopResult, locale: Locale): string =>
  `${showRules(sizes, locale)} ${locale.say('An edited decision has its own actions.', 'Uma decisão editada tem suas próprias ações.')}`;

export function modelNote(result: PreflopResult, locale: Locale): string {
  const { say, brief } = locale;
  const gain = showExploitability(result, locale);
  const blinds = result.blinds.map((blind) => brief(blind, 4)).join('/');
  const free = result.decisions.some(({ locked }) => locked);
  return say(
    `Blinds ${blinds}. Exploitability, the most that a seat could gain by other play before the flop${free ? ' where none is locked' : ''}: ${gain}. That is within a simplified game after the flop. Judged by HoldemResources Calculator on real spots, such ranges give up about 0.002 bb a decision.`,
    `Blinds ${blinds}. Explorabilidade, o máximo que um assento ganharia jogando outro pré-flop${free ? ' onde não há trava' : ''}: ${gain}. Isso vale dentro de um jogo pós-flop simplificado. Pelos valores do HoldemResources Calculator em situações reais, ranges assim perdem cerca de 0,002 bb por decisão.`,
  );
}

export function preflopReport(
  result: PreflopResult,
  locale: Locale,
  { hand }: PreflopView = {},
): Report<
  'line' | 'hand' | 'grid' | 'ranges' | 'firstIn' | 'more' | 'rules' | 'model' | 'tournament',
  { seats: SeatsTable }
> {
  const { say, field } = locale;
  const { line, players } = result;
  const [decision, moves] = [decisionAt(result, line), movesOf(result)];
  const nameOf = (seat: number): string => seatName(result, seat);
  const locked = decision?.locked ? say(' (locked)', ' (travado)') : '';
  const next = `${field('line')} "${`${line} ${decision?.actions.at(-1)}`.trim()}"`;
  const choices = decision?.actions.join(', ');
  return {
    answer: decision
      ? `${situation(moves, decision.seat, nameOf, locale)}: ${showShares(decision, locale)}${locked}.`
      : showEnding(moves, players.length, nameOf, locale),
    blocks: {
      line: line !== '' && `${say('Line', 'Linha')} ${line}: ${showMoves(moves, nameOf, locale)}.`,
      hand: decision && hand !== undefined && handBlock(result, decision, hand, locale),
      grid: decision && gridBlocks(decision, locale),
      ranges: decision && rangeBlocks(decision, locale),
      more:
        decision &&
        say(
          `For what comes next, add one of ${choices} to the line, as in ${next}. ${field('hand')} shows one hand's values.`,
          `Para o que vem depois, acrescente à linha uma das ações ${choices}, como em ${next}. ${field('hand')} mostra os valores de uma mão.`,
        ),
      firstIn: line === '' && firstInBlock(result, locale),
      seats: seatsTable(result, locale),
      rules: rulesNote(result, locale),
      model: modelNote(result, locale),
      tournament: tournamentBlocks(result, locale),
    },
  };
}

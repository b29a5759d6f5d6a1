import type { Locale } from '../../i18n/locale.js';
import type { Report, Table } from '../../report/report.js';
import type {
  PushFoldDecision,
  PushFoldPlayer,
  PushFoldResult,
} from '../../tournament/pushfold/types.js';
import { positionOf } from '../../tournament/table/positions.js';
import { decisionBlocks, decisionPhrase, showRange } from './ranges-report.js';
import { seatName, seatsTable, tournamentBlocks, type SeatsTable } from './seats-report.js';

/** Which ranges to show, and how. Seats count from 1. */
export interface PushFoldView {
  hero?: number;
  /** In order of seat. */
  villains?: number[];
  gains?: boolean;
}

/** With more decisions than this, only the first gets a grid. */
const MOST_GRIDS = 2;
/** With more than this, only the pushes are listed, or one seat's calls of a single all-in. */
const MOST_LISTED = 7;

export const findDecision = (
  { decisions }: PushFoldResult,
  seat: number,
  facing: number[],
): PushFoldDecision | undefined =>
  decisions.find((found) => found.seat === seat && found.facing.join() === facing.join());

/** The decisions that get a grid, and those that get a line. */
function chosen(result: PushFoldResult, { hero, villains }: PushFoldView): PushFoldDecision[][] {
  const asked = result.decisions.filter(
    ({ seat, facing }) =>
      !hero || (seat === hero && (!villains || facing.join() === villains.join())),
  );
  if (asked.length <= MOST_GRIDS) return [asked, []];
  const listed =
    asked.length <= MOST_LISTED
      ? asked
      : asked.filter(({ facing }) => facing.length <= (hero ? 1 : 0));
  return [listed.slice(0, 1), listed.slice(1)];
}

export function showExploitability(
  result: PushFoldResult,
  { say, number, percent }: Locale,
): string {
  const { exploitability, unit } = result;
  if (unit === 'prizes') return percent(exploitability, 4) + say(' of the pool', ' da premiação');
  return `${exploitability > 0 && exploitability < 1e-4 ? `<${number(1e-4, 4)}` : number(exploitability, 4)} bb`;
}

function answerOf(
  result: PushFoldResult,
  shown: PushFoldDecision[],
  { hero }: PushFoldView,
  locale: Locale,
): string {
  const { say } = locale;
  if (shown.length === 0) {
    if (!hero) return say('Nobody has a decision to make.', 'Ninguém tem decisão a tomar.');
    const name = seatName(result, hero);
    return say(`${name} has no decision to make here.`, `${name} não tem decisão a tomar aqui.`);
  }
  const told = !hero && shown.length === 2 ? shown : shown.slice(0, 1);
  return `${told.map((decision) => decisionPhrase(result, decision, locale)).join(say(', and ', ', e '))}.`;
}

function seatsBlock(result: PushFoldResult, locale: Locale): SeatsTable {
  const pushes = ({ posted, stack }: PushFoldPlayer, at: number): string => {
    const push = findDecision(result, at + 1, []);
    return push ? locale.percent(push.share, 1) : posted === stack ? 'all-in' : '·';
  };
  return seatsTable(result, locale, { head: 'Push', cell: pushes });
}

function callsBlock(result: PushFoldResult, { say, percent }: Locale): Table[] {
  const calls = result.decisions.filter(({ facing }) => facing.length === 1);
  if (calls.length < 2) return [];
  const pushers = [...new Set(calls.map(({ facing }) => facing[0]))].sort((a, b) => a - b);
  const rows = [...new Set(calls.map(({ seat }) => seat))].map((seat) => [
    seatName(result, seat),
    ...pushers.map((pusher) => {
      const call = findDecision(result, seat, [pusher]);
      return call ? percent(call.share, 1) : '·';
    }),
  ]);
  const head = ['', ...pushers.map((seat) => positionOf(seat, result.players.length))];
  return [{ title: say('Hands that call a push from', 'Mãos que pagam um push de'), head, rows }];
}

function legend({ unit }: PushFoldResult, gains: boolean, { say, field }: Locale): string {
  const suited = say(
    'Suited hands are above the diagonal.',
    'As mãos naipadas ficam acima da diagonal.',
  );
  if (!gains) {
    return say(
      `${suited} A percentage is a hand that goes all in only that often: it gains next to nothing either way. ${field('gains')} shows what each hand gains.`,
      `${suited} Uma porcentagem é uma mão que vai all-in só nessa frequência: para ela, quase tanto faz. ${field('gains')} mostra o ganho de cada mão.`,
    );
  }
  const worth = unit === 'bb' ? 'big blinds' : say('prize money', 'prêmios');
  return say(
    `${suited} Each cell is what going all in gains over folding, in ${worth}.`,
    `${suited} Cada casa é o ganho do all-in sobre o fold, em ${worth}.`,
  );
}

function modelNote(result: PushFoldResult, locale: Locale): string {
  const { say, brief } = locale;
  const [gain, blinds] = [
    showExploitability(result, locale),
    result.blinds.map((blind) => brief(blind, 4)).join('/'),
  ];
  const free = result.decisions.some(({ locked }) => locked);
  return say(
    `Blinds ${blinds}. Exploitability, the most that a seat could gain with other ranges${free ? ' where none is locked' : ''}: ${gain}. Nobody limps or raises less than all in.`,
    `Blinds ${blinds}. Explorabilidade, o máximo que um assento ganharia com outros ranges${free ? ' onde não há trava' : ''}: ${gain}. Ninguém dá limp nem raise menor que all-in.`,
  );
}

export function pushFoldReport(
  result: PushFoldResult,
  locale: Locale,
  view: PushFoldView = {},
): Report<
  'grids' | 'legend' | 'ranges' | 'more' | 'calls' | 'model' | 'tournament',
  { seats: SeatsTable }
> {
  const { say, field } = locale;
  const { gains = false } = view;
  const [grids, lines] = chosen(result, view);
  const more = say(
    `For the grids of any seat, add ${field('hero')}, and ${field('villain')} for what it faces.`,
    `Para as grades de qualquer assento, acrescente ${field('hero')}, e ${field('villain')} para o que ele enfrenta.`,
  );
  return {
    answer: answerOf(result, grids, view, locale),
    blocks: {
      grids: grids.flatMap((decision) => decisionBlocks(result, decision, gains, locale)),
      legend: grids.length > 0 && legend(result, gains, locale),
      ranges: lines.map((decision) => ({
        title: decisionPhrase(result, decision, locale),
        lines: [showRange(decision, locale)],
      })),
      more: lines.length > 0 && more,
      seats: seatsBlock(result, locale),
      calls: callsBlock(result, locale),
      model: modelNote(result, locale),
      tournament: tournamentBlocks(result, locale),
    },
  };
}

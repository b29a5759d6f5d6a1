// The table of a solved hand, as the reports of `pushfold` and `preflop` show it.
import type { Locale } from '../../i18n/locale.js';
import type { Block, Table } from '../../report/report.js';
import { tabulate, type Column } from '../../report/table.js';
import type { PushFoldPlayer, PushFoldResult } from '../../tournament/pushfold/types.js';
import { positionOf } from '../../tournament/table/positions.js';
import type { ResolvedTable } from '../../tournament/table/table.js';
import { showName } from '../icm/report.js';
import { amountWriter } from '../prizes/report.js';
import { bountyBlocks, decimalsFor, futureNote, tournamentNotes } from '../shared/table-report.js';

type SolvedTable = Pick<PushFoldResult, 'players' | 'blinds' | 'unit'> &
  Partial<ResolvedTable> & { fgs?: number };

export type SeatsTable = Table<
  'seat' | 'name' | 'stack' | 'depth' | 'posted' | 'push' | 'before' | 'after' | 'gain'
>;

export function seatName({ players }: SolvedTable, seat: number): string {
  const [name, position] = [showName(players[seat - 1].name), positionOf(seat, players.length)];
  return name === position ? name : `${name} (${position})`;
}

export function seatsTable(
  result: SolvedTable,
  locale: Locale,
  push: Column<PushFoldPlayer> | false = false,
): SeatsTable {
  const { say, number, signed } = locale;
  const { players, blinds, unit, fgs = 0 } = result;
  const chips = amountWriter(
    players.flatMap(({ stack, posted }) => [stack, posted]),
    locale,
  );
  const decimals = unit === 'bb' ? 3 : decimalsFor(Math.max(...players.map(({ value }) => value)));
  const after = fgs > 0 ? say('FGS value', 'Valor FGS') : say('After the hand', 'Após a mão');
  return tabulate(players, {
    seat: { head: say('Seat', 'Assento'), cell: (_, at) => `${at + 1}` },
    name: {
      head: say('Player', 'Jogador'),
      cell: (_, at) => seatName(result, at + 1),
      words: true,
    },
    stack: { head: 'Stack', cell: ({ stack }) => chips(stack) },
    depth: { head: 'bb', cell: ({ stack }) => number(stack / blinds[1], 1) },
    posted: { head: say('Posted', 'No pote'), cell: ({ posted }) => chips(posted) },
    push,
    before: unit !== 'bb' && {
      head: say('ICM value', 'Valor ICM'),
      cell: ({ valueBefore }) => number(valueBefore, decimals),
    },
    after: unit !== 'bb' && { head: after, cell: ({ value }) => number(value, decimals) },
    gain: {
      head: unit === 'bb' ? say('Wins, bb', 'Ganho, bb') : say('Difference', 'Diferença'),
      cell: ({ value, valueBefore }) => signed(value - valueBefore, decimals),
    },
  });
}

export function tournamentBlocks(result: SolvedTable, locale: Locale): Block[] {
  if (!result.prizes) return [];
  const table = result as SolvedTable & ResolvedTable;
  const [prizes, aboutIcm] = tournamentNotes(table, locale);
  const seats = result.players.map((_, at) => at + 1);
  return [
    ...bountyBlocks(table, seats, locale),
    prizes,
    result.fgs ? futureNote(result.fgs + 1, locale) : aboutIcm,
  ];
}

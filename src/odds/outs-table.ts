// Outs from a count, or the table of all the usual counts.
import { checkChoice, checkWhole } from '../base/checks.js';
import type { Warning } from '../base/error.js';
import { checkGame, namedHandSize, type GameName, type GameOptions } from '../cards/game.js';
import { outsChances, STREETS, type OutsChances, type Street } from './outs-count.js';

const TABLE_ROWS = 21;

export interface OutsTableOptions extends Pick<GameOptions, 'game'> {
  /** The street that has been dealt. The flop by default. */
  street?: Street;
  /** Cards not yet seen. By default all but one's own hand and the board. */
  unseen?: number;
}

export interface CountedOutsOptions extends OutsTableOptions {
  outs: number;
}

interface Draw {
  game: GameName;
  street: Street;
  unseen: number;
  warnings: Warning[];
}

export interface CountedOuts extends Draw, OutsChances {}

export interface OutsTable extends Draw {
  table: OutsChances[];
}

function checkDraw(options: OutsTableOptions): Draw {
  const game = checkGame({ game: options.game });
  const street = checkChoice('street', options.street ?? 'flop', STREETS);
  const most = 4 * (13 - game.lowestRank) - namedHandSize(options) - (street === 'flop' ? 3 : 4);
  const unseen = checkWhole('unseen', options.unseen ?? most, { min: 2, max: most });
  return { game: game.name, street, unseen, warnings: [] };
}

export function countedOuts(options: CountedOutsOptions): CountedOuts {
  const draw = checkDraw(options);
  const outs = checkWhole('outs', options.outs, { min: 0, max: draw.unseen });
  return { ...outsChances(outs, draw.unseen, draw.street), ...draw };
}

export function outsTable(options: OutsTableOptions): OutsTable {
  const draw = checkDraw(options);
  const length = Math.min(TABLE_ROWS, draw.unseen);
  return {
    table: Array.from({ length }, (_, row) => outsChances(row + 1, draw.unseen, draw.street)),
    ...draw,
  };
}

// The words that go with a row's money: where it was played, what, and the player's notes.
import { isBlank } from './cells.js';
import { ENTRY_ID, type Description } from './entry.js';
import type { Column } from './headers.js';
import { namesGame } from './labels.js';
import type { Layout } from './layout.js';
import { memoized } from './memo.js';
import type { Row } from './sheet.js';

export class Describer {
  // Each name is then held once, however many rows repeat it.
  private readonly venueOf = memoized((cell) => (isBlank(cell) ? undefined : cell));
  private readonly gameOf = memoized((cell) => {
    if (this.layout.format === 'sharkscope' && cell === 'H') return "Hold'em";
    return isBlank(cell) || !namesGame(cell) ? undefined : cell;
  });

  constructor(private readonly layout: Layout) {}

  read({ cells }: Row): Description {
    const cell = (column: Column): string => {
      const at = this.layout.positions[column];
      return at === undefined ? '' : (cells[at] ?? '');
    };
    return {
      venue: this.venueOf(cell('venue')),
      game: this.gameOf(cell('game')),
      notes: cell('notes') || undefined,
      id: ENTRY_ID.test(cell('id')) ? cell('id') : undefined,
    };
  }
}

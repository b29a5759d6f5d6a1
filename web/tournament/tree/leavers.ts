import { isUnreadable } from '../amount.js';
import type { Decision, PlayerId, Tournament } from '../model.js';

/** In place of a player who has left, whose id the next to come may get. */
export const NOBODY: PlayerId = 0;

/** The line, the edits and the locks of those who have left stay, and fit no hand. */
export function withoutLeavers(
  { line, tree }: Tournament,
  stays: (id: PlayerId) => boolean,
): Pick<Tournament, 'line' | 'tree'> {
  const kept = (id: PlayerId): PlayerId => (stays(id) ? id : NOBODY);
  const mend = (decision: Decision): Decision =>
    isUnreadable(decision)
      ? decision
      : {
          turns: decision.turns.map(({ player, action }) => ({ player: kept(player), action })),
          player: decision.player && kept(decision.player),
        };
  return {
    line: line && mend(line),
    tree: {
      ...tree,
      edits: tree.edits.map((edit) => ({ ...edit, at: mend(edit.at) })),
      locks: tree.locks.map((lock) => ({ ...lock, at: mend(lock.at) })),
    },
  };
}

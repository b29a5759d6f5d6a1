// A street's filter as ticks on the kinds of hit. Its text is the only lasting state.
import type { Game } from '../../../src/cards/game.js';
import { DRAWS, madeHandsOf, type HitKind } from '../../../src/cards/hits.js';
import { parseKeep } from '../../../src/cards/keep.js';

export interface Ticks {
  /** How much of each ticked kind goes on. */
  weights: Map<HitKind, number>;
  /** Terms that join two kinds, which no one tick stands for. */
  joined: string[];
}

/** Undefined if the text has a slip. */
export function ticksIn(text: string | undefined, game: Game): Ticks | undefined {
  const ticks: Ticks = { weights: new Map(), joined: [] };
  try {
    for (const term of parseKeep([text ?? ''], 'keep', game)) {
      if (term.needs.length > 1) ticks.joined.push(term.text);
      else
        for (const kind of term.needs[0])
          ticks.weights.set(kind, Math.max(term.weight, ticks.weights.get(kind) ?? 0));
    }
    return ticks;
  } catch {
    return undefined;
  }
}

/** The text after giving some kinds a weight. A whole run from the best kind down is written with a plus. */
export function withTicks(ticks: Ticks, kinds: HitKind[], weight: number, game: Game): string {
  const weightOf = (kind: HitKind): number =>
    kinds.includes(kind) ? weight : (ticks.weights.get(kind) ?? 0);
  const terms = [madeHandsOf(game), [...DRAWS]].flatMap((ladder: HitKind[]) => {
    const gap = ladder.findIndex((kind) => weightOf(kind) < 1);
    const run = gap < 0 ? ladder.length : gap;
    return ladder.flatMap((kind, at) => {
      if (at < run - 1 || weightOf(kind) === 0) return [];
      if (weightOf(kind) < 1) return `${kind}:${weightOf(kind)}`;
      return at > 0 && at === run - 1 ? `${kind}+` : kind;
    });
  });
  return [...terms, ...ticks.joined].join(' ');
}

// A range as the shortest text in the notation that players write by hand.
import { ACE, RANKS } from './card.js';
import { CLASS_COMBOS, CLASS_OF, classAt, COMBOS, formatCombo } from './combos.js';
import { HOLDEM, type Game } from './game.js';

/** The longest runs of ranks that pass a test, from `top` down, each as its two ends. */
function runs(top: number, holds: (rank: number) => boolean): [from: number, to: number][] {
  const found: [number, number][] = [];
  for (let rank = top; rank >= 0; rank--) {
    if (!holds(rank)) continue;
    const last = found.at(-1);
    if (last?.[1] === rank + 1) last[1] = rank;
    else found.push([rank, rank]);
  }
  return found;
}

function runText(from: string, to: string, reachesTop: boolean): string {
  return from === to ? from : reachesTop ? `${to}+` : `${from}-${to}`;
}

const shapeText = (high: number, low: number, suits: string): string =>
  RANKS[high] + RANKS[low] + suits;

/** Three or more lone hands with one gap, such as 98s, 87s and 76s, become "98s-76s". */
function joinConnectors(terms: string[]): string[] {
  const lower = (term: string): string =>
    shapeText(RANKS.indexOf(term[0]) - 1, RANKS.indexOf(term[1]) - 1, term.slice(2));
  const left = new Set(terms);
  const joined: string[] = [];
  for (const term of left) {
    const chain = [term];
    if (/^\w[^2]\w?$/.test(term)) {
      for (let next = lower(term); left.has(next); next = lower(next)) chain.push(next);
    }
    if (chain.length < 3) joined.push(term);
    else {
      joined.push(`${term}-${chain[chain.length - 1]}`);
      for (const link of chain) left.delete(link);
    }
  }
  return joined;
}

/** The terms for a set of whole classes: pairs, then any suits, then suited, then offsuit. */
function classTerms(classes: Set<number>): string[] {
  const pairs = runs(ACE, (rank) => classes.has(classAt(rank, rank, false))).map(([from, to]) =>
    runText(shapeText(from, from, ''), shapeText(to, to, ''), from === ACE),
  );
  const bySuits: Record<string, string[]> = { '': [], s: [], o: [] };
  for (let high = ACE; high > 0; high--) {
    const kickers = (suited: boolean): [number, number][] =>
      runs(high - 1, (low) => classes.has(classAt(high, low, suited)));
    const [suited, offsuit] = [kickers(true), kickers(false)];
    const add = (suits: string, [from, to]: [number, number]): void => {
      bySuits[suits].push(
        runText(shapeText(high, from, suits), shapeText(high, to, suits), from === high - 1),
      );
    };
    const within = (others: [number, number][], [from, to]: [number, number]): boolean =>
      others.some((other) => other[0] === from && other[1] === to);
    for (const run of suited) add(within(offsuit, run) ? '' : 's', run);
    for (const run of offsuit) if (!within(suited, run)) add('o', run);
  }
  return [...pairs, ...Object.values(bySuits).flatMap(joinConnectors)];
}

type ByWeight = Map<number, { classes: Set<number>; combos: string[] }>;

/** A Hold'em range given as a weight for each class. */
export function formatClasses(weights: ArrayLike<number>): string {
  const byWeight: ByWeight = new Map();
  for (let hand = 0; hand < CLASS_COMBOS.length; hand++) {
    if (weights[hand] === 0) continue;
    const group = byWeight.get(weights[hand]) ?? { classes: new Set(), combos: [] };
    byWeight.set(weights[hand], group);
    group.classes.add(hand);
  }
  return formatGroups(byWeight, HOLDEM);
}

export function formatRange(range: Float64Array, game: Game = HOLDEM): string {
  const whole = CLASS_COMBOS.map((combos) =>
    combos.every((combo) => range[combo] === range[combos[0]]),
  );
  const byWeight: ByWeight = new Map();
  for (let combo = COMBOS - 1; combo >= 0; combo--) {
    if (range[combo] === 0) continue;
    const group = byWeight.get(range[combo]) ?? { classes: new Set(), combos: [] };
    byWeight.set(range[combo], group);
    if (whole[CLASS_OF[combo]]) group.classes.add(CLASS_OF[combo]);
    else group.combos.push(formatCombo(combo));
  }
  return formatGroups(byWeight, game);
}

function formatGroups(byWeight: ByWeight, game: Game): string {
  const everyClass = (13 - game.lowestRank) ** 2;
  return [...byWeight]
    .sort(([a], [b]) => b - a)
    .flatMap(([weight, { classes, combos }]) => {
      const terms =
        classes.size === everyClass
          ? ['random']
          : [...(classes.size ? classTerms(classes) : []), ...combos];
      return weight === 1 ? terms : terms.map((term) => `${term}:${weight}`);
    })
    .join(',');
}

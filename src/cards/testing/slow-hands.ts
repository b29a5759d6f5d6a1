// A slow, obvious evaluator on card names, sharing no code with the real one.

export interface Rules {
  game?: string;
  tripsBeatStraight?: boolean;
}

const value = (card: string): number => '23456789TJQKA'.indexOf(card[0]) + 2;

export function deckOf({ game }: Rules): string[] {
  const ranks = game === 'shortdeck' ? '6789TJQKA' : '23456789TJQKA';
  return [...ranks].flatMap((rank) => [...'cdhs'].map((suit) => rank + suit));
}

export function choose<Item>(items: Item[], size: number): Item[][] {
  if (size === 0) return [[]];
  if (items.length < size) return [];
  const [first, ...rest] = items;
  return [...choose(rest, size - 1).map((others) => [first, ...others]), ...choose(rest, size)];
}

function rankFive(
  five: string[],
  { game, tripsBeatStraight }: Rules,
): { category: string; score: number } {
  const short = game === 'shortdeck';
  const values = five.map(value);
  const copies = (rank: number): number => values.filter((other) => other === rank).length;
  let ranks = values.toSorted((a, b) => copies(b) - copies(a) || b - a);
  if (ranks.join() === (short ? '14,9,8,7,6' : '14,5,4,3,2'))
    ranks = [...ranks.slice(1), ranks[4] - 1];
  const shape = ranks.map((rank) => copies(rank) || 1).join('');
  const straight = shape === '11111' && ranks[0] - ranks[4] === 4;
  const flush = five.every((card) => card[1] === five[0][1]);
  const ladder: [string, boolean, number][] = [
    ['straight-flush', straight && flush, 8],
    ['four-of-a-kind', shape === '44441', 7],
    ['full-house', shape === '33322', short ? 5 : 6],
    ['flush', flush, short ? 6 : 5],
    ['straight', straight, tripsBeatStraight ? 3 : 4],
    ['three-of-a-kind', shape === '33311', tripsBeatStraight ? 4 : 3],
    ['two-pair', shape === '22221', 2],
    ['pair', shape === '22111', 1],
    ['high-card', true, 0],
  ];
  const [[category, , level]] = ladder.filter(([, holds]) => holds);
  return { category, score: ranks.reduce((score, rank) => score * 15 + rank, level) };
}

/** Higher is better, and 0 is no low. */
function lowScore(five: string[]): number {
  const ranks = five.map((card) => (value(card) === 14 ? 1 : value(card))).sort((a, b) => b - a);
  return ranks[0] > 8 || new Set(ranks).size < 5 ? 0 : 1e6 - Number(ranks.join(''));
}

export function slowHand(
  hole: string[],
  board: string[],
  rules: Rules,
): { category: string; score: number; low: number } {
  const fives = rules.game?.startsWith('omaha')
    ? choose(hole, 2).flatMap((two) => choose(board, 3).map((three) => [...two, ...three]))
    : choose([...hole, ...board], 5);
  const best = fives
    .map((five) => rankFive(five, rules))
    .reduce((a, b) => (b.score > a.score ? b : a));
  return { ...best, low: rules.game === 'omaha-hilo' ? Math.max(...fives.map(lowScore)) : 0 };
}

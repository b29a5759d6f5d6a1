// Which players a list shows, and in what order. The table itself is never reordered.
import { isInBigBlinds } from '../amount.js';
import type { Player, Tournament } from '../model.js';
import { isBlank, letterAt } from '../players.js';

export type Sort = 'listed' | 'name' | 'largest' | 'smallest';

/** Without accents or capitals, so that "joao" finds João. */
const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Places in `players`, from 0. Rows that are still to be filled in come last in any sort. */
export function arrange(
  { players, blinds }: Pick<Tournament, 'players' | 'blinds'>,
  sort: Sort,
  search: string,
): number[] {
  const nameAt = (at: number): string => players[at].name.trim() || letterAt(at, players.length);
  const wanted = plain(search.trim());
  const all = [...players.keys()];
  const found = wanted ? all.filter((at) => plain(nameAt(at)).includes(wanted)) : all;
  if (sort === 'listed') return found;
  if (sort === 'name') {
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    const last = (at: number): number => Number(isBlank(players[at]));
    return found.sort((a, b) => last(a) - last(b) || compare(nameAt(a), nameAt(b)));
  }
  const [sign, bigBlind] = [
    sort === 'largest' ? -1 : 1,
    typeof blinds.big === 'number' ? blinds.big : 1,
  ];
  const keys = players.map(({ stack }) => {
    if (isInBigBlinds(stack)) return sign * stack.bb * bigBlind;
    return typeof stack === 'number' ? sign * stack : Number.MAX_VALUE;
  });
  return found.sort((a, b) => keys[a] - keys[b]);
}

/**
 * Finds a row's place in the result for `asked`, which has no empty rows and may be a step behind.
 * While no row has come or gone, that takes no search.
 */
export function resultFinder(asked: Player[]): (player: Player, at: number) => number | undefined {
  const counted = asked.filter((player) => !isBlank(player));
  let places: Map<number, number> | undefined;
  return ({ id }, at) => {
    if (counted[at]?.id === id) return at;
    places ??= new Map(counted.map((player, place) => [player.id, place]));
    return places.get(id);
  };
}

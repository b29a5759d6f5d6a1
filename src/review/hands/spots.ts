// The hero's short-stack decisions that a push/fold equilibrium can judge.
import { isMove, netOf, type Hand, type Player } from '../../import/hands/hand.js';
import { detached, entryOf, formatCards, listedHand, type ListedHand } from './listed.js';
import { tournamentKey } from './rows.js';
import {
  seatingOf,
  standingsOf,
  type HeroFinish,
  type Seating,
  type Standing,
} from './standings.js';

export interface PushFoldChoice {
  /** The most that the hero can lose, in big blinds. */
  stackBb: number;
  /** The seats already all in. */
  facing: number[];
  action: 'push' | 'call' | 'fold';
}

export interface PushFoldHand extends ListedHand, PushFoldChoice {
  cards: string;
}

/** One hand of a tournament. */
interface Step extends Seating {
  time: number;
  heroBusted: boolean;
  spot: PushFoldHand | undefined;
}

/** A raise that leaves a tenth of the stack behind, or covers everyone still in, is a push. */
export const COMMITTED = 0.9;
/** Spots past this many are counted, but not kept. */
const MOST_KEPT = 50_000;

/** Whether the solvers can set up this table: no-limit Hold'em with the usual blinds. */
export const isSolvable = (hand: Hand, hero: Player): boolean =>
  hand.game === 'holdem' &&
  !hand.irregular &&
  !hand.buttonBlind &&
  hero.cards.length === 2 &&
  (!hand.small || hand.small === hand.players.at(-2));

/** The most that a player can lose to the others of `live`. */
export function atRisk(player: Player, live: Player[]): number {
  let most = 0;
  for (const other of live) if (other !== player) most = Math.max(most, other.stack);
  return Math.min(player.stack, most);
}

/** The hero's first decision, if all before it folded or went all in, and the hero did either too. */
export function choiceOf(hand: Hand, hero: Player): PushFoldChoice | undefined {
  if (!isSolvable(hand, hero)) return undefined;
  const { players, bigBlind } = hand;
  const live = [...players];
  const facing: number[] = [];
  for (const move of hand.actions) {
    if (move.boardCards > 0) break;
    if (!isMove(move)) continue;
    const { player, kind, to, allIn } = move;
    const folds = kind === 'fold';
    if (!folds && !allIn && to + player.ante < COMMITTED * atRisk(player, live)) break;
    if (player === hero) {
      const action = folds ? 'fold' : facing.length > 0 ? 'call' : 'push';
      return { stackBb: atRisk(hero, live) / bigBlind, facing, action };
    }
    if (!folds) facing.push(players.indexOf(player) + 1);
    else if (live.includes(player)) live.splice(live.indexOf(player), 1);
  }
  return undefined;
}

export const pushFoldHand = (
  hand: Hand,
  hero: Player,
  file: string,
  line: number,
  choice: PushFoldChoice,
): PushFoldHand => ({
  ...listedHand(hand, hero, file, line),
  cards: formatCards(hero.cards),
  ...choice,
});

export class SpotBook {
  /** Every spot found, kept or not. */
  count = 0;
  private readonly steps = new Map<string, Step[]>();

  constructor(
    private readonly maxStack: number,
    private readonly only: string | undefined,
  ) {}

  /** A hand that is not `wanted` gives no spot, but still tells who was left. */
  add(hand: Hand, hero: Player, file: string, line: number, wanted: boolean): void {
    const id = hand.tournament?.id ?? '';
    if (this.only !== undefined && id !== this.only) return;
    const key = tournamentKey(hand.site, id);
    const steps = this.steps.get(key) ?? entryOf(this.steps, detached(key), () => []);
    const choice = wanted ? choiceOf(hand, hero) : undefined;
    const isKept = choice && choice.stackBb <= this.maxStack && ++this.count <= MOST_KEPT;
    steps.push({
      ...seatingOf(hand),
      time: hand.time ?? steps.length,
      heroBusted: !hero.folded && hero.stack + netOf(hero) === 0,
      spot: isKept ? detached(pushFoldHand(hand, hero, file, line, choice)) : undefined,
    });
  }

  /** The spots of these tournaments, by their keys. Those of others no longer count. */
  *standings(finishes: Map<string, HeroFinish>): Generator<[PushFoldHand, Standing]> {
    for (const [key, steps] of this.steps) {
      const finish = finishes.get(key);
      if (!finish) {
        this.count -= steps.filter(({ spot }) => spot).length;
        continue;
      }
      steps.sort((a, b) => a.time - b.time);
      const standings = standingsOf(steps, finish, steps[steps.length - 1].heroBusted);
      for (const [at, { spot }] of steps.entries()) if (spot) yield [spot, standings[at]];
    }
  }
}

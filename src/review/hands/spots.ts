// The hero's short-stack decisions that a push/fold equilibrium can judge, and who else was left.
import { contenders } from '../../import/hands/balance.js';
import { netOf, preflopMoves, type Hand, type Move, type Player } from '../../import/hands/hand.js';
import { entryOf } from './cash.js';
import { digest } from './hand-set.js';
import { detached, formatCards, listedHand, type ListedHand } from './listed.js';

export interface PushFoldHand extends ListedHand {
  cards: string;
  /** The most that the hero can lose, in big blinds. */
  stackBb: number;
  /** The seats already all in. */
  facing: number[];
  action: 'push' | 'call' | 'fold';
}

/** One hand of a tournament. Groups of players are told apart by a digest of their names. */
interface Step {
  time: number;
  seated: number;
  before: number;
  after: number;
  /** The lowest place that someone finished in, which is how many were left. 0 if nobody did. */
  left: number;
  heroBusted: boolean;
  spot: PushFoldHand | undefined;
}

/** Whether the table was all that was left of its tournament. */
export type Standing = 'whole' | 'assumed-whole' | 'part';

/** Where the hero finished, and among how many. */
export interface HeroFinish {
  place: number | null;
  field: number | null;
}

/** A raise that leaves a tenth of the stack behind, or covers everyone still in, is a push. */
export const COMMITTED = 0.9;
/** Spots past this many are counted, but not kept. */
const MOST_KEPT = 50_000;

const namesOf = (players: Player[]): number =>
  players.reduce((all, { name }) => all ^ digest(name), 0);

/** The hero's first decision, if all before it folded or went all in, and the hero did either too. */
function decisionOf(
  hand: Hand,
  hero: Player,
): Pick<PushFoldHand, 'stackBb' | 'facing' | 'action'> | undefined {
  const { players, bigBlind } = hand;
  const folded = new Set<Player>();
  const atRisk = (player: Player): number => {
    const others = players.filter((other) => other !== player && !folded.has(other));
    return Math.min(player.stack, Math.max(...others.map(({ stack }) => stack)));
  };
  const commits = ({ player, to, allIn }: Move): boolean =>
    allIn || to + player.ante >= COMMITTED * atRisk(player);

  const facing: Player[] = [];
  for (const move of preflopMoves(hand)) {
    const { player, kind } = move;
    if (player === hero) {
      if (kind !== 'fold' && !commits(move)) return undefined;
      return {
        stackBb: atRisk(hero) / bigBlind,
        facing: facing.map((pusher) => players.indexOf(pusher) + 1),
        action: kind === 'fold' ? 'fold' : facing.length > 0 ? 'call' : 'push',
      };
    }
    if (kind === 'fold') folded.add(player);
    else if (commits(move)) facing.push(player);
    else return undefined;
  }
  return undefined;
}

export class SpotBook {
  /** Every spot found, kept or not. */
  count = 0;
  private readonly steps = new Map<string, Step[]>();

  constructor(
    private readonly maxStack: number,
    private readonly only: string | undefined,
  ) {}

  add(hand: Hand, hero: Player, file: string, line: number): void {
    const id = hand.tournament?.id;
    if (this.only !== undefined && id !== this.only) return;
    const seated = [...hand.players, ...hand.idle];
    const busted = contenders(hand).filter((player) => player.stack + netOf(player) === 0);
    const key = `${hand.site} ${id}`;
    const steps = this.steps.get(key) ?? entryOf(this.steps, detached(key), () => []);
    steps.push({
      time: hand.time ?? steps.length,
      seated: seated.length,
      before: namesOf(seated),
      after: namesOf(seated) ^ namesOf(busted),
      left: Math.max(0, ...busted.map(({ place }) => place)),
      heroBusted: busted.includes(hero),
      spot: this.spotOf(hand, hero, file, line),
    });
  }

  /**
   * A table is all that is left when someone finishes in the place that is its number of players.
   * It was so too in every hand back to the last arrival, and it stays so.
   */
  *standings(finishOf: (key: string) => HeroFinish): Generator<[PushFoldHand, Standing]> {
    for (const [key, steps] of this.steps) {
      steps.sort((a, b) => a.time - b.time);
      const { place, field } = finishOf(key);
      const last = steps[steps.length - 1];
      if (last.heroBusted) last.left ||= place ?? 0;
      const proof = steps.findIndex(({ seated, left }) => left === seated || seated === field);
      let from = proof < 0 ? steps.length - 1 : proof;
      while (from > 0 && steps[from - 1].after === steps[from].before) from--;
      const larger = proof < 0 && steps.slice(from).some(({ seated, left }) => left > seated);
      const standing = proof >= 0 ? 'whole' : larger ? 'part' : 'assumed-whole';
      for (const [at, { spot }] of steps.entries())
        if (spot) yield [spot, at < from ? 'part' : standing];
    }
  }

  private spotOf(hand: Hand, hero: Player, file: string, line: number): PushFoldHand | undefined {
    const { game, irregular, buttonBlind, small, players } = hand;
    if (game !== 'holdem' || irregular || buttonBlind || hero.cards.length !== 2) return undefined;
    if (small && small !== players.at(-2)) return undefined;
    const decision = decisionOf(hand, hero);
    if (!decision || decision.stackBb > this.maxStack || ++this.count > MOST_KEPT) return undefined;
    const cards = formatCards(hero.cards);
    return detached({ ...listedHand(hand, hero, file, line), cards, ...decision });
  }
}

// The plain solver's tree, in which every seat folds or goes all in. Seats count from 0.
import type { Posting } from '../dist/tournament/table/posting.js';
import {
  closeBetting,
  settle,
  winnersOf,
  type Pot,
  type Settlement,
} from '../dist/tournament/allin/settlement.js';

/** Once this many are all in, the seats behind fold. */
export const MAX_ALL_IN = 3;
/** But seats all in by posting never keep a push from being called. */
const ALWAYS_ALLOWED = 2;

/** A seat either folds or goes all in. */
export interface DecisionNode {
  index: number;
  seat: number;
  /** The seats that chose to go all in before it. */
  facing: number[];
  played: DecisionNode | TerminalNode;
  folded: DecisionNode | TerminalNode;
}

/** The betting is over. */
export interface TerminalNode {
  /** The seats still in, each with the index of the decision that it made, if it had one. */
  hands: { seat: number; decision?: number }[];
  /** For each of `ordersOf(hands.length)`, an index into the tree's outcomes. */
  outcomes: number[];
}

export interface Tree {
  seats: number;
  root: DecisionNode | TerminalNode;
  decisions: DecisionNode[];
  outcomes: Settlement[];
  /** For each outcome, whether a pot is split in it. */
  split: boolean[];
  /** The most hands at any showdown. */
  mostHands: number;
}

const ORDERS: number[][][] = [[[]]];

/**
 * The orders in which hands can finish, each as the number of hands that every hand beats. Two
 * hands give a win, a tie and a loss for the first. Ties among more than three are left out.
 */
export function ordersOf(hands: number): number[][] {
  if (ORDERS[hands]) return ORDERS[hands];
  const found = new Map<string, number[]>();
  for (let code = 0; code < hands ** hands; code++) {
    const ranks = Array.from({ length: hands }, (_, at) => Math.floor(code / hands ** at) % hands);
    if (hands > MAX_ALL_IN && new Set(ranks).size < hands) continue;
    const beats = ranks.map((rank) => ranks.filter((other) => other < rank).length);
    found.set(beats.join(), beats);
  }
  return (ORDERS[hands] = [...found.values()].sort((a, b) => b[0] - a[0] || a[1] - b[1]));
}

export function allInByPosting({ staked, allIn }: Posting): number[] {
  return [...staked.keys()].filter((seat) => staked[seat] >= allIn[seat]);
}

/** Tells orders apart by who wins each pot. */
function winnersKey(pots: readonly Pot[], strengths: readonly number[]): number {
  let key = 0;
  for (const { seats } of pots) {
    let best = 0;
    for (const seat of seats) best = Math.max(best, strengths[seat]);
    for (const seat of seats) key = 2 * key + Number(strengths[seat] === best);
  }
  return key;
}

export function growTree(posting: Posting): Tree {
  const { staked, allIn } = posting;
  const seats = staked.length;
  const posted = allInByPosting(posting);
  const decisions: DecisionNode[] = [];
  const outcomes: Settlement[] = [];
  const strengths = staked.map(() => 0);
  const split: boolean[] = [];
  let mostHands = 0;

  function end(hands: TerminalNode['hands']): TerminalNode {
    const betting = closeBetting(
      posting,
      hands.map(({ seat }) => seat),
    );
    mostHands = Math.max(mostHands, hands.length);
    const keys: number[] = [];
    const first = outcomes.length;
    const indexes = ordersOf(hands.length).map((beats) => {
      hands.forEach(({ seat }, hand) => (strengths[seat] = beats[hand]));
      const key = winnersKey(betting.pots, strengths);
      if (!keys.includes(key)) {
        keys.push(key);
        split.push(betting.pots.some((pot) => winnersOf(pot, strengths).length > 1));
        outcomes.push(settle(betting, strengths));
      }
      return first + keys.indexOf(key);
    });
    return { hands, outcomes: indexes };
  }

  function grow(seat: number, hands: TerminalNode['hands']): DecisionNode | TerminalNode {
    if (seat === seats) return end(hands);
    // A seat that has already posted as much as anyone can bet stays in for nothing.
    const covers = (other: number): boolean => staked[seat] >= allIn[other];
    const stays =
      covers(seat) ||
      (hands.every((hand) => covers(hand.seat)) &&
        allIn.every((_, other) => other <= seat || covers(other)));
    if (stays) return grow(seat + 1, [...hands, { seat }]);

    const facing = hands.filter(({ decision }) => decision !== undefined).map((hand) => hand.seat);
    if (facing.length >= Math.max(ALWAYS_ALLOWED, MAX_ALL_IN - posted.length)) {
      return grow(seat + 1, hands);
    }
    const index = decisions.length++;
    const folded = grow(seat + 1, hands);
    const played = grow(seat + 1, [...hands, { seat, decision: index }]);
    return (decisions[index] = { index, seat, facing, played, folded });
  }

  const root = grow(0, []);
  return { seats, root, decisions, outcomes, split, mostHands };
}

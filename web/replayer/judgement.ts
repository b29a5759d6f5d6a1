// The hero's decisions before the flop, set against the solver's.
import {
  againstBest,
  decisionAt,
  presenceIn,
  ABSENT,
  type Move,
} from '../../src/calculators/preflop/strategy.js';
import { lastDecisionOf, movesBeforeFlop } from '../../src/calculators/shared/hand-at-decision.js';
import type { Phrase } from '../../src/i18n/locale.js';
import type { PlayedHand } from '../../src/review/hands/played-hand.js';
import { DEEPEST_PREFLOP_STACK, MAX_PREFLOP_SEATS } from '../../src/tournament/preflop/spot.js';
import type { PreflopDecision, PreflopResult } from '../../src/tournament/preflop/types.js';
import type { Inputs } from '../app/address.js';
import { classOf } from '../pages/call/spot.js';
import type { Tournament } from '../tournament/model.js';
import type { Walk } from '../tournament/tree/walk.js';
import { hasPlainBlinds, preflopSpot } from './table.js';

/** In big blinds. A little past the solver's depth it still answers, with its warning. */
const DEEPEST = DEEPEST_PREFLOP_STACK + 5;

export interface Case {
  table: Tournament;
  line: Walk;
  /** The hero's seat from 1, and class of hand. */
  seat: number;
  held: string;
}

/** What to solve. A phrase says why a short-stacked Hold'em hand cannot be, and other hands get neither. */
export function caseOf(hand: PlayedHand, money: Inputs): Case | Phrase | undefined {
  const last = lastDecisionOf(hand);
  const hero = last && hand.players[last.seat - 1];
  if (hand.game !== 'holdem' || !last || !hero?.cards) return undefined;
  const moves = movesBeforeFlop(hand);
  const folds = moves.slice(0, moves.indexOf(last)).filter(({ kind }) => kind === 'fold');
  const others = hand.players.filter(
    (player, at) => player !== hero && !folds.some(({ seat }) => seat === at + 1),
  );
  const effective = Math.min(hero.stack, Math.max(...others.map(({ stack }) => stack)));
  if (effective > DEEPEST * hand.table.blinds[1]) return undefined;
  if (hand.players.length > MAX_PREFLOP_SEATS)
    return [
      'The preflop solver takes at most nine seats.',
      'O solver de pré-flop aceita no máximo nove assentos.',
    ];
  const spot = hasPlainBlinds(hand) && preflopSpot(hand, money, last);
  if (spot) return { ...spot, seat: last.seat, held: classOf(hero.cards) };
  return [
    "The preflop solver has no line with this hand's blinds and bets.",
    'O solver de pré-flop não tem uma linha com os blinds e as apostas desta mão.',
  ];
}

export interface Judged {
  decision: PreflopDecision;
  /** What came before it. */
  moves: Move[];
  action: string;
  /** Against the best action, in the result's unit. */
  cost: number;
  /** Whether the solver's own earlier play all but never brings this hand here. */
  isOffRange: boolean;
}

export function judge({ line, seat, held }: Case, result: PreflopResult): Judged[] {
  const moves = line.steps.map(([round, action]) => ({ seat: round.seat + 1, action }));
  return line.steps.flatMap(([round, action], at) => {
    const decision = round.seat + 1 === seat && decisionAt(result, round.line);
    if (!decision) return [];
    const cost = 0 - againstBest(decision.hands[held])[decision.actions.indexOf(action)];
    const isOffRange = presenceIn(decision)(held) < ABSENT;
    return { decision, moves: moves.slice(0, at), action, cost, isOffRange };
  });
}

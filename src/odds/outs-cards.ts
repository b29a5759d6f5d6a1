// Outs from real cards. A card is an out if the hand is best once that card is dealt: against a
// range, if it then beats more than half of it. Later cards are left to the equity beside it.
import type { Warning } from '../base/error.js';
import { completeJob } from '../base/job.js';
import { handStrengths } from '../cards/best-hand.js';
import { formatCard, type Card } from '../cards/card.js';
import { cardsOf } from '../cards/combos.js';
import { resolvedGame, type Category, type ResolvedGame } from '../cards/game.js';
import type { OmahaOrder } from '../cards/omaha-hands.js';
import { combosIn } from '../cards/range.js';
import { categoryOf, strengthOf, TIER_SHIFT } from '../cards/strength.js';
import { batchesOf, OmahaCounter } from './engines/omaha-counter.js';
import { RandomHandCounter } from './engines/omaha-random.js';
import { Leaders } from './engines/scorer.js';
import { equityJob } from './equity-job.js';
import type { EquityResult, PlayerEquity } from './equity-types.js';
import { outsChances, type OutsChances } from './outs-count.js';
import { NO_EXTRAS } from './plan.js';
import { inputError } from './problems.js';
import { parseSpot, withBoardCard, type EquitySpot, type SpotOptions } from './spot.js';
import { emptyTally, settle, TIE, WIN } from './tally.js';

export interface CardOutsOptions extends SpotOptions {
  hand: string;
  /** The opponent's hand or range. */
  vs: string;
}

/** The share of the opponent's hands that the hand beats and ties, on the cards dealt so far. */
export interface Standing {
  beats: number;
  ties: number;
}

type Status = 'ahead' | 'tied' | 'behind';

export interface CardEffect extends Standing {
  card: string;
  /** What the hand then is. */
  category: Category;
}

type Nullable<Fields> = { [Name in keyof Fields]: Fields[Name] | null };

/** The chances are null where there is nothing to draw to: before the flop, on the river, or when ahead. */
export interface CardOuts
  extends
    ResolvedGame,
    Nullable<OutsChances>,
    Pick<PlayerEquity, 'equity' | 'margin' | 'ordering'>,
    Pick<EquityResult, 'handSize'> {
  hand: string;
  vs: string;
  /** How many hands the opponent can hold. */
  vsCombos: number;
  board: string[];
  dead: string[];
  street: 'preflop' | 'flop' | 'turn' | 'river';
  /** Null before the flop. */
  status: Status | null;
  standing: Standing | null;
  /** How many cards can come next. */
  unseen: number;
  /** Cards that put the hand ahead, and cards that bring it level. */
  cards: string[];
  tyingCards: string[];
  /** Cards that improve the hand and still leave it behind. */
  falseOuts: string[];
  /** Cards that put it behind, when it is not behind now. */
  dangerCards: string[];
  /** The outs with each card counted by the share of hands now unbeaten that it beats. */
  discountedOuts: number | null;
  nextCards: CardEffect[];
  /** How `equity` was got. */
  method: EquityResult['method'];
  warnings: Warning[];
}

/** The showdown if no more cards came. Undefined if the board leaves the opponent no hand. */
function standingOf(spot: EquitySpot, hero: Card[]): Standing | undefined {
  const { game, board, seats } = spot;
  const { cards, range, omahaRange } = seats[1];
  const tally = emptyTally(2, NO_EXTRAS);
  const own = handStrengths(game, hero, board);
  const meet = (hand: Card[], weight: number): void => {
    const theirs = handStrengths(game, hand, board);
    const [high, low] = own.map((strength, half) => {
      const leaders = new Leaders();
      leaders.add(0, strength);
      leaders.add(1, theirs[half]);
      return leaders.qualified();
    });
    settle(tally.figures, 0, high, low, weight);
    tally.weight += weight;
  };
  if (cards) meet(cards, 1);
  else if (range) for (const combo of combosIn(range)) meet(cardsOf(combo), range[combo]);
  else if (omahaRange) {
    const counter = new OmahaCounter(spot, [Uint8Array.from(board)]);
    const others = { hands: [hero, undefined], weight: 1 };
    counter.count(others, batchesOf(omahaRange, spot.handSize), tally, NO_EXTRAS);
  } else new RandomHandCounter(spot).count(board, tally, NO_EXTRAS);
  if (tally.weight === 0) return undefined;
  return { beats: tally.figures[WIN] / tally.weight, ties: tally.figures[TIE] / tally.weight };
}

const statusOf = ({ beats, ties }: Standing): Status =>
  beats > 0.5 ? 'ahead' : beats + ties > 0.5 ? 'tied' : 'behind';

/** Whether a card makes the hand a better category by the hole cards, and not just by pairing the board. */
function improves({ game, board }: EquitySpot, hero: Card[], card: Card): boolean {
  const tierOf = (cards: Card[]): number => handStrengths(game, hero, cards)[0] >> TIER_SHIFT;
  const after = tierOf([...board, card]);
  if (after <= tierOf(board)) return false;
  const pairsHole = hero.some((own) => own >> 2 === card >> 2);
  const boardAlone = game.omaha ? 0 : strengthOf(game, [...board, card]) >> TIER_SHIFT;
  const bigHand =
    after >= game.order.indexOf('straight') && game.order[after] !== 'three-of-a-kind';
  return after > boardAlone && (pairsHole || bigHand);
}

const NO_DRAW: Nullable<OutsChances> = {
  outs: null,
  nextCard: null,
  byRiver: null,
  onRiver: null,
  oddsAgainst: null,
  rule: null,
  ruleError: null,
};

export function cardOuts(options: CardOutsOptions, order?: OmahaOrder): CardOuts {
  const players = (['hand', 'vs'] as const).map((field) => ({
    text: options[field],
    place: { field },
  }));
  const { spot, warnings } = parseSpot(players, options, order);
  const { game } = spot;
  const hero = spot.seats[0].cards;
  if (!hero) throw inputError('hand-not-known', { field: 'hand', token: options.hand });
  const request = { spot, wants: NO_EXTRAS, method: 'auto', seed: 1, stream: 0 } as const;
  const whole = completeJob(equityJob({ ...request, options: { players: [] }, warnings }));
  const [own, opponent] = whole.players;

  const street = (['preflop', 'flop', 'turn', 'river'] as const)[
    Math.max(0, spot.board.length - 2)
  ];
  const drawing = street === 'flop' || street === 'turn';
  const standing = (street !== 'preflop' && standingOf(spot, hero)) || null;
  const status = standing && statusOf(standing);
  const next = (drawing ? spot.deck.toReversed() : []).flatMap((card) => {
    const dealt = withBoardCard(spot, card);
    const after = standingOf(dealt, hero);
    return after
      ? [{ card, after, category: categoryOf(game, handStrengths(game, hero, dealt.board)[0]) }]
      : [];
  });
  const turning = (to: Status): Card[] =>
    next.filter(({ after }) => status !== to && statusOf(after) === to).map(({ card }) => card);
  const outs = turning('ahead');
  const stillBehind = next.filter(
    ({ card, after }) =>
      status === 'behind' && statusOf(after) === 'behind' && improves(spot, hero, card),
  );
  const needsOuts = drawing && standing && status !== 'ahead';
  const gained = (sum: number, { after }: (typeof next)[0]): number =>
    sum + Math.max(0, after.beats - (standing?.beats ?? 0));

  return {
    ...resolvedGame(game),
    ...(whole.handSize && { handSize: whole.handSize }),
    hand: own.hand,
    vs: opponent.hand,
    vsCombos: opponent.combos,
    ...(opponent.ordering && { ordering: opponent.ordering }),
    board: whole.board,
    dead: whole.dead,
    street,
    status,
    standing,
    unseen: drawing ? next.length : spot.deck.length,
    ...(needsOuts ? outsChances(outs.length, next.length, street) : NO_DRAW),
    cards: outs.map(formatCard),
    tyingCards: turning('tied').map(formatCard),
    falseOuts: stillBehind.map(({ card }) => formatCard(card)),
    dangerCards: turning('behind').map(formatCard),
    discountedOuts: needsOuts ? next.reduce(gained, 0) / (1 - standing.beats) : null,
    nextCards: next.map(({ card, after, category }) => ({
      card: formatCard(card),
      category,
      ...after,
    })),
    equity: own.equity,
    margin: own.margin,
    method: whole.method,
    warnings,
  };
}
